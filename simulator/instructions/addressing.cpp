#include "instructions/addressing.h"

#include "execution/fault.h"
#include "execution/kernel.h"
#include "instructions/vector_table.h"

namespace simulator {
namespace {

using Space = Transfer::Space;

constexpr Row zeros{};

// LDS and scratch addresses wrap at 32 bits.
void within_aperture(const Wave& wave, u64 aperture, const Row& offsets, u32 base, Addresses& addresses) {
  for_all_lanes(wave.lanes, [&](std::size_t lane) { addresses.of_lane[lane] = aperture | (offsets[lane] + base); });
}

void buffer_addresses(const Wave& wave, const Instruction& instruction, Addresses& addresses) {
  const Transfer& transfer = instruction.transfer;
  const u32* descriptor = &wave.s[instruction.sources[slot::base].index];
  const Row& offsets = transfer.offset_in_register ? wave.v[instruction.sources[slot::address].index] : zeros;
  const u32 scalar_offset = wave.read<u32>(instruction.sources[slot::extra]);

  // In a scratch descriptor, the base and the scalar offset count the bytes of a whole wave.
  if ((descriptor[3] & buffer_adds_lane) != 0) {
    const u32 base = (descriptor[0] + scalar_offset) / wave.lanes + transfer.offset;
    within_aperture(wave, private_aperture, offsets, base, addresses);
    return;
  }
  if (field(descriptor[1], 16, 16) != 0) {
    fault(wave, "cannot execute an access to a strided or swizzled buffer");
  }
  const u64 base = descriptor[0] | u64{field(descriptor[1], 0, 16)} << 32;
  const u32 records = descriptor[2];
  for (unsigned lane = 0; lane < wave.lanes; ++lane) {
    // The scalar offset counts against a raw buffer's size. rocBLAS's products rely on that at the edge of a matrix.
    const u64 offset = u64{scalar_offset} + (offsets[lane] + transfer.offset);
    addresses.of_lane[lane] = base + offset;
    if (offset >= records) {
      addresses.active &= ~(u64{1} << lane);
    } else if (offset + transfer.bytes > records && has_lane(addresses.active, lane)) {
      fault(wave, lane, "cannot execute an access that lies only partly within its buffer");
    }
  }
}

}  // namespace

bool take_cache_policy(Statement& statement) {
  bool coherent = false;
  for (const std::string_view modifier : {"glc", "dlc", "scc", "sc0", "sc1", "scope"}) {
    coherent |= statement.take_flag(modifier);
  }
  statement.take("slc");
  statement.take("nt");
  statement.take("th");
  return coherent;
}

void take_memory_operands(Statement& statement, bool has_destination, unsigned data_operands,
                          Instruction& instruction) {
  Transfer& transfer = instruction.transfer;
  auto& sources = instruction.sources;
  if (statement.has("lds")) {
    throw Unsupported("unknown modifier 'lds'");
  }
  if (transfer.space == Space::buffer) {
    sources[slot::data] = take_plain_operand(statement);
    instruction.destination = has_destination ? sources[slot::data] : Operand{};
    for (const unsigned next : {slot::address, slot::base, slot::extra}) {
      sources[next] = take_plain_operand(statement);
    }
    transfer.offset_in_register = statement.take_flag("offen");
  } else {
    instruction.destination = has_destination ? take_plain_operand(statement) : Operand{};
    sources[slot::address] = take_plain_operand(statement);
    for (unsigned i = 0; i < data_operands; ++i) {
      sources[slot::data + i] = take_plain_operand(statement);
    }
    if (transfer.space == Space::global || transfer.space == Space::scratch) {
      sources[slot::base] = take_plain_operand(statement);
    }
  }
  transfer.offset = statement.take_number("offset");
  transfer.coherent = take_cache_policy(statement);
}

void compute_addresses(const Wave& wave, const Instruction& instruction, i32 offset, Addresses& addresses) {
  const Operand& address = instruction.sources[slot::address];
  const Operand& base = instruction.sources[slot::base];
  const Row* rows = address.kind == Operand::Kind::vector ? &wave.v[address.index] : &zeros;
  addresses.active = wave.exec();
  switch (instruction.transfer.space) {
    case Space::flat:
    case Space::global:
      if (base.kind == Operand::Kind::scalar) {
        const u64 start = wave.read<u64>(base) + offset;
        for_all_lanes(wave.lanes, [&](std::size_t lane) { addresses.of_lane[lane] = start + (*rows)[lane]; });
      } else {
        for_all_lanes(wave.lanes,
                      [&](std::size_t lane) { addresses.of_lane[lane] = get_lane<u64>(rows, lane) + offset; });
      }
      break;
    case Space::scratch:
      within_aperture(wave, private_aperture, *rows, wave.read<u32>(base) + offset, addresses);
      break;
    case Space::lds:
      within_aperture(wave, shared_aperture, *rows, offset, addresses);
      break;
    case Space::buffer:
      buffer_addresses(wave, instruction, addresses);
      break;
  }
}

}  // namespace simulator
