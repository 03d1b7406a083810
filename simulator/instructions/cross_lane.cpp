// Instructions that move data between lanes, or depend on a lane's position. DPP is in decoding/dpp.cpp.
#include "instructions/vector_table.h"
#include "instructions/vector_unit.h"
#include "target.h"

namespace simulator {
namespace {

// Gives each active lane the value in lane `source_of(lane)`, or 0 if that lane is not among `readable`.
template <class SourceOf>
void gather(Wave& wave, const Instruction& instruction, const Operand& data, u64 readable, const SourceOf& source_of) {
  const Row& from = wave.v[data.index];
  Row result;
  for (unsigned lane = 0; lane < wave.lanes; ++lane) {
    const unsigned source = source_of(lane);
    result[lane] = has_lane(readable, source) ? from[source] : 0;
  }
  copy_lanes(wave.v[instruction.destination.index], result, wave.exec(), wave.lanes);
}

// The lane that a byte address names in ds_permute and ds_bpermute.
unsigned addressed_lane(const Wave& wave, const Instruction& instruction, unsigned reach, unsigned lane) {
  const u32 address = wave.v[instruction.sources[0].index][lane] + instruction.transfer.offset;
  return (lane & ~(reach - 1)) | (address / 4 & (reach - 1));
}

unsigned permute_reach(const Wave& wave) { return target().permutes_within_32_lanes ? 32 : wave.lanes; }

void backward_permute(Wave& wave, const Instruction& instruction) {
  const unsigned reach = permute_reach(wave);
  gather(wave, instruction, instruction.sources[1], wave.exec(),
         [&](unsigned lane) { return addressed_lane(wave, instruction, reach, lane); });
}

// A lane that nobody writes gets 0, and the highest of several writers wins.
void forward_permute(Wave& wave, const Instruction& instruction) {
  const unsigned reach = permute_reach(wave);
  Row result{};
  for_each_lane(wave.exec(), [&](unsigned lane) {
    result[addressed_lane(wave, instruction, reach, lane)] = wave.v[instruction.sources[1].index][lane];
  });
  copy_lanes(wave.v[instruction.destination.index], result, wave.exec(), wave.lanes);
}

// The source of a lane within its group of 32. The top bits of the pattern choose among four modes.
unsigned swizzle_source(u32 pattern, unsigned lane) {
  const u32 mask = field(pattern, 0, 5);
  if (pattern >= 0xe000) {  // The bit reversal of an FFT.
    return (reverse_bits(lane) >> 27 >> std::popcount(mask)) | (lane & mask);
  }
  if (pattern >= 0xc000) {  // A rotation of the bits outside the mask.
    const u32 distance = field(pattern, 10, 1) != 0 ? 0 - field(pattern, 5, 5) : field(pattern, 5, 5);
    return (lane & mask) | ((lane + distance) & ~mask & 31);
  }
  if (pattern >= 0x8000) {  // A permutation of each four lanes.
    return (lane & ~3U) | field(pattern, 2 * (lane % 4), 2);
  }
  return ((lane & mask) | field(pattern, 5, 5)) ^ field(pattern, 10, 5);
}

void swizzle(Wave& wave, const Instruction& instruction) {
  gather(wave, instruction, instruction.sources[0], wave.exec(),
         [&](unsigned lane) { return (lane & 32) | swizzle_source(instruction.transfer.offset, lane % 32); });
}

// The offset is read from the encoding, since the disassembler prints a swizzle's symbolically.
Decoder through_lds(unsigned sources, Handler handler) {
  return [=](Statement& statement, Instruction& instruction) {
    instruction.run = handler;
    instruction.destination = take_plain_operand(statement);
    for (unsigned i = 0; i < sources; ++i) {
      instruction.sources[i] = take_plain_operand(statement);
    }
    statement.take("offset");
    instruction.transfer.offset = statement.immediate();
  };
}

// Two scalars hold a four-bit selector for each lane of a row. `other_row` is 16 to read the neighbouring row.
void permute_rows(Wave& wave, const Instruction& instruction, unsigned other_row) {
  const u64 selectors = wave.read<u32>(instruction.sources[1]) | u64{wave.read<u32>(instruction.sources[2])} << 32;
  const u64 flags = instruction.sources[3].value;
  const bool fetches_inactive = (flags & 1) != 0;
  const bool zero_if_inactive = (flags & 2) != 0;
  const u64 exec = wave.exec();
  const Row from = wave.v[instruction.sources[0].index];
  for_each_lane(exec, [&](unsigned lane) {
    const unsigned source = ((lane & ~15U) ^ other_row) | ((selectors >> (lane % 16 * 4)) & 15);
    if (fetches_inactive || has_lane(exec, source)) {
      wave.v[instruction.destination.index][lane] = from[source];
    } else if (zero_if_inactive) {
      wave.v[instruction.destination.index][lane] = 0;
    }
  });
}

// op_sel stands for fi and bound_ctrl here.
Decoder row_permutation(Handler handler) {
  return [=](Statement& statement, Instruction& instruction) {
    instruction.run = handler;
    instruction.destination = take_plain_operand(statement);
    for (unsigned i = 0; i < 3; ++i) {
      instruction.sources[i] = take_plain_operand(statement);
    }
    const std::vector<unsigned> flags = statement.take_list("op_sel");
    instruction.sources[3].value = entry(flags, 0) | entry(flags, 1) << 1;
  };
}

void swap_wave_halves(Wave& wave, const Instruction& instruction) {
  if (wave.lanes == 64) {
    gather(wave, instruction, instruction.sources[0], wave.all_lanes(), [](unsigned lane) { return lane ^ 32; });
  }
}

// Of each two runs of Distance lanes, the destination's second changes places with the source's first. The manual gives
// no meaning to a pair of which one lane is active, so that lane reads poison.
template <unsigned Distance>
void swap_between_registers(Wave& wave, const Instruction& instruction) {
  Row* const rows[] = {&wave.v[instruction.sources[0].index], &wave.v[instruction.destination.index]};
  const Row before[] = {*rows[0], *rows[1]};
  const u64 exec = wave.exec();
  for_each_lane(exec, [&](unsigned lane) {
    const unsigned run = lane / Distance % 2;
    (*rows[run])[lane] = has_lane(exec, lane ^ Distance) ? before[1 - run][lane ^ Distance] : poison;
  });
}

// Counts the bits of one half of a mask that lie below the lane.
template <unsigned FirstLane>
void count_lower_lanes(Wave& wave, const Instruction& instruction) {
  Row spare[2][2];
  const Row& mask = *fetch(wave, instruction.sources[0], spare[0]);
  const Row& base = *fetch(wave, instruction.sources[1], spare[1]);
  Row result;
  for (unsigned lane = 0; lane < wave.lanes; ++lane) {
    result[lane] = base[lane] + std::popcount(mask[lane] & static_cast<u32>(low_bits(lane) >> FirstLane));
  }
  copy_lanes(wave.v[instruction.destination.index], result, wave.exec(), wave.lanes);
}

}  // namespace

void add_cross_lane(Table& table) {
  // These three reach a lane whether or not it is active.
  table.add("v_readlane_b32", true, 2, [](Wave& w, const Instruction& i) {
    w.write(i.destination, w.v[i.sources[0].index][w.read<u32>(i.sources[1]) & (w.lanes - 1)]);
  });
  table.add("v_writelane_b32", true, 2, [](Wave& w, const Instruction& i) {
    w.v[i.destination.index][w.read<u32>(i.sources[1]) & (w.lanes - 1)] = w.read<u32>(i.sources[0]);
  });
  table.add("v_readfirstlane_b32", true, 1, [](Wave& w, const Instruction& i) {
    w.write(i.destination, w.v[i.sources[0].index][w.first_active_lane()]);
  });

  table.add("v_permlane16_b32", row_permutation([](Wave& w, const Instruction& i) { permute_rows(w, i, 0); }));
  table.add("v_permlanex16_b32", row_permutation([](Wave& w, const Instruction& i) { permute_rows(w, i, 16); }));
  table.add("v_permlane64_b32", true, 1, swap_wave_halves);
  table.add("v_permlane16_swap_b32", true, 1, swap_between_registers<16>);
  table.add("v_permlane32_swap_b32", true, 1, swap_between_registers<32>);
  table.add("v_mbcnt_lo_u32_b32", true, 2, count_lower_lanes<0>);
  table.add("v_mbcnt_hi_u32_b32", true, 2, count_lower_lanes<32>);
  table.add("ds_bpermute_b32", through_lds(2, backward_permute));
  table.add("ds_permute_b32", through_lds(2, forward_permute));
  table.add("ds_swizzle_b32", through_lds(1, swizzle));
}

}  // namespace simulator
