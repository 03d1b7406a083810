// Matrix products, D = A * B + C, which take their operands from the registers of a whole wave and ignore EXEC: CDNA's
// MFMA with one block, and RDNA 3's WMMA. Products are added one by one, in the order of k.
#include <cmath>

#include "instructions/floats.h"
#include "instructions/vector_table.h"
#include "target.h"

namespace simulator {
namespace {

enum class Element : u8 { half, bfloat, single, twice };

template <Element E>
using Sum = std::conditional_t<E == Element::twice, f64, f32>;

// The nth element of a lane's part of a matrix.
template <Element E>
Sum<E> element(const Row* rows, unsigned lane, unsigned n) {
  if constexpr (E == Element::half) {
    return half_at(rows[n / 2][lane], n % 2);
  } else if constexpr (E == Element::bfloat) {
    return bfloat_at(rows[n / 2][lane], n % 2);
  } else {
    return get_lane<Sum<E>>(rows + n * sizeof(Sum<E>) / 4, lane);
  }
}

// The matrices are Size by Depth, and Depth by Size. Lanes form groups of Size, in which a lane holds a row of A and a
// column of B, C and D. MFMA shares k out among the groups; with WMMA each group has all of it. Where C and
// D are halves, each element has the low half of a register, and the high half is kept.
template <Element E, unsigned Size, unsigned Depth, bool IsWmma, bool GivesHalves>
void multiply(Wave& wave, const Instruction& instruction) {
  using T = Sum<E>;
  constexpr std::size_t words = sizeof(T) / 4;
  // How many neighbouring rows of the result a lane holds before the next group's turn.
  constexpr unsigned run = IsWmma || E == Element::twice ? 1 : 4;
  const unsigned groups = wave.lanes / Size;
  const unsigned share = IsWmma ? Depth : Depth / groups;
  T factors[2][Size][Depth];
  for (unsigned side = 0; side < 2; ++side) {
    for (unsigned at = 0; at < Size * Depth; ++at) {
      const unsigned k = at / Size;
      factors[side][at % Size][k] =
          element<E>(&wave.v[instruction.sources[side].index], k / share * Size + at % Size, k % share);
    }
  }
  const Operand& addend = instruction.sources[2];
  std::array<Row, 16> result;
  for (unsigned n = 0; n < Size / groups; ++n) {
    for (unsigned lane = 0; lane < wave.lanes; ++lane) {
      const unsigned row = (n / run * groups + lane / Size) * run + n % run;
      T sum = addend.kind == Operand::Kind::vector ? get_lane<T>(&wave.v[addend.index + n * words], lane)
                                                   : wave.read<T>(addend);
      if constexpr (GivesHalves) sum = half_at(to_bits(sum), 0);
      for (unsigned k = 0; k < Depth; ++k) {
        sum = std::fma(factors[0][row][k], factors[1][lane % Size][k], sum);
      }
      if constexpr (GivesHalves) {
        result[n][lane] =
            (wave.v[instruction.destination.index + n][lane] & 0xffff0000) | to_bits(static_cast<f16>(sum));
      } else {
        set_lane(&result[n * words], lane, sum);
      }
    }
  }
  for (std::size_t n = 0; n < Size / groups * words; ++n) {
    copy_lanes(wave.v[instruction.destination.index + n], result[n], wave.all_lanes(), wave.lanes);
  }
}

template <Element E, unsigned Size, unsigned Depth, bool IsWmma = false, bool GivesHalves = false>
void add(Table& table, std::string_view names) {
  table.add(names, [](Statement& statement, Instruction& instruction) {
    instruction.run = multiply<E, Size, Depth, IsWmma, GivesHalves>;
    instruction.destination = take_plain_operand(statement);
    for (unsigned i = 0; i < 3; ++i) {
      instruction.sources[i] = take_plain_operand(statement, GivesHalves ? type_of<f16> : type_of<Sum<E>>);
    }
  });
}

}  // namespace

void add_matrices(Table& table) {
  add<Element::single, 16, 4>(table, "v_mfma_f32_16x16x4_f32 v_mfma_f32_16x16x4f32");
  add<Element::single, 32, 2>(table, "v_mfma_f32_32x32x2_f32 v_mfma_f32_32x32x2f32");
  add<Element::twice, 16, 4>(table, "v_mfma_f64_16x16x4_f64 v_mfma_f64_16x16x4f64");
  add<Element::half, 16, 16>(table, "v_mfma_f32_16x16x16_f16 v_mfma_f32_16x16x16f16");
  add<Element::half, 32, 8>(table, "v_mfma_f32_32x32x8_f16 v_mfma_f32_32x32x8f16");
  add<Element::bfloat, 16, 16>(table, "v_mfma_f32_16x16x16_bf16 v_mfma_f32_16x16x16bf16_1k");
  add<Element::bfloat, 32, 8>(table, "v_mfma_f32_32x32x8_bf16 v_mfma_f32_32x32x8bf16_1k");
  // gfx12 has these mnemonics too, with another layout.
  if (target().wmma_repeats_factors) {
    add<Element::half, 16, 16, true>(table, "v_wmma_f32_16x16x16_f16");
    add<Element::half, 16, 16, true, true>(table, "v_wmma_f16_16x16x16_f16");
    add<Element::bfloat, 16, 16, true>(table, "v_wmma_f32_16x16x16_bf16");
  }
}

}  // namespace simulator
