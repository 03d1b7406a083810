// Dot products of the fields of two registers, added to a third.
#include "instructions/floats.h"
#include "instructions/vector_table.h"

namespace simulator {
namespace {

// A and B are i32 or u32, and give the signedness of the fields.
template <unsigned Width, class A, class B>
constexpr i64 dot(A a, B b) {
  i64 sum = 0;
  for (unsigned at = 0; at < 32; at += Width) {
    sum += i64{extract(a, at, Width)} * extract(b, at, Width);
  }
  return sum;
}

template <unsigned Width, class A, class B>
LaneLoop mixed_sign_loop(bool clamps) {
  return clamps ? operation([](A a, B b, i32 c) { return saturate<i32>(dot<Width>(a, b) + c); }).loop
                : operation([](A a, B b, i32 c) { return static_cast<i32>(dot<Width>(a, b) + c); }).loop;
}

// In the iu forms, neg_lo marks the sources that are signed.
template <unsigned Width>
void add_mixed_sign(Table& table, std::string_view name) {
  constexpr auto choose_loop = [](Statement& statement, Instruction& instruction) {
    constexpr LaneLoop (*loops[2][2])(bool) = {{mixed_sign_loop<Width, u32, u32>, mixed_sign_loop<Width, u32, i32>},
                                               {mixed_sign_loop<Width, i32, u32>, mixed_sign_loop<Width, i32, i32>}};
    const std::vector<unsigned> is_signed = statement.take_list("neg_lo");
    const bool clamps = instruction.loop != nullptr;
    instruction.loop = loops[entry(is_signed, 0)][entry(is_signed, 1)](clamps);
  };
  // With no loop of its own, the instruction holds one before `choose_loop` only if it has the clamp modifier.
  const Operation shape{nullptr, type_of<i32>, true, false, 3, {type_of<u32>, type_of<u32>, type_of<i32>}};
  VectorTable(table).add_operation(name, shape,
                                   {.clamped = mixed_sign_loop<Width, u32, u32>(true), .adjust = choose_loop});
}

// The first two sources are pairs of halves, which neg_lo and neg_hi negate one by one.
void take_half_pairs(Statement& statement, Instruction& instruction) {
  const std::vector<unsigned> low = statement.take_list("neg_lo");
  const std::vector<unsigned> high = statement.take_list("neg_hi");
  for (unsigned i = 0; i < 2; ++i) {
    Operand& source = instruction.sources[i];
    source.negated ^= entry(low, i) << 15 | entry(high, i) << 31;
    if (source.spelling == Operand::Spelling::real) {
      throw Unsupported("an inline floating-point constant as a pair of halves");
    }
  }
  instruction.sources[2].negated ^= entry(low, 2) << 31;
  instruction.sources[2].absolute |= entry(high, 2) != 0;
}

f64 dot_of_halves(u32 a, u32 b) { return f64{half_at(a, 0)} * half_at(b, 0) + f64{half_at(a, 1)} * half_at(b, 1); }

f64 dot_of_bfloats(u32 a, u32 b) {
  return f64{bfloat_at(a, 0)} * bfloat_at(b, 0) + f64{bfloat_at(a, 1)} * bfloat_at(b, 1);
}

}  // namespace

void add_dot_products(Table& table) {
  VectorTable v(table);
  v.add_saturating<i32>("v_dot2_i32_i16", [](i32 a, i32 b, i32 c) { return dot<16>(a, b) + c; },
                        {.accumulating = "v_dot2c_i32_i16"});
  v.add_saturating<i32>("v_dot4_i32_i8", [](i32 a, i32 b, i32 c) { return dot<8>(a, b) + c; },
                        {.accumulating = "v_dot4c_i32_i8"});
  v.add_saturating<i32>("v_dot8_i32_i4", [](i32 a, i32 b, i32 c) { return dot<4>(a, b) + c; },
                        {.accumulating = "v_dot8c_i32_i4"});
  v.add_saturating<u32>("v_dot2_u32_u16", [](u32 a, u32 b, u32 c) { return dot<16>(a, b) + c; });
  v.add_saturating<u32>("v_dot4_u32_u8", [](u32 a, u32 b, u32 c) { return dot<8>(a, b) + c; });
  v.add_saturating<u32>("v_dot8_u32_u4", [](u32 a, u32 b, u32 c) { return dot<4>(a, b) + c; });
  add_mixed_sign<8>(table, "v_dot4_i32_iu8");
  add_mixed_sign<4>(table, "v_dot8_i32_iu4");

  constexpr Traits pairs{.adjust = take_half_pairs};
  v.add("v_dot2_f32_f16", [](u32 a, u32 b, f32 c) { return static_cast<f32>(dot_of_halves(a, b) + c); },
        {.accumulating = "v_dot2c_f32_f16 v_dot2acc_f32_f16", .adjust = take_half_pairs});
  v.add("v_dot2_f32_bf16", [](u32 a, u32 b, f32 c) { return static_cast<f32>(dot_of_bfloats(a, b) + c); },
        {.accumulating = "v_dot2c_f32_bf16 v_dot2acc_f32_bf16", .adjust = take_half_pairs});
  v.add("v_dot2_f16_f16", [](u32 a, u32 b, f16 c) { return static_cast<f16>(dot_of_halves(a, b) + f64{c}); }, pairs);
  v.add(
      "v_dot2_bf16_bf16", [](u32 a, u32 b, u16 c) { return to_bfloat(dot_of_bfloats(a, b) + bfloat_at(c, 0)); }, pairs);
}

}  // namespace simulator
