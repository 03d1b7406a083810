// The scalar unit's integer arithmetic.
//
// A meaning's parameters are the sources, and a bool among them is SCC. A bool or a flag in its result sets SCC.
#include <algorithm>
#include <utility>

#include "instructions/bits.h"
#include "instructions/table.h"

namespace simulator {
namespace {

// How the printed operands map to a meaning's parameters.
enum class Form : u8 {
  plain,
  updates,         // The destination is also the first parameter.
  short_constant,  // As `updates`, if there is a destination, and the last source is a signed 16-bit immediate.
};

struct Shape {
  Handler run;
  bool has_value;
  unsigned source_count;
  std::array<Type, 3> sources;
};

template <class T>
T read_source(const Wave& wave, const Operand& operand) {
  if constexpr (std::is_same_v<T, bool>) {
    return wave.scc();
  } else {
    return wave.read<T>(operand);
  }
}

template <class Meaning, class R, class... A, std::size_t... I>
Shape shape_of(R (*)(A...), std::index_sequence<I...>) {
  const Handler run = [](Wave& wave, const Instruction& instruction) {
    const R answer = Meaning{}(read_source<A>(wave, instruction.sources[I])...);
    if constexpr (Returns<R>::has_value) {
      wave.write(instruction.destination, Returns<R>::value(answer));
    }
    if constexpr (Returns<R>::has_flag) {
      wave.set_scc(Returns<R>::flag(answer));
    }
  };
  return {run, Returns<R>::has_value, sizeof...(A), {type_of<A>...}};
}

void decode(Statement& statement, const Shape& shape, Form form, Instruction& instruction) {
  instruction.run = shape.run;
  unsigned next = 0;
  if (shape.has_value) {
    instruction.destination = take_plain_operand(statement);
    if (form != Form::plain) {
      instruction.sources[next++] = instruction.destination;
    }
  }
  for (; next < shape.source_count && !shape.sources[next].is_flag; ++next) {
    instruction.sources[next] = take_plain_operand(statement, shape.sources[next]);
  }
  if (form == Form::short_constant) {
    const u16 immediate = statement.immediate();
    instruction.sources[1].value = shape.sources[1].is_signed ? static_cast<i16>(immediate) : immediate;
  }
}

class ScalarTable {
 public:
  // A # in a name stands for `suffix`.
  explicit ScalarTable(Table& table, std::string suffix = "") : table_(table), suffix_(std::move(suffix)) {}

  template <class Meaning>
  void add(std::string_view names, Meaning meaning, Form form = Form::plain) {
    [&]<class R, class... A>(R (*function)(A...)) {
      add_shape(names, shape_of<Meaning>(function, std::index_sequence_for<A...>()), form);
    }(+meaning);
  }

  void add_shape(std::string_view names, const Shape& shape, Form form = Form::plain) {
    table_.add(spell(names, suffix_),
               [=](Statement& statement, Instruction& instruction) { decode(statement, shape, form, instruction); });
  }

