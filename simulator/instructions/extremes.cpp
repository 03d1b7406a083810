// The least, the greatest and the median of floating-point values, under each of the three rules for NaN.
#include "instructions/floats.h"
#include "instructions/vector_table.h"

namespace simulator {
namespace {

constexpr Traits keeps{.keeps_other_half = true};

template <NanRule Rule, class T>
T median(T a, T b, T c) {
  if (is_nan(a) || is_nan(b) || is_nan(c)) {
    return minimum<Rule>(minimum<Rule>(a, b), c);
  }
  const T largest = maximum(maximum(a, b), c);
  return largest == a ? maximum(b, c) : maximum(a, largest == b ? c : b);
}

// The rule shows in a mnemonic as `min` and `max`, and as `mark` before the type.
template <class T, NanRule Rule>
void add_for_rule(Table& table, const std::string& min, const std::string& max, const std::string& mark) {
  VectorTable v(table, mark + type_name<T>());
  // A Traits only views its names.
  const auto add = [&](const std::string& name, auto meaning, Traits traits) {
    const std::string packed = "v_pk_" + name + "_#";
    traits.packed = packed;
    v.add("v_" + name + "_#", meaning, traits);
  };
  add(min, [](T a, T b) { return minimum<Rule>(a, b); }, {});
  add(max, [](T a, T b) { return maximum<Rule>(a, b); }, {});
  if constexpr (sizeof(T) < 8) {
    add(min + "3", [](T a, T b, T c) { return minimum<Rule>(minimum<Rule>(a, b), c); }, keeps);
    add(max + "3", [](T a, T b, T c) { return maximum<Rule>(maximum<Rule>(a, b), c); }, keeps);
    v.add("v_" + max + min + "_#", [](T a, T b, T c) { return minimum<Rule>(maximum<Rule>(a, b), c); });
    v.add("v_" + min + max + "_#", [](T a, T b, T c) { return maximum<Rule>(minimum<Rule>(a, b), c); });
    if constexpr (Rule != NanRule::wins) {
      v.add("v_med3_#", [](T a, T b, T c) { return median<Rule>(a, b, c); }, keeps);
    }
  }
}

template <class T>
void add_for_type(Table& table) {
  add_for_rule<T, NanRule::wins_if_signalling>(table, "min", "max", "");
  add_for_rule<T, NanRule::loses>(table, "min", "max", "num_");
  add_for_rule<T, NanRule::wins>(table, "minimum", "maximum", "");
}

}  // namespace

void add_extremes(Table& table) {
  add_for_type<f16>(table);
  add_for_type<f32>(table);
  add_for_type<f64>(table);
}

}  // namespace simulator
