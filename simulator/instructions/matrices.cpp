// Matrix products, D = A * B + C: CDNA's MFMA and RDNA's WMMA. They ignore EXEC, so they read and write the registers
// of every lane. Products are added one by one, in the order of k. docs/simulator.md gives the source of each layout.
#include <cmath>

#include "execution/fault.h"
#include "instructions/floats.h"
#include "instructions/vector_table.h"
#include "target.h"

namespace simulator {
namespace {

enum class Element : u8 { half, bfloat, single, twice, byte };
enum class Family : u8 { mfma, wmma_repeated, wmma_shared };

// Integer sums wrap around.
template <Element E>
using Sum = std::conditional_t<E == Element::twice, f64, std::conditional_t<E == Element::byte, u32, f32>>;

// The nth item of a lane.
struct Place {
  unsigned lane;
  unsigned item;
};

// Each of `blocks` products is of a matrix of `size` by `depth`, and one of `depth` by `size`. A lane always holds a
// part of one row of A, and of one column of B, C and D.
struct Shape {
  Family family;
  Element element;
  unsigned size;
  unsigned depth;
  unsigned blocks = 1;
  // Each element of C and D has the low half of a register, and the high half is kept.
  bool gives_halves = false;

  // Where element k of a row of A, or of a column of B, lies. `reader` is the lane that gets the sum.
  constexpr Place factor(unsigned block, unsigned line, unsigned k, unsigned reader) const {
    if (family == Family::wmma_repeated) return {reader / size * size + line, k};
    const unsigned groups = (family == Family::mfma ? 64 : 32) / (size * blocks);
    const unsigned run = family == Family::wmma_shared && element != Element::byte ? 4 : depth / groups;
    return {line + size * (block + blocks * (k / run % groups)), k / run / groups * run + k % run};
  }

