// Defines a vector instruction by its meaning in one lane.
//
// A meaning is a lambda whose types describe the instruction. Its parameters are the sources, in the order in which
// they are printed, and a bool among them is the lane's bit of a mask. It returns a value, a bool for a comparison,
// or both as a Flagged. Encodings, modifiers, SDWA, DPP and EXEC all follow from those types.
#pragma once

#include <string_view>
#include <utility>

#include "instructions/bits.h"
#include "instructions/table.h"

namespace simulator {

template <class T>
[[gnu::always_inline]] inline T get_lane(const Row* rows, std::size_t lane) {
  if constexpr (std::is_same_v<T, bool>) {
    return rows[0][lane] != 0;
  } else if constexpr (sizeof(T) == 8) {
    return from_bits<T>(rows[0][lane] | u64{rows[1][lane]} << 32);
  } else {
    return from_bits<T>(rows[0][lane]);
  }
}

template <class T>
[[gnu::always_inline]] inline void set_lane(Row* rows, std::size_t lane, T value) {
  rows[0][lane] = static_cast<u32>(to_bits(value));
  if constexpr (sizeof(T) == 8) {
    rows[1][lane] = to_bits(value) >> 32;
  }
}

// A meaning, as a loop over the lanes and the types that it works on.
struct Operation {
  LaneLoop loop;
  Type result;
  bool has_value;
  bool has_flag;
  unsigned source_count;
  std::array<Type, 4> sources;
};

template <class Meaning, class R, class... A, std::size_t... I>
constexpr Operation describe(R (*)(A...), std::index_sequence<I...>) {
  const LaneLoop loop = [](Row* __restrict result, const Sources& rows, unsigned lanes) __attribute__((flatten)) {
    const Sources sources = rows;
    for (std::size_t first = 0; first < lanes; first += 32) {
      for (std::size_t i = 0; i < 32; ++i) {
        const R answer = Meaning{}(get_lane<A>(sources[I], first + i)...);
        if constexpr (Returns<R>::has_value) {
          set_lane(result, first + i, Returns<R>::value(answer));
        }
        if constexpr (Returns<R>::has_flag) {
          result[2][first + i] = Returns<R>::flag(answer) ? ~0U : 0;
        }
      }
    }
  };
  return {
      loop,           type_of<typename Returns<R>::Value>, Returns<R>::has_value, Returns<R>::has_flag, sizeof...(A),
      {type_of<A>...}};
}

template <class Meaning, class R, class... A>
constexpr Operation describe(R (*meaning)(A...)) {
  return describe<Meaning>(meaning, std::index_sequence_for<A...>());
}

template <class Meaning>
constexpr Operation operation(Meaning meaning) {
  return describe<Meaning>(+meaning);
}

// What an instruction's types do not say.
struct Traits {
  std::string_view packed{};        // The instruction that does the same to each half of its operands.
  std::string_view accumulating{};  // The instruction whose last source is its destination.
  bool keeps_other_half = false;    // Even on targets that clear the rest of a 16-bit result's register.
  bool writes_exec = false;
  LaneLoop clamped = nullptr;                          // Runs instead under the clamp modifier, for an integer result.
  void (*adjust)(Statement&, Instruction&) = nullptr;  // Takes modifiers that are the instruction's own.
};

class VectorTable {
 public:
  // A # in a name stands for `suffix`.
  explicit VectorTable(Table& table, std::string suffix = "") : table_(table), suffix_(std::move(suffix)) {}

  template <class Meaning>
  void add(std::string_view names, Meaning meaning, const Traits& traits = {}) {
    add_operation(names, operation(meaning), traits);
  }

  // `Exact` returns its answer as an i64, which wraps to a T, or saturates under the clamp modifier.
  template <class T, class Exact>
  void add_saturating(std::string_view names, Exact exact, Traits traits = {}) {
    [&]<class... A>(i64 (*)(A...)) {
      traits.clamped = operation([](A... sources) { return saturate<T>(Exact{}(sources...)); }).loop;
      add(names, [](A... sources) { return static_cast<T>(Exact{}(sources...)); }, traits);
    }(+exact);
  }

  void add_operation(std::string_view names, const Operation& operation, const Traits& traits);

 private:
  Table& table_;
  std::string suffix_;
};

// An entry of a list modifier, or `otherwise` when the list is absent.
inline unsigned entry(const std::vector<unsigned>& list, std::size_t index, unsigned otherwise = 0) {
  return index < list.size() ? list[index] : otherwise;
}

}  // namespace simulator