 private:
  Table& table_;
  std::string suffix_;
};

template <class T>
constexpr Flagged<T> nonzero(T value) {
  return {value, value != 0};
}

constexpr Flagged<u32> with_carry(u64 exact) { return {static_cast<u32>(exact), exact >> 32 != 0}; }
constexpr Flagged<i32> with_overflow(i64 exact) { return {static_cast<i32>(exact), exact != static_cast<i32>(exact)}; }
constexpr u32 absolute(u32 a) { return static_cast<i32>(a) < 0 ? 0 - a : a; }

// EXEC becomes logic(source, EXEC). The destination takes the old EXEC if `Saves`, and otherwise the new.
template <class T, class Logic, bool Saves>
void update_exec(Wave& wave, const Instruction& instruction) {
  constexpr Operand exec = Operand::scalar_register(reg::exec);
  const T before = wave.read<T>(exec);
  const T after = Logic{}(wave.read<T>(instruction.sources[0]), before);
  wave.write(exec, after);
  wave.write(instruction.destination, Saves ? before : after);
  wave.set_scc(after != 0);
}

template <class T, class Logic>
void add_logic(ScalarTable& s, std::string_view plain, std::string_view saving, std::string_view writing, Logic) {
  s.add(plain, [](T a, T b) { return nonzero<T>(Logic{}(a, b)); });
  s.add_shape(saving, {update_exec<T, Logic, true>, true, 1, {type_of<T>}});
  s.add_shape(writing, {update_exec<T, Logic, false>, true, 1, {type_of<T>}});
}

template <class T>
void add_logic_for_width(ScalarTable& s) {
  add_logic<T>(s, "s_and_b#", "s_and_saveexec_b#", "", [](T a, T b) { return a & b; });
  add_logic<T>(s, "s_or_b#", "s_or_saveexec_b#", "", [](T a, T b) { return a | b; });
  add_logic<T>(s, "s_xor_b#", "s_xor_saveexec_b#", "", [](T a, T b) { return a ^ b; });
  add_logic<T>(s, "s_nand_b#", "s_nand_saveexec_b#", "", [](T a, T b) { return ~(a & b); });
  add_logic<T>(s, "s_nor_b#", "s_nor_saveexec_b#", "", [](T a, T b) { return ~(a | b); });
  add_logic<T>(s, "s_xnor_b#", "s_xnor_saveexec_b#", "", [](T a, T b) { return ~(a ^ b); });
  add_logic<T>(s, "s_andn2_b# s_and_not1_b#", "s_andn2_saveexec_b# s_and_not1_saveexec_b#",
               "s_andn2_wrexec_b# s_and_not1_wrexec_b#", [](T a, T b) { return a & ~b; });
  add_logic<T>(s, "s_orn2_b# s_or_not1_b#", "s_orn2_saveexec_b# s_or_not1_saveexec_b#", "",
               [](T a, T b) { return a | ~b; });
  add_logic<T>(s, "", "s_andn1_saveexec_b# s_and_not0_saveexec_b#", "s_andn1_wrexec_b# s_and_not0_wrexec_b#",
               [](T a, T b) { return ~a & b; });
  add_logic<T>(s, "", "s_orn1_saveexec_b# s_or_not0_saveexec_b#", "", [](T a, T b) { return ~a | b; });
}

// For each group of four bits that has one set, sets `pattern` at `stride` bits for each group below it.
template <class T>
constexpr T mark_quads(T a, T pattern, unsigned stride) {
  T marks = 0;
  for (unsigned quad = 0; quad < width_of<T> / 4; ++quad) {
    marks |= ((a >> (4 * quad)) & 15) != 0 ? pattern << (stride * quad) : 0;
  }
  return marks;
}

template <class T>
void add_for_width(Table& table) {
  using Signed = std::make_signed_t<T>;
  ScalarTable s(table, std::to_string(width_of<T>));
  add_logic_for_width<T>(s);
  s.add("s_mov_b#", [](T a) { return a; });
  s.add("s_cmov_b#", [](T old, T a, bool scc) { return scc ? a : old; }, Form::updates);
  s.add("s_cselect_b#", [](T a, T b, bool scc) { return scc ? a : b; });
  s.add("s_not_b#", [](T a) { return nonzero<T>(~a); });
  s.add("s_lshl_b#", [](T a, u32 n) { return nonzero(shift_left(a, n)); });
  s.add("s_lshr_b#", [](T a, u32 n) { return nonzero(shift_right(a, n)); });
  s.add("s_ashr_i#", [](Signed a, u32 n) { return nonzero(shift_right(a, n)); });
  s.add("s_bfm_b#", [](u32 count, u32 first) { return shift_left<T>(shift_left(T{1}, count) - 1, first); });
  s.add("s_bfe_u#", [](T a, u32 where) { return nonzero(extract(a, where, field(where, 16, 7))); });
  s.add("s_bfe_i#", [](Signed a, u32 where) { return nonzero(extract(a, where, field(where, 16, 7))); });
  s.add("s_brev_b#", [](T a) { return reverse_bits(a); });
  s.add("s_bcnt0_i32_b#", [](T a) { return nonzero(std::popcount<T>(~a)); });
  s.add("s_bcnt1_i32_b#", [](T a) { return nonzero(std::popcount(a)); });
  s.add("s_ff0_i32_b#", [](T a) { return first_one_from_bottom<T>(~a); });
  s.add("s_ff1_i32_b# s_ctz_i32_b#", [](T a) { return first_one_from_bottom(a); });
  s.add("s_flbit_i32_b# s_clz_i32_u#", [](T a) { return first_one_from_top(a); });
  s.add("s_bitset0_b#", [](T old, u32 n) -> T { return old & ~shift_left(T{1}, n); }, Form::updates);
  s.add("s_bitset1_b#", [](T old, u32 n) -> T { return old | shift_left(T{1}, n); }, Form::updates);
  s.add("s_bitcmp0_b#", [](T a, u32 n) { return (shift_right(a, n) & 1) == 0; });
  s.add("s_bitcmp1_b#", [](T a, u32 n) { return (shift_right(a, n) & 1) != 0; });
  s.add("s_wqm_b#", [](T a) { return nonzero(mark_quads<T>(a, 15, 4)); });
  s.add("s_quadmask_b#", [](T a) { return nonzero(mark_quads<T>(a, 1, 1)); });
}

template <class T>
void add_for_signedness(Table& table) {
  ScalarTable s(table, type_name<T>());
  const auto compare = [&](const std::string& condition, auto meaning) {
    s.add("s_cmp_" + condition + "_#", meaning);
    s.add("s_cmpk_" + condition + "_#", meaning, Form::short_constant);
  };
  compare("eq", [](T a, T b) { return a == b; });
  compare("lg", [](T a, T b) { return a != b; });
  compare("lt", [](T a, T b) { return a < b; });
  compare("le", [](T a, T b) { return a <= b; });
  compare("gt", [](T a, T b) { return a > b; });
  compare("ge", [](T a, T b) { return a >= b; });
  s.add("s_min_#", [](T a, T b) { return Flagged<T>{std::min(a, b), a < b}; });
  s.add("s_max_#", [](T a, T b) { return Flagged<T>{std::max(a, b), a >= b}; });
}

}  // namespace

void add_scalar_arithmetic(Table& table) {
  add_for_width<u32>(table);
  add_for_width<u64>(table);
  add_for_signedness<i32>(table);
  add_for_signedness<u32>(table);

  ScalarTable s(table);
  s.add("s_add_u32 s_add_co_u32", [](u32 a, u32 b) { return with_carry(u64{a} + b); });
  s.add("s_sub_u32 s_sub_co_u32", [](u32 a, u32 b) { return with_carry(u64{a} - b); });
  s.add("s_addc_u32 s_add_co_ci_u32", [](u32 a, u32 b, bool scc) { return with_carry(u64{a} + b + (scc ? 1 : 0)); });
  s.add("s_subb_u32 s_sub_co_ci_u32", [](u32 a, u32 b, bool scc) { return with_carry(u64{a} - b - (scc ? 1 : 0)); });
  s.add("s_add_i32 s_add_co_i32", [](i32 a, i32 b) { return with_overflow(i64{a} + b); });
  s.add("s_sub_i32 s_sub_co_i32", [](i32 a, i32 b) { return with_overflow(i64{a} - b); });
  s.add("s_lshl1_add_u32", [](u32 a, u32 b) { return with_carry((u64{a} << 1) + b); });
  s.add("s_lshl2_add_u32", [](u32 a, u32 b) { return with_carry((u64{a} << 2) + b); });
  s.add("s_lshl3_add_u32", [](u32 a, u32 b) { return with_carry((u64{a} << 3) + b); });
  s.add("s_lshl4_add_u32", [](u32 a, u32 b) { return with_carry((u64{a} << 4) + b); });
  s.add("s_add_nc_u64", [](u64 a, u64 b) { return a + b; });
  s.add("s_sub_nc_u64", [](u64 a, u64 b) { return a - b; });
  s.add("s_mul_u64", [](u64 a, u64 b) { return a * b; });
  s.add("s_mul_i32", [](u32 a, u32 b) { return a * b; });
  s.add("s_mul_hi_u32", [](u32 a, u32 b) -> u32 { return u64{a} * b >> 32; });
  s.add("s_mul_hi_i32", [](i32 a, i32 b) -> i32 { return i64{a} * b >> 32; });
  s.add("s_abs_i32", [](u32 a) { return nonzero(absolute(a)); });
  s.add("s_absdiff_i32", [](u32 a, u32 b) { return nonzero(absolute(a - b)); });
  s.add("s_cmp_eq_u64", [](u64 a, u64 b) { return a == b; });
  s.add("s_cmp_lg_u64", [](u64 a, u64 b) { return a != b; });

  s.add("s_movk_i32", [](i32, i32 k) { return k; }, Form::short_constant);
  s.add("s_cmovk_i32", [](i32 old, i32 k, bool scc) { return scc ? k : old; }, Form::short_constant);
  s.add("s_addk_i32 s_addk_co_i32", [](i32 old, i32 k) { return with_overflow(i64{old} + k); }, Form::short_constant);
  s.add("s_mulk_i32", [](i32 old, i32 k) -> i32 { return i64{old} * k; }, Form::short_constant);

  s.add("s_sext_i32_i8", [](i32 a) { return extract(a, 0, 8); });
  s.add("s_sext_i32_i16", [](i32 a) { return extract(a, 0, 16); });
  s.add("s_flbit_i32 s_cls_i32", [](i32 a) { return first_change_from_sign(a); });
  s.add("s_flbit_i32_i64 s_cls_i32_i64", [](i64 a) { return first_change_from_sign(a); });
  s.add("s_pack_ll_b32_b16", [](u32 a, u32 b) { return pack(a, b); });
  s.add("s_pack_lh_b32_b16", [](u32 a, u32 b) { return pack(a, b >> 16); });
  s.add("s_pack_hl_b32_b16", [](u32 a, u32 b) { return pack(a >> 16, b); });
  s.add("s_pack_hh_b32_b16", [](u32 a, u32 b) { return pack(a >> 16, b >> 16); });
  s.add("s_bitreplicate_b64_b32", [](u32 a) {
    u64 doubled = 0;
    for_each_lane(a, [&](unsigned bit) { doubled |= u64{3} << (2 * bit); });
    return doubled;
  });
}

}  // namespace simulator