  // The row of the result that is at a place.
  constexpr unsigned row(Place place, unsigned lanes) const {
    const unsigned groups = lanes / (size * blocks);
    // How many neighbouring rows a lane holds before the next group's turn.
    const unsigned run = family == Family::wmma_shared                                  ? 8
                         : family == Family::wmma_repeated || element == Element::twice ? 1
                                                                                        : 4;
    return (place.item / run * groups + place.lane / size % groups) * run + place.item % run;
  }
};

template <Element E>
Sum<E> element(const Wave& wave, const Operand& source, Place place) {
  const Row* const rows = &wave.v[source.index];
  if constexpr (E == Element::half) {
    return half_at(rows[place.item / 2][place.lane] ^ source.negated, place.item % 2);
  } else if constexpr (E == Element::bfloat) {
    return bfloat_at(rows[place.item / 2][place.lane] ^ source.negated, place.item % 2);
  } else if constexpr (E == Element::byte) {
    const u32 bits = rows[place.item / 4][place.lane] >> place.item % 4 * 8 & 0xff;
    return source.type.is_signed ? (bits ^ 0x80) - 0x80 : bits;
  } else {
    return get_lane<Sum<E>>(rows + place.item * sizeof(Sum<E>) / 4, place.lane);
  }
}

template <Element E>
Sum<E> add_product(Sum<E> a, Sum<E> b, Sum<E> sum, bool flushes) {
  if constexpr (E == Element::byte) {
    return a * b + sum;
  } else {
    if (!flushes) return std::fma(a, b, sum);
    constexpr Sum<E> least_normal = E == Element::half ? 0x1p-14 : 0x1p-126;
    const auto flushed = [](Sum<E> x) { return std::abs(x) < least_normal ? std::copysign(Sum<E>{}, x) : x; };
    return flush_denormal(std::fma(flushed(a), flushed(b), flush_denormal(sum)));
  }
}

// CBSZ and ABID: in each run of 2^CBSZ blocks, all take A from the one that ABID names.
unsigned block_of_a(const Instruction& instruction, unsigned block) {
  const u64 fields = instruction.sources[3].value;
  return (block & ~low_bits(field(fields, 0, 8))) + field(fields, 8, 8);
}

template <Shape S>
void multiply(Wave& wave, const Instruction& instruction) {
  constexpr Element E = S.element;
  using T = Sum<E>;
  constexpr std::size_t words = sizeof(T) / 4;
  if (S.family == Family::wmma_shared && wave.lanes != 32) fault(wave, "gfx12's WMMA is simulated only on wave32");
  const bool flushes = (E == Element::half || E == Element::bfloat) && target().narrow_mfma_flushes;
  const unsigned items = S.size * S.size * S.blocks / wave.lanes;
  const Operand& addend = instruction.sources[2];
  std::array<Row, 16> result;
  for (unsigned lane = 0; lane < wave.lanes; ++lane) {
    const unsigned block = lane / S.size % S.blocks;
    for (unsigned n = 0; n < items; ++n) {
      const unsigned row = S.row({lane, n}, wave.lanes);
      T sum = addend.kind == Operand::Kind::vector ? get_lane<T>(&wave.v[addend.index + n * words], lane)
                                                   : wave.read<T>(addend);
      if constexpr (S.gives_halves) sum = half_at(to_bits(sum), 0);
      if constexpr (E != Element::byte) {
        if (addend.absolute) sum = std::abs(sum);
        if (addend.negated != 0) sum = -sum;
      }
      [[maybe_unused]] const T start = sum;
      for (unsigned k = 0; k < S.depth; ++k) {
        const T a = element<E>(wave, instruction.sources[0], S.factor(block_of_a(instruction, block), row, k, lane));
        const T b = element<E>(wave, instruction.sources[1], S.factor(block, lane % S.size, k, lane));
        sum = add_product<E>(a, b, sum, flushes);
      }
      if constexpr (E == Element::byte) {
        if (instruction.clamp) sum = saturate<i32>(i64{static_cast<i32>(start)} + static_cast<i32>(sum - start));
      }
      if constexpr (S.gives_halves) {
        result[n][lane] =
            (wave.v[instruction.destination.index + n][lane] & 0xffff0000) | to_bits(static_cast<f16>(sum));
      } else {
        set_lane(&result[n * words], lane, sum);
      }
    }
  }
  for (std::size_t n = 0; n < items * words; ++n) {
    copy_lanes(wave.v[instruction.destination.index + n], result[n], wave.all_lanes(), wave.lanes);
  }
}

// neg_lo and neg_hi negate the low and the high halves of A and B. For C, neg_hi takes the magnitude instead.
void take_signs(Statement& statement, Instruction& instruction) {
  const std::vector<unsigned> low = statement.take_list("neg_lo");
  const std::vector<unsigned> high = statement.take_list("neg_hi");
  for (unsigned i = 0; i < 2; ++i) instruction.sources[i].negated = entry(low, i) << 15 | entry(high, i) << 31;
  instruction.sources[2].negated = entry(low, 2) << 31;
  instruction.sources[2].absolute = entry(high, 2) != 0;
}

template <Shape S>
void add(Table& table, std::string_view names) {
  table.add(names, [](Statement& statement, Instruction& instruction) {
    instruction.run = multiply<S>;
    instruction.destination = take_plain_operand(statement);
    for (unsigned i = 0; i < 3; ++i) {
      instruction.sources[i] = take_plain_operand(statement, S.gives_halves ? type_of<f16> : type_of<Sum<S.element>>);
    }
    if (S.element == Element::byte) {
      // MFMA's bytes are signed. With WMMA, neg_lo marks the sources that are.
      const auto marks = S.family == Family::mfma ? std::vector<unsigned>{1, 1} : statement.take_list("neg_lo");
      for (unsigned i = 0; i < 2; ++i) instruction.sources[i].type.is_signed = entry(marks, i) != 0;
      instruction.clamp = S.family != Family::mfma && statement.take_flag("clamp");
    } else if (S.family != Family::mfma) {
      take_signs(statement, instruction);
    }
    if (S.blocks > 1) {
      const i64 size = statement.take_number("cbsz");
      const i64 source = statement.take_number("abid");
      if (1U << size > S.blocks || source >> size != 0) throw Unsupported("a broadcast that the manual does not allow");
      instruction.sources[3].value = source << 8 | size;
    }
  });
}

template <Family F>
void add_wmma(Table& table) {
  add<Shape{F, Element::half, 16, 16}>(table, "v_wmma_f32_16x16x16_f16");
  add<Shape{F, Element::bfloat, 16, 16}>(table, "v_wmma_f32_16x16x16_bf16");
  add<Shape{F, Element::byte, 16, 16}>(table, "v_wmma_i32_16x16x16_iu8");
}

}  // namespace

void add_matrices(Table& table) {
  using enum Element;
  using enum Family;
  add<Shape{mfma, single, 16, 4}>(table, "v_mfma_f32_16x16x4_f32 v_mfma_f32_16x16x4f32");
  add<Shape{mfma, single, 32, 2}>(table, "v_mfma_f32_32x32x2_f32 v_mfma_f32_32x32x2f32");
  add<Shape{mfma, twice, 16, 4}>(table, "v_mfma_f64_16x16x4_f64 v_mfma_f64_16x16x4f64");
  add<Shape{mfma, half, 16, 16}>(table, "v_mfma_f32_16x16x16_f16 v_mfma_f32_16x16x16f16");
  add<Shape{mfma, half, 32, 8}>(table, "v_mfma_f32_32x32x8_f16 v_mfma_f32_32x32x8f16");
  add<Shape{mfma, bfloat, 16, 16}>(table, "v_mfma_f32_16x16x16_bf16 v_mfma_f32_16x16x16bf16_1k");
  add<Shape{mfma, bfloat, 32, 8}>(table, "v_mfma_f32_32x32x8_bf16 v_mfma_f32_32x32x8bf16_1k");
  add<Shape{mfma, byte, 16, 16}>(table, "v_mfma_i32_16x16x16i8");
  add<Shape{mfma, byte, 32, 8}>(table, "v_mfma_i32_32x32x8i8");
  add<Shape{mfma, byte, 16, 32}>(table, "v_mfma_i32_16x16x32_i8");
  add<Shape{mfma, byte, 32, 16}>(table, "v_mfma_i32_32x32x16_i8");
  add<Shape{mfma, single, 4, 1, 16}>(table, "v_mfma_f32_4x4x1_16b_f32 v_mfma_f32_4x4x1f32");
  add<Shape{mfma, half, 4, 4, 16}>(table, "v_mfma_f32_4x4x4_16b_f16 v_mfma_f32_4x4x4f16");
  add<Shape{mfma, bfloat, 4, 4, 16}>(table, "v_mfma_f32_4x4x4_16b_bf16 v_mfma_f32_4x4x4bf16_1k");
  add<Shape{mfma, byte, 4, 4, 16}>(table, "v_mfma_i32_4x4x4_16b_i8 v_mfma_i32_4x4x4i8");
  // gfx11 and gfx12 have the same mnemonics, with different layouts.
  if (target().wmma_repeats_factors) {
    add_wmma<wmma_repeated>(table);
    add<Shape{wmma_repeated, half, 16, 16, 1, true}>(table, "v_wmma_f16_16x16x16_f16");
  } else {
    add_wmma<wmma_shared>(table);
  }
}

}  // namespace simulator
