// Loads and stores, in every address space.
#include <algorithm>

#include "execution/workgroup.h"
#include "instructions/addressing.h"
#include "instructions/bits.h"
#include "instructions/vector_unit.h"
#include "target.h"

namespace simulator {
namespace {

using Space = Transfer::Space;
using Words = std::array<u32, 4>;

// Other threads must not see an aligned access of up to 16 bytes torn, so each is one access of the host.
template <unsigned Bytes>
struct [[gnu::packed, gnu::may_alias]] Unit {
  using Quad [[gnu::vector_size(16)]] = u32;
  std::conditional_t<Bytes == 16, Quad, Bits<std::array<u8, Bytes>>> bits;
};

// In scratch, a lane's next word is a Row further on.
std::byte* scratch_byte(std::byte* place, unsigned index) {
  return place + index + (reinterpret_cast<u64>(place) % 4 + index) / 4 * (sizeof(Row) - 4);
}

template <unsigned Bytes>
Words read_lane(std::byte* place, bool in_scratch) {
  Words words{};
  if (in_scratch) {
    for (unsigned i = 0; i < Bytes; ++i) {
      words[i / 4] |= std::to_integer<u32>(*scratch_byte(place, i)) << (i % 4 * 8);
    }
  } else if constexpr (Bytes == 12) {
    std::memcpy(words.data(), place, Bytes);
  } else {
    const auto bits = reinterpret_cast<volatile Unit<Bytes>*>(place)->bits;
    std::memcpy(words.data(), &bits, Bytes);
  }
  return words;
}

template <unsigned Bytes>
void write_lane(std::byte* place, bool in_scratch, const Words& words) {
  if (in_scratch) {
    for (unsigned i = 0; i < Bytes; ++i) {
      *scratch_byte(place, i) = static_cast<std::byte>(words[i / 4] >> (i % 4 * 8));
    }
  } else if constexpr (Bytes == 12) {
    std::memcpy(place, words.data(), Bytes);
  } else {
    Unit<Bytes> unit;
    std::memcpy(&unit, words.data(), Bytes);
    reinterpret_cast<volatile Unit<Bytes>*>(place)->bits = unit.bits;
  }
}

template <unsigned Bytes>
constexpr unsigned rows_in = (Bytes + 3) / 4;

// Fills the active lanes of `rows`.
template <unsigned Bytes>
void load_rows(Wave& wave, const Instruction& instruction, Addresses& addresses, Row* rows) {
  if (const Kernel& kernel = wave.group->kernel();
      kernel.may_read_past_lds && instruction.transfer.space == Space::lds) {
    for_each_lane(addresses.active, [&](unsigned lane) {
      if (addresses.of_lane[lane] - shared_aperture + Bytes > kernel.lds_bytes) {
        addresses.active &= ~(u64{1} << lane);
      }
    });
  }
  if (const Row* stack = common_scratch_rows(wave, addresses, Bytes)) {
    for (unsigned row = 0; row < rows_in<Bytes>; ++row) {
      copy_lanes(rows[row], stack[row], addresses.active, wave.lanes);
    }
    return;
  }
  Places places;
  locate(wave, addresses, Bytes, Access::load, places);
  const bool sign_extends = Bytes < 4 && instruction.transfer.sign_extends;
  for_each_lane(addresses.active, [&](unsigned lane) {
    const Words words = read_lane<Bytes>(places.of_lane[lane], has_lane(places.in_scratch, lane));
    for (unsigned row = 0; row < rows_in<Bytes>; ++row) {
      rows[row][lane] = sign_extends ? extract<i32>(words[row], 0, Bytes * 8) : words[row];
    }
  });
  for_each_lane(wave.exec() & ~addresses.active, [&](unsigned lane) {
    for (unsigned row = 0; row < rows_in<Bytes>; ++row) {
      rows[row][lane] = 0;
    }
  });
  if (instruction.transfer.coherent && (addresses.active & ~places.in_scratch & ~places.in_lds) != 0) {
    wave.group->progress().note_poll();
  }
}

template <unsigned Bytes>
void store_rows(Wave& wave, const Addresses& addresses, const Operand& data) {
  const Row* rows = &wave.v[data.index];
  if (Row* stack = common_scratch_rows(wave, addresses, Bytes)) {
    for (unsigned row = 0; row < rows_in<Bytes>; ++row) {
      copy_lanes(stack[row], rows[row], addresses.active, wave.lanes);
    }
    return;
  }
  Places places;
  locate(wave, addresses, Bytes, Access::store, places);
  const unsigned shift = Bytes < 4 ? data.shift : 0;
  const u64 global = ~places.in_scratch & ~places.in_lds;
  bool changed = false;
  for_each_lane(addresses.active, [&](unsigned lane) {
    Words words{};
    for (unsigned row = 0; row < rows_in<Bytes>; ++row) {
      words[row] = rows[row][lane] >> shift;
    }
    changed = changed || (has_lane(global, lane) && std::memcmp(places.of_lane[lane], words.data(), Bytes) != 0);
    write_lane<Bytes>(places.of_lane[lane], has_lane(places.in_scratch, lane), words);
  });
  if (changed) {
    wave.group->progress().note_change();
  }
}

template <unsigned Bytes>
void load(Wave& wave, const Instruction& instruction) {
  Addresses addresses;
  compute_addresses(wave, instruction, instruction.transfer.offset, addresses);
  if (Bytes >= 4 || instruction.destination.bits == 32) {
    load_rows<Bytes>(wave, instruction, addresses, &wave.v[instruction.destination.index]);
    return;
  }
  Row loaded[rows_in<Bytes>]{};
  load_rows<Bytes>(wave, instruction, addresses, loaded);
  store_part(wave, instruction.destination, loaded[0], wave.exec());
}

template <unsigned Bytes>
void store(Wave& wave, const Instruction& instruction) {
  Addresses addresses;
  compute_addresses(wave, instruction, instruction.transfer.offset, addresses);
  store_rows<Bytes>(wave, addresses, instruction.sources[slot::data]);
}

// LDS can access two places at once.
template <unsigned Bytes, Access Kind>
void access_two(Wave& wave, const Instruction& instruction) {
  Addresses addresses[2];
  compute_addresses(wave, instruction, instruction.transfer.offset, addresses[0]);
  compute_addresses(wave, instruction, instruction.transfer.second_offset, addresses[1]);
  for (unsigned i = 0; i < 2; ++i) {
    if constexpr (Kind == Access::load) {
      load_rows<Bytes>(wave, instruction, addresses[i], &wave.v[instruction.destination.index + i * rows_in<Bytes>]);
    } else {
      store_rows<Bytes>(wave, addresses[i], instruction.sources[slot::data + i]);
    }
  }
}

// The part of a register that a d16 instruction uses.
enum class Half : u8 { neither, low, high };

struct Width {
  u8 bytes;
  Handler load;
  Handler store;
};

template <unsigned Bytes>
constexpr Width width{Bytes, load<Bytes>, store<Bytes>};

// A # stands for the address space in `names`.
struct Variant {
  std::string_view names;
  std::string_view lds_names;
  Width width;
  Half half = Half::neither;
  bool sign_extends = false;
};

constexpr Variant loads[] = {
    {"#_load_ubyte #_load_u8", "ds_read_u8 ds_load_u8", width<1>},
    {"#_load_sbyte #_load_i8", "ds_read_i8 ds_load_i8", width<1>, Half::neither, true},
    {"#_load_ushort #_load_u16", "ds_read_u16 ds_load_u16", width<2>},
    {"#_load_sshort #_load_i16", "ds_read_i16 ds_load_i16", width<2>, Half::neither, true},
    {"#_load_dword #_load_b32", "ds_read_b32 ds_load_b32", width<4>},
    {"#_load_dwordx2 #_load_b64", "ds_read_b64 ds_load_b64", width<8>},
    {"#_load_dwordx3 #_load_b96", "ds_read_b96 ds_load_b96", width<12>},
    {"#_load_dwordx4 #_load_b128", "ds_read_b128 ds_load_b128", width<16>},
    {"#_load_ubyte_d16 #_load_d16_u8", "ds_read_u8_d16 ds_load_u8_d16", width<1>, Half::low},
    {"#_load_sbyte_d16 #_load_d16_i8", "ds_read_i8_d16 ds_load_i8_d16", width<1>, Half::low, true},
    {"#_load_short_d16 #_load_d16_b16", "ds_read_u16_d16 ds_load_u16_d16", width<2>, Half::low},
    {"#_load_ubyte_d16_hi #_load_d16_hi_u8", "ds_read_u8_d16_hi ds_load_u8_d16_hi", width<1>, Half::high},
    {"#_load_sbyte_d16_hi #_load_d16_hi_i8", "ds_read_i8_d16_hi ds_load_i8_d16_hi", width<1>, Half::high, true},
    {"#_load_short_d16_hi #_load_d16_hi_b16", "ds_read_u16_d16_hi ds_load_u16_d16_hi", width<2>, Half::high},
};

constexpr Variant stores[] = {
    {"#_store_byte #_store_b8", "ds_write_b8 ds_store_b8", width<1>},
    {"#_store_short #_store_b16", "ds_write_b16 ds_store_b16", width<2>},
    {"#_store_dword #_store_b32", "ds_write_b32 ds_store_b32", width<4>},
    {"#_store_dwordx2 #_store_b64", "ds_write_b64 ds_store_b64", width<8>},
    {"#_store_dwordx3 #_store_b96", "ds_write_b96 ds_store_b96", width<12>},
    {"#_store_dwordx4 #_store_b128", "ds_write_b128 ds_store_b128", width<16>},
    {"#_store_byte_d16_hi #_store_d16_hi_b8", "ds_write_b8_d16_hi ds_store_b8_d16_hi", width<1>, Half::high},
    {"#_store_short_d16_hi #_store_d16_hi_b16", "ds_write_b16_d16_hi ds_store_b16_d16_hi", width<2>, Half::high},
};

void add_variant(Table& table, const Variant& variant, bool is_load) {
  const auto in_space = [&](Space space) {
    return [=](Statement& statement, Instruction& instruction) {
      instruction.run = is_load ? variant.width.load : variant.width.store;
      instruction.transfer = {.space = space, .bytes = variant.width.bytes, .sign_extends = variant.sign_extends};
      take_memory_operands(statement, is_load, is_load ? 0 : 1, instruction);
      if (variant.half != Half::neither) {
        Operand& part = is_load ? instruction.destination : instruction.sources[slot::data];
        part.bits = 16;
        part.shift = variant.half == Half::high ? 16 : 0;
        part.rest = target().d16_loads_clear_other_half ? Operand::Rest::zero : Operand::Rest::keep;
      }
    };
  };
  for (const auto& [space, prefix] : memory_spaces) {
    table.add(spell(variant.names, prefix), in_space(space));
  }
  table.add(variant.lds_names, in_space(Space::lds));
}

// The two offsets count elements, or runs of 64 elements.
template <unsigned Bytes>
void add_two_place_accesses(Table& table) {
  const auto add = [&](std::string_view names, bool is_load, unsigned stride) {
    table.add(spell(names, std::to_string(Bytes * 8)), [=](Statement& statement, Instruction& instruction) {
      instruction.run = is_load ? access_two<Bytes, Access::load> : access_two<Bytes, Access::store>;
      instruction.transfer = {.space = Space::lds, .bytes = Bytes};
      take_memory_operands(statement, is_load, is_load ? 0 : 2, instruction);
      instruction.transfer.offset = statement.take_number("offset0") * Bytes * stride;
      instruction.transfer.second_offset = statement.take_number("offset1") * Bytes * stride;
    });
  };
  add("ds_read2_b# ds_load_2addr_b#", true, 1);
  add("ds_read2st64_b# ds_load_2addr_stride64_b#", true, 64);
  add("ds_write2_b# ds_store_2addr_b#", false, 1);
  add("ds_write2st64_b# ds_store_2addr_stride64_b#", false, 64);
}

void load_scalar(Wave& wave, const Instruction& instruction) {
  const u64 address = wave.read<u64>(instruction.sources[slot::base]) +
                      wave.read<u32>(instruction.sources[slot::extra]) + instruction.transfer.offset;
  const unsigned bytes = instruction.transfer.bytes;
  u32* const to = &wave.s[instruction.destination.index];
  std::memcpy(to, locate_scalar(wave, address - address % std::min(bytes, 4U), bytes), bytes);
  if (bytes < 4) {
    *to = instruction.transfer.sign_extends ? extract<i32>(*to, 0, bytes * 8) : field(*to, 0, bytes * 8);
  }
}

void add_scalar_load(Table& table, std::string_view names, u8 bytes, bool sign_extends = false) {
  table.add(names, [=](Statement& statement, Instruction& instruction) {
    instruction.run = load_scalar;
    instruction.destination = take_plain_operand(statement);
    instruction.sources[slot::base] = take_plain_operand(statement);
    instruction.transfer = {
        .bytes = bytes, .sign_extends = sign_extends, .offset = static_cast<i32>(statement.take_number("offset"))};
    const Operand offset = take_plain_operand(statement);
    if (offset.kind == Operand::Kind::constant) {
      instruction.transfer.offset += static_cast<i32>(offset.value);
    } else {
      instruction.sources[slot::extra] = offset;
    }
    take_cache_policy(statement);
  });
}

}  // namespace

void add_loads_and_stores(Table& table) {
  for (const Variant& variant : loads) {
    add_variant(table, variant, true);
  }
  for (const Variant& variant : stores) {
    add_variant(table, variant, false);
  }
  add_two_place_accesses<4>(table);
  add_two_place_accesses<8>(table);
  add_scalar_load(table, "s_load_u8", 1);
  add_scalar_load(table, "s_load_i8", 1, true);
  add_scalar_load(table, "s_load_u16", 2);
  add_scalar_load(table, "s_load_i16", 2, true);
  add_scalar_load(table, "s_load_dword s_load_b32", 4);
  add_scalar_load(table, "s_load_dwordx2 s_load_b64", 8);
  add_scalar_load(table, "s_load_b96", 12);
  add_scalar_load(table, "s_load_dwordx4 s_load_b128", 16);
  add_scalar_load(table, "s_load_dwordx8 s_load_b256", 32);
  add_scalar_load(table, "s_load_dwordx16 s_load_b512", 64);
}

}  // namespace simulator
