#include "instructions/vector_unit.h"

#include <algorithm>
#include <cfenv>

#include "execution/fault.h"
#include "execution/workgroup.h"
#include "instructions/floats.h"
#include "instructions/vector_table.h"
#include "target.h"

namespace simulator {
namespace {

struct Result {
  Row rows[3];
  u64 written;  // The lanes that take it.
};

unsigned rows_of(Type type) { return type.bytes == 8 ? 2 : 1; }

template <class T, class Change>
void change_lanes(Row* rows, unsigned lanes, const Change& change) {
  for_all_lanes(lanes, [&](std::size_t lane) { set_lane<T>(rows, lane, change(get_lane<T>(rows, lane))); });
}

// Applies `change` to every lane as the floating-point type that `type` names.
template <class Change>
void change_floats(Row* rows, Type type, unsigned lanes, const Change& change) {
  if (type.bytes == 2) {
    change_lanes<f16>(rows, lanes, change);
  } else if (type.bytes == 4) {
    change_lanes<f32>(rows, lanes, change);
  } else {
    change_lanes<f64>(rows, lanes, change);
  }
}

void flush_denormals(Row* rows, Type type, unsigned lanes) {
  change_floats(rows, type, lanes, [](auto x) { return flush_denormal(x); });
}

void apply_modifiers(const Operand& operand, Row* rows, unsigned lanes) {
  if (operand.shift != 0 || operand.bits != 32) {
    const unsigned spare = 32 - operand.bits;
    const unsigned shift = operand.shift;
    const u32 kept = operand.rest == Operand::Rest::sign ? ~0U : low_bits(operand.bits);
    change_lanes<u32>(rows, lanes, [=](u32 x) { return (static_cast<i32>(x >> shift << spare) >> spare) & kept; });
  }
  if (operand.from_half) {
    change_lanes<u32>(rows, lanes, [](u32 x) { return to_bits(half_at(x, 0)); });
  }
  const u32 kept = !operand.absolute ? ~0U : operand.type.bytes == 2 ? 0x7fff : 0x7fffffff;
  const u32 negated = operand.negated;
  change_lanes<u32>(rows + rows_of(operand.type) - 1, lanes, [=](u32 x) { return (x & kept) ^ negated; });
}

// Fetches the first source across lanes. Returns the lanes that go on to execute.
u64 fetch_dpp(const Wave& wave, const Dpp& dpp, const Operand& operand, u64 exec, Row* to) {
  // The field holds only a register's number, so a constant that a compiler puts there names a register far out.
  if (operand.index >= wave.group->kernel().vector_registers && operand.index < reg::first_accumulator) {
    fault(wave, "DPP reads a register that the kernel does not have");
  }
  u64 written = exec & dpp.enabled;
  for (unsigned lane = 0; lane < wave.lanes; ++lane) {
    const i8 source = dpp.source[lane];
    const bool is_valid = source >= 0 && (dpp.fetch_inactive || has_lane(exec, source));
    for (unsigned row = 0; row < rows_of(operand.type); ++row) {
      to[row][lane] = is_valid ? wave.v[operand.index + row][source] : source == Dpp::unspecified ? poison : 0;
    }
    if (!is_valid && source != Dpp::unspecified && !dpp.zero_if_invalid) {
      written &= ~(u64{1} << lane);
    }
  }
  if (operand.modified) {
    apply_modifiers(operand, to, wave.lanes);
  }
  return written;
}

// Between s_set_gpr_idx_on and _off, M0 offsets chosen operands. Position 3 is the destination.
Operand indexed(const Wave& wave, Operand operand, unsigned position) {
  if (wave.mode.has(Mode::indexing) && operand.kind == Operand::Kind::vector &&
      field(wave.s[reg::m0], 12 + position, 1) != 0) {
    operand.index += field(wave.s[reg::m0], 0, 8);
    if (operand.index + operand.words > reg::vector_count) {
      fault(wave, "an indexed register lies outside the register file");
    }
  }
  return operand;
}

// Computes under a MODE that asks for directed rounding, flushed denormals or indexing.
void compute_in_mode(const Wave& wave, const Instruction& instruction, Sources sources, Row (*spare)[2], Row* result) {
  const Type type = instruction.destination.type;
  if (wave.mode.has(Mode::half_overflow_saturates) && type.bytes <= 2) {
    fault(wave, "cannot execute with MODE.FP16_OVFL set");
  }
  for (unsigned i = 0; i < instruction.source_count; ++i) {
    const Operand& source = instruction.sources[i];
    if (wave.mode.has(Mode::indexing)) {
      sources[i] = fetch(wave, indexed(wave, source, i), spare[i]);
    }
    if (wave.mode.flushes_inputs(source.type) && !source.from_half) {
      std::memmove(spare[i], sources[i], rows_of(source.type) * sizeof(Row));
      flush_denormals(spare[i], source.type, wave.lanes);
      sources[i] = spare[i];
    }
  }
  constexpr int host_rounding[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  const bool is_single = type.bytes == 4 && instruction.sources[0].type.bytes != 8;
  const unsigned rounding = type.is_float ? wave.mode.rounding(is_single) : 0;
  if (rounding != 0) {
    std::fesetround(host_rounding[rounding]);
  }
  instruction.loop(result, sources, wave.lanes);
  if (rounding != 0) {
    std::fesetround(FE_TONEAREST);
  }
  if (wave.mode.flushes_results(type)) {
    flush_denormals(result, type, wave.lanes);
  }
}

void apply_output_modifiers(const Wave& wave, const Instruction& instruction, Row* result) {
  const Type type = instruction.destination.type;
  if (const f32 scale = instruction.scale; scale != 1) {
    if (wave.mode.has(Mode::ieee) || !wave.mode.flushes_results(type)) {
      fault(wave, "the hardware ignores an output modifier in IEEE mode or with denormals enabled");
    }
    change_floats(result, type, wave.lanes, [=]<class T>(T x) { return flush_denormal<T>(x * static_cast<T>(scale)); });
  }
  if (instruction.clamp) {
    const bool keeps_nan = target().has_ieee_mode && !wave.mode.has(Mode::dx10_clamp);
    change_floats(result, type, wave.lanes, [=]<class T>(T x) {
      return x > 1 ? T{1} : x > 0 || (keeps_nan && is_nan(x)) ? x : T{0};
    });
  }
}

inline void compute(const Wave& wave, const Instruction& instruction, Result& result) {
  Row spare[4][2];
  Sources sources{};
  result.written = wave.exec();
  unsigned next = 0;
  if (instruction.dpp) {
    result.written = fetch_dpp(wave, *instruction.dpp, instruction.sources[0], result.written, spare[0]);
    sources[next++] = spare[0];
  }
  for (; next < instruction.source_count; ++next) {
    const Operand& source = instruction.sources[next];
    const bool is_plain = source.kind == Operand::Kind::vector && !source.modified;
    sources[next] = is_plain ? &wave.v[source.index] : fetch(wave, source, spare[next]);
  }
  if (wave.mode.is_ordinary()) [[likely]] {
    instruction.loop(result.rows, sources, wave.lanes);
  } else {
    compute_in_mode(wave, instruction, sources, spare, result.rows);
  }
  if (instruction.clamp || instruction.scale != 1) [[unlikely]] {
    apply_output_modifiers(wave, instruction, result.rows);
  }
}

inline void store_value(Wave& wave, const Operand& destination, Result& result) {
  if (destination.bits != 32) {
    store_part(wave, destination, result.rows[0], result.written);
    return;
  }
  for (unsigned row = 0; row < rows_of(destination.type); ++row) {
    copy_lanes(wave.v[destination.index + row], result.rows[row], result.written, wave.lanes);
  }
}

inline void commit(Wave& wave, const Instruction& instruction, Result& result) {
  if (instruction.destination.kind == Operand::Kind::vector) {
    if (wave.mode.has(Mode::indexing)) [[unlikely]] {
      store_value(wave, indexed(wave, instruction.destination, 3), result);
    } else {
      store_value(wave, instruction.destination, result);
    }
  }
  if (instruction.flag.kind == Operand::Kind::scalar || instruction.writes_exec) {
    const u64 mask = compress_mask(result.rows[2], wave.lanes) & result.written;
    wave.write_mask(instruction.flag, mask);
    if (instruction.writes_exec) {
      wave.write_mask(Operand::scalar_register(reg::exec), mask);
    }
  }
}

void run_pair(Wave& wave, const Instruction& instruction) {
  Result first;
  Result second;
  compute(wave, instruction, first);
  compute(wave, *instruction.partner, second);
  commit(wave, instruction, first);
  commit(wave, *instruction.partner, second);
}

}  // namespace

const Row* fetch(const Wave& wave, const Operand& operand, Row* spare) {
  if (operand.type.is_flag) {
    expand_mask(*spare, wave.read_mask(operand), wave.lanes);
    return spare;
  }
  if (operand.kind == Operand::Kind::vector) {
    if (!operand.modified) {
      return &wave.v[operand.index];
    }
    std::copy_n(&wave.v[operand.index], rows_of(operand.type), spare);
  } else {
    const u32 low = wave.read<u32>(operand);
    for_all_lanes(wave.lanes, [=](std::size_t lane) { spare[0][lane] = low; });
    if (operand.type.bytes == 8) {
      const u32 high = wave.read<u64>(operand) >> 32;
      for_all_lanes(wave.lanes, [=](std::size_t lane) { spare[1][lane] = high; });
    }
  }
  if (operand.modified) {
    apply_modifiers(operand, spare, wave.lanes);
  }
  return spare;
}

void store_part(Wave& wave, const Operand& destination, Row& value, u64 mask) {
  Row& to = wave.v[destination.index];
  const unsigned spare = 32 - destination.bits;
  const unsigned shift = destination.shift;
  const u32 part = low_bits(destination.bits) << shift;
  const u32 taken = destination.rest == Operand::Rest::sign ? ~0U : part;
  const u32 kept = destination.rest == Operand::Rest::keep ? ~part : 0;
  for_all_lanes(wave.lanes, [&](std::size_t lane) {
    const u32 extended = static_cast<i32>(value[lane] << spare) >> spare;
    value[lane] = ((extended << shift) & taken) | (to[lane] & kept);
  });
  copy_lanes(to, value, mask, wave.lanes);
}

void run_vector(Wave& wave, const Instruction& instruction) {
  Result result;
  compute(wave, instruction, result);
  commit(wave, instruction, result);
}

void run_on_scalars(Wave& wave, const Instruction& instruction) {
  Result result;
  compute(wave, instruction, result);
  if (instruction.destination.kind == Operand::Kind::scalar) {
    wave.write(instruction.destination, result.rows[0][0]);
  } else if (instruction.mnemonic.starts_with("s_cmp_")) {
    wave.set_scc(result.rows[2][0] != 0);
  }
}

void pair_up(Instruction& first, Instruction second) {
  first.partner = std::make_unique<Instruction>(std::move(second));
  first.run = run_pair;
}

}  // namespace simulator
