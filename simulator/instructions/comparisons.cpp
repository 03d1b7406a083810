// Vector comparisons. Each has a v_cmpx twin, which also writes its result to EXEC.
#include "instructions/floats.h"
#include "instructions/vector_table.h"

namespace simulator {
namespace {

void add_twins(VectorTable& v, std::string_view conditions, const Operation& comparison) {
  v.add_operation(spell("v_cmp_#", conditions) + "_#", comparison, {});
  v.add_operation(spell("v_cmpx_#", conditions) + "_#", comparison, {.writes_exec = true});
}

// The bit that stands for x in v_cmp_class: signalling and quiet NaN, then from -infinity up to +infinity.
template <class T>
unsigned class_of(T x) {
  if (is_nan(x)) {
    return is_signalling(x) ? 0 : 1;
  }
  const unsigned steps_from_zero = is_infinite(x) ? 3 : biased_exponent(x) != 0 ? 2 : magnitude_bits(x) != 0 ? 1 : 0;
  return is_negative(x) ? 5 - steps_from_zero : 6 + steps_from_zero;
}

template <class T>
void add_for_type(Table& table) {
  VectorTable v(table, type_name<T>());
  const Operation always = operation([](T, T) { return true; });
  const Operation differs = operation([](T a, T b) { return a != b; });
  add_twins(v, "f", operation([](T, T) { return false; }));
  add_twins(v, "t", always);
  add_twins(v, "lt", operation([](T a, T b) { return a < b; }));
  add_twins(v, "le", operation([](T a, T b) { return a <= b; }));
  add_twins(v, "gt", operation([](T a, T b) { return a > b; }));
  add_twins(v, "ge", operation([](T a, T b) { return a >= b; }));
  add_twins(v, "eq", operation([](T a, T b) { return a == b; }));
  add_twins(v, type_of<T>.is_float ? "neq" : "ne", differs);
  if constexpr (type_of<T>.is_float) {
    add_twins(v, "tru", always);
    add_twins(v, "lg", operation([](T a, T b) { return a < b || a > b; }));
    add_twins(v, "nlg", operation([](T a, T b) { return !(a < b || a > b); }));
    add_twins(v, "nlt", operation([](T a, T b) { return !(a < b); }));
    add_twins(v, "nle", operation([](T a, T b) { return !(a <= b); }));
    add_twins(v, "ngt", operation([](T a, T b) { return !(a > b); }));
    add_twins(v, "nge", operation([](T a, T b) { return !(a >= b); }));
    add_twins(v, "o", operation([](T a, T b) { return !is_nan(a) && !is_nan(b); }));
    add_twins(v, "u", operation([](T a, T b) { return is_nan(a) || is_nan(b); }));
    // Taking the source as bits keeps the denormal mode from flushing it.
    using Classes = std::conditional_t<sizeof(T) == 2, u16, u32>;
    add_twins(v, "class",
              operation([](Bits<T> a, Classes classes) { return field(classes, class_of(from_bits<T>(a)), 1) != 0; }));
  }
}

}  // namespace

void add_comparisons(Table& table) {
  add_for_type<f16>(table);
  add_for_type<f32>(table);
  add_for_type<f64>(table);
  add_for_type<i16>(table);
  add_for_type<i32>(table);
  add_for_type<i64>(table);
  add_for_type<u16>(table);
  add_for_type<u32>(table);
  add_for_type<u64>(table);
}

}  // namespace simulator
