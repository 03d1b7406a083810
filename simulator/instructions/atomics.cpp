// Atomic operations on global memory and LDS. Each lane's is an atomic operation of the host, in lane order.
#include <algorithm>
#include <atomic>
#include <regex>

#include "execution/fault.h"
#include "execution/workgroup.h"
#include "instructions/addressing.h"
#include "instructions/floats.h"
#include "instructions/vector_table.h"
#include "target.h"

namespace simulator {
namespace {

using Space = Transfer::Space;
using Combine = decltype(Transfer::combine);

// AMD's tables of atomic support say where these are lost. Whether a machine loses them depends on its link to the
// host, so the run goes on as if it did not.
void warn_if_dropped(const Wave& wave, const Instruction& instruction, const Addresses& addresses, u64 lanes) {
  std::optional<Range> range;
  for_each_lane(lanes, [&](unsigned lane) {
    const u64 address = addresses.of_lane[lane];
    if (range && address >= range->begin && address < range->end) {
      return;
    }
    range = find_range(address);
    if (range &&
        (instruction.transfer.is_float ? range->grain != Grain::coarse : range->grain == Grain::fine_on_host)) {
      warn(wave, lane,
           std::string(target().name) + " drops this atomic on fine-grained memory, and it is " +
               describe_address(address) + ". Use its _system form, or define CUDA_TO_HIP_HOST_MEMORY_ATOMICS");
    }
  });
}

template <class T>
void run_atomic(Wave& wave, const Instruction& instruction) {
  Addresses addresses;
  Places places;
  compute_addresses(wave, instruction, instruction.transfer.offset, addresses);
  locate(wave, addresses, sizeof(T), Access::atomic, places);
  if (places.in_scratch != 0) {
    fault(wave, std::countr_zero(places.in_scratch), "invalid atomic on scratch memory, which the hardware drops");
  }
  if (instruction.transfer.may_be_dropped) {
    warn_if_dropped(wave, instruction, addresses, addresses.active & ~places.in_lds);
  }
  // Outside LDS, a second value follows the first in the same registers.
  const Operand& operand = instruction.sources[slot::data];
  const Row* data = &wave.v[operand.index];
  const Row* extra = instruction.transfer.space == Space::lds ? &wave.v[instruction.sources[slot::extra].index]
                                                              : data + operand.words / 2;
  for_each_lane(wave.exec(), [&](unsigned lane) {
    T old = 0;
    if (has_lane(addresses.active, lane)) {
      const std::atomic_ref cell(*reinterpret_cast<T*>(places.of_lane[lane]));
      old = cell.load();
      T updated;
      do {
        updated = instruction.transfer.combine(old, get_lane<T>(data, lane), get_lane<T>(extra, lane));
      } while (updated != old && !cell.compare_exchange_weak(old, updated));
      if (!has_lane(places.in_lds, lane)) {
        updated != old ? wave.group->progress().note_change() : wave.group->progress().note_poll();
      }
    }
    if (instruction.destination.kind == Operand::Kind::vector) {
      set_lane(&wave.v[instruction.destination.index], lane, old);
    }
  });
}

struct Atomic {
  u8 bytes;
  unsigned data_operands;
  Combine combine;
};

// A meaning maps the old value and one or two operands to the new value.
template <class Meaning>
Atomic atomic(Meaning meaning) {
  return []<class T, class... Extra>(T (*)(T, T, Extra...)) {
    return Atomic{sizeof(T), 1 + sizeof...(Extra), [](u64 old, u64 data, [[maybe_unused]] u64 extra) -> u64 {
                    return to_bits(Meaning{}(from_bits<T>(old), from_bits<T>(data), from_bits<Extra>(extra)...));
                  }};
  }(+meaning);
}

// PCIe carries integer addition, exchange and compare-and-swap, and nothing else.
void classify(const std::string& mnemonic, Transfer& transfer) {
  static const std::regex floating(".*_b?f(16|32|64)|.*_f(min|max|cmpswap)(_x2)?");
  static const std::regex carried(".*_(add|swap|cmpswap)(_x2|_[ub](32|64))?");
  transfer.is_float = std::regex_match(mnemonic, floating);
  transfer.may_be_dropped = transfer.is_float ? target().drops_fine_grained_float_atomics
                                              : target().drops_host_atomics && !std::regex_match(mnemonic, carried);
}

Decoder decoder(Space space, const Atomic& atomic) {
  return [=](Statement& statement, Instruction& instruction) {
    const bool in_lds = space == Space::lds;
    const bool returns = in_lds ? statement.mnemonic().find("_rtn_") != std::string::npos
                                : statement.has("glc") || statement.has("sc0") || statement.has("th", "RETURN");
    instruction.run = atomic.bytes == 8 ? run_atomic<u64> : run_atomic<u32>;
    instruction.transfer = {.space = space, .bytes = atomic.bytes, .combine = atomic.combine};
    classify(statement.mnemonic(), instruction.transfer);
    take_memory_operands(statement, returns, in_lds ? atomic.data_operands : 1, instruction);
  };
}

// A # stands for the address space in `names`, and marks where _rtn goes in `lds_names`.
void add(Table& table, std::string_view names, std::string_view lds_names, const Atomic& atomic) {
  for (const auto& [space, prefix] : memory_spaces) {
    if (space != Space::scratch) {
      table.add(spell(names, std::string(prefix) + "_atomic"), decoder(space, atomic));
    }
  }
  table.add(spell(lds_names, ""), decoder(Space::lds, atomic));
  table.add(spell(lds_names, "_rtn"), decoder(Space::lds, atomic));
}

template <class T>
void add_integers(Table& table) {
  using Signed = std::make_signed_t<T>;
  const std::string bits = std::to_string(width_of<T>);
  // Before gfx11 the 64-bit forms are marked with _x2. Later ones, and those of LDS, give the type.
  const auto add_both = [&](const std::string& old_name, const std::string& name, char type, auto meaning) {
    const std::string suffix = std::string("_") + type + bits;
    add(table, "#_" + old_name + (sizeof(T) == 8 ? "_x2" : "") + " #_" + name + suffix, "ds_" + name + "#" + suffix,
        atomic(meaning));
  };
  add_both("add", "add", 'u', [](T old, T a) { return old + a; });
  add_both("sub", "sub", 'u', [](T old, T a) { return old - a; });
  add_both("umin", "min", 'u', [](T old, T a) -> T { return std::min(old, a); });
  add_both("umax", "max", 'u', [](T old, T a) -> T { return std::max(old, a); });
  add_both("smin", "min", 'i', [](Signed old, Signed a) -> Signed { return std::min(old, a); });
  add_both("smax", "max", 'i', [](Signed old, Signed a) -> Signed { return std::max(old, a); });
  add_both("and", "and", 'b', [](T old, T a) { return old & a; });
  add_both("or", "or", 'b', [](T old, T a) { return old | a; });
  add_both("xor", "xor", 'b', [](T old, T a) { return old ^ a; });
  add_both("inc", "inc", 'u', [](T old, T limit) -> T { return old >= limit ? 0 : old + 1; });
  add_both("dec", "dec", 'u', [](T old, T limit) -> T { return old == 0 || old > limit ? limit : old - 1; });

  const std::string wide = sizeof(T) == 8 ? "_x2" : "";
  add(table, "#_swap" + wide + " #_swap_b" + bits, "ds_wrxchg#_b" + bits + " ds_storexchg#_b" + bits,
      atomic([](T, T a) { return a; }));
  add(table, "#_cmpswap" + wide + " #_cmpswap_b" + bits, "ds_cmpstore#_b" + bits,
      atomic([](T old, T a, T expected) { return old == expected ? a : old; }));
  add(table, "", "ds_cmpst#_b" + bits, atomic([](T old, T expected, T a) { return old == expected ? a : old; }));
  add(table, "", "ds_rsub#_u" + bits, atomic([](T old, T a) { return a - old; }));
  add(table, "", "ds_mskor#_b" + bits, atomic([](T old, T mask, T a) { return (old & ~mask) | a; }));
}

template <class T>
void add_floats(Table& table) {
  const std::string type = type_name<T>();
  const std::string wide = sizeof(T) == 8 ? "_x2" : "";
  add(table, "#_fmin" + wide + " #_min_" + type, "ds_min#_" + type, atomic([](T old, T a) { return minimum(old, a); }));
  add(table, "#_fmax" + wide + " #_max_" + type, "ds_max#_" + type, atomic([](T old, T a) { return maximum(old, a); }));
  add(table, "#_min_num_" + type, "ds_min_num#_" + type,
      atomic([](T old, T a) { return minimum<NanRule::loses>(a, old); }));
  add(table, "#_max_num_" + type, "ds_max_num#_" + type,
      atomic([](T old, T a) { return maximum<NanRule::loses>(a, old); }));
  add(table, "#_fcmpswap" + wide + " #_cmpswap_" + type, "ds_cmpstore#_" + type,
      atomic([](T old, T a, T expected) { return old == expected ? a : old; }));
  add(table, "", "ds_cmpst#_" + type, atomic([](T old, T expected, T a) { return old == expected ? a : old; }));
}

}  // namespace

void add_atomics(Table& table) {
  add_integers<u32>(table);
  add_integers<u64>(table);
  add_floats<f32>(table);
  add_floats<f64>(table);
  add(table, "#_csub #_csub_u32 #_sub_clamp_u32", "ds_sub_clamp#_u32",
      atomic([](u32 old, u32 a) { return old < a ? 0 : old - a; }));
  add(table, "#_cond_sub_u32", "ds_cond_sub#_u32", atomic([](u32 old, u32 a) { return old < a ? old : old - a; }));
  add(table, "#_add_f64", "ds_add#_f64", atomic([](f64 old, f64 a) { return old + a; }));
  add(table, "", "ds_add#_f32", atomic([](f32 old, f32 a) { return old + a; }));
  add(table, "#_add_f32", "", atomic([](f32 old, f32 a) {
        return target().float_atomics_flush ? flush_denormal(flush_denormal(old) + flush_denormal(a)) : old + a;
      }));
  add(table, "#_pk_add_f16", "ds_pk_add#_f16", atomic([](u32 old, u32 a) {
        const auto sum = [=](unsigned i) { return to_bits(static_cast<f16>(half_at(old, i) + half_at(a, i))); };
        return pack(sum(0), sum(1));
      }));
  add(table, "#_pk_add_bf16", "ds_pk_add#_bf16", atomic([](u32 old, u32 a) {
        const auto sum = [=](unsigned i) { return to_bfloat(bfloat_at(old, i) + bfloat_at(a, i)); };
        return pack(sum(0), sum(1));
      }));
}

}  // namespace simulator
