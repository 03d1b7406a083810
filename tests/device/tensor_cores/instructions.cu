// Every shape and type of mma.sync. model.cpp checks what they give.
#include <cuda_runtime.h>

#include "products.h"

namespace {

template <class Word>
struct Registers {
  Word at[kRegisters];
};

template <class Word, bool Accumulates, class Multiply>
__device__ __forceinline__ void run(const Operands& given, Multiply multiply) {
  const unsigned place = threadIdx.x / 32 * kSlotBytes + threadIdx.x % 32 * sizeof(Registers<Word>);
  const auto load = [&](const unsigned char* slots) {
    return *reinterpret_cast<const Registers<Word>*>(slots + place);
  };
  const Registers<Word> a = load(given.a), b = load(given.b), c = load(given.c);
  Registers<Word> d = Accumulates ? c : Registers<Word>{};
#pragma unroll 1
  for (unsigned round = given.rounds[threadIdx.x / 32]; round > 0; --round) {
    const Registers<Word> addend = Accumulates ? d : c;
    multiply(d.at, a.at, b.at, addend.at);
  }
  *reinterpret_cast<Registers<Word>*>(given.d + place) = d;
}

// Every statement has the same operands, and its text names as many as it needs.
#define D2 " {%0,%1},"
#define D4 " {%0,%1,%2,%3},"
#define D8 " {%0,%1,%2,%3,%4,%5,%6,%7},"
#define A1 " {%8},"
#define A2 " {%8,%9},"
#define A4 " {%8,%9,%10,%11},"
#define A8 " {%8,%9,%10,%11,%12,%13,%14,%15},"
#define B1 " {%16},"
#define B2 " {%16,%17},"
#define B4 " {%16,%17,%18,%19},"
#define C2 " {%20,%21};"
#define C4 " {%20,%21,%22,%23};"
#define C8 " {%20,%21,%22,%23,%24,%25,%26,%27};"
// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types, names and pieces of text
#define FOUR(kind, x, i) kind(x[i]), kind(x[i + 1]), kind(x[i + 2]), kind(x[i + 3])
#define EIGHT(kind, x) FOUR(kind, x, 0), FOUR(kind, x, 4)
#define WORD_r unsigned
#define WORD_d double

#define SPELLING(m_, n_, k_, modifiers, D, A, B, C) \
  "mma.sync.aligned.m" #m_ "n" #n_ "k" #k_ modifiers "." #D "." #A "." #B "." #C

#define KERNEL(id, layout, order, mode, kind, registers, m_, n_, k_, modifiers, D, A, B, C)         \
  __global__ void id(Operands given) {                                                              \
    using Word = WORD_##kind;                                                                       \
    run<Word, Type::C == Type::D>(given, [](Word* d, const Word* a, const Word* b, const Word* c) { \
      asm volatile(SPELLING(m_, n_, k_, modifiers, D, A, B, C) registers                            \
                   : EIGHT("+" #kind, d)                                                            \
                   : EIGHT(#kind, a), FOUR(#kind, b, 0), EIGHT(#kind, c));                          \
    });                                                                                             \
  }
#define ROW(id, layout, order, mode, kind, registers, m_, n_, k_, modifiers, D, A, B, C) \
  {SPELLING(m_, n_, k_, modifiers, D, A, B, C),                                          \
   id,                                                                                   \
   Layout::layout,                                                                       \
   m_,                                                                                   \
   n_,                                                                                   \
   k_,                                                                                   \
   Type::D,                                                                              \
   Type::A,                                                                              \
   Type::B,                                                                              \
   Type::C,                                                                              \
   Mode::mode,                                                                           \
   {order}},
// NOLINTEND(bugprone-macro-parentheses)

// clang-format off
#define PRODUCTS(X) \
  X(volta_rc, quad_pairs, kColumnsOfB, plain, r, D8 A2 B2 C8, 8, 8, 4, ".row.col", f32, f16, f16, f32) \
  X(volta_cr, quad_pairs, kColumnsOfA, plain, r, D8 A2 B2 C4, 8, 8, 4, ".col.row", f32, f16, f16, f16) \
  X(volta_rr, quad_pairs, 0, plain, r, D4 A2 B2 C4, 8, 8, 4, ".row.row", f16, f16, f16, f16) \
  X(volta_cc, quad_pairs, kColumnsOfA | kColumnsOfB, plain, r, D8 A2 B2 C8, 8, 8, 4, ".col.col", f32, f16, f16, f32) \
  X(f16_8, quads, 0, plain, r, D2 A2 B1 C2, 16, 8, 8, ".row.col", f16, f16, f16, f16) \
  X(f16_16, quads, 0, plain, r, D2 A4 B2 C2, 16, 8, 16, ".row.col", f16, f16, f16, f16) \
  X(f32_8, quads, 0, plain, r, D4 A2 B1 C4, 16, 8, 8, ".row.col", f32, f16, f16, f32) \
  X(f32_16, quads, 0, plain, r, D4 A4 B2 C4, 16, 8, 16, ".row.col", f32, f16, f16, f32) \
  X(bf16_8, quads, 0, plain, r, D4 A2 B1 C4, 16, 8, 8, ".row.col", f32, bf16, bf16, f32) \
  X(bf16_16, quads, 0, plain, r, D4 A4 B2 C4, 16, 8, 16, ".row.col", f32, bf16, bf16, f32) \
  X(tf32_4, quads, 0, plain, r, D4 A2 B1 C4, 16, 8, 4, ".row.col", f32, tf32, tf32, f32) \
  X(tf32_8, quads, 0, plain, r, D4 A4 B2 C4, 16, 8, 8, ".row.col", f32, tf32, tf32, f32) \
  X(fp8_16, quads, 0, plain, r, D4 A2 B1 C4, 16, 8, 16, ".row.col", f32, e5m2, e4m3, f32) \
  X(fp8_32, quads, 0, plain, r, D4 A4 B2 C4, 16, 8, 32, ".row.col", f32, e4m3, e4m3, f32) \
  X(fp8_f16_16, quads, 0, plain, r, D2 A2 B1 C2, 16, 8, 16, ".row.col", f16, e4m3, e5m2, f16) \
  X(fp8_f16_32, quads, 0, plain, r, D2 A4 B2 C2, 16, 8, 32, ".row.col", f16, e5m2, e5m2, f16) \
  X(small_ss, quads, 0, plain, r, D2 A1 B1 C2, 8, 8, 16, ".row.col", s32, s8, s8, s32) \
  X(small_su, quads, 0, saturating, r, D2 A1 B1 C2, 8, 8, 16, ".row.col.satfinite", s32, s8, u8, s32) \
  X(us_16, quads, 0, plain, r, D4 A2 B1 C4, 16, 8, 16, ".row.col", s32, u8, s8, s32) \
  X(uu_16, quads, 0, saturating, r, D4 A2 B1 C4, 16, 8, 16, ".row.col.satfinite", s32, u8, u8, s32) \
  X(su_32, quads, 0, plain, r, D4 A4 B2 C4, 16, 8, 32, ".row.col", s32, s8, u8, s32) \
  X(ss_32, quads, 0, saturating, r, D4 A4 B2 C4, 16, 8, 32, ".row.col.satfinite", s32, s8, s8, s32) \
  X(small_f64, quads, 0, plain, d, D2 A1 B1 C2, 8, 8, 4, ".row.col", f64, f64, f64, f64) \
  X(small_rz, quads, 0, towards_zero, d, D2 A1 B1 C2, 8, 8, 4, ".row.col.rz", f64, f64, f64, f64) \
  X(small_rm, quads, 0, downwards, d, D2 A1 B1 C2, 8, 8, 4, ".row.col.rm", f64, f64, f64, f64) \
  X(f64_4, quads, 0, upwards, d, D4 A2 B1 C4, 16, 8, 4, ".row.col.rp", f64, f64, f64, f64) \
  X(f64_8, quads, 0, plain, d, D4 A4 B2 C4, 16, 8, 8, ".row.col.rn", f64, f64, f64, f64) \
  X(f64_16, quads, 0, plain, d, D4 A8 B4 C4, 16, 8, 16, ".row.col", f64, f64, f64, f64)
// clang-format on

PRODUCTS(KERNEL)

}  // namespace

std::vector<Product> instruction_products() { return {PRODUCTS(ROW)}; }
