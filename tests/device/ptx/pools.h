// The operands of the generated kernels. The first two slots of the first 1,024 threads hold every pair of 32 edge
// values, and the rest are seeded.
#pragma once

#include <cstring>
#include <iterator>
#include <random>
#include <vector>

#include "forms.h"

class Pools {
 public:
  static std::vector<Word> make() {
    Pools pools;
    std::vector<Word> all;
    for (int pool = 0; pool < static_cast<int>(Pool::end); ++pool) {
      for (unsigned slot = 0; slot < kSlots; ++slot) {
        for (unsigned thread = 0; thread < kThreads; ++thread) {
          all.push_back(pools.operand(static_cast<Pool>(pool), slot, thread));
        }
      }
    }
    return all;
  }

 private:
  static constexpr unsigned kEdges = 32;

  Word below(Word bound) { return random_() % bound; }

  Word integer(unsigned bits, unsigned edge) {
    const Word top = Word{1} << (bits - 1), all = 2 * top - 1, half = Word{1} << bits / 2;
    const Word edges[kEdges] = {0,       1,       2,        7,        8,           15,         16,         31,
                                32,      33,      127,      128,      255,         256,        0x7fff,     0x8000,
                                half,    half - 1, top - 1, top,      top + 1,     all,        all - 1,    all - 127,
                                all - 128, all - 0x8000, 0x7fffffff, 0x80000000, 0x807f80ff, 0x00ff7f80, 0x7fffff, 0x800000};
    if (edge < kEdges) return edges[edge] & all;
    // Some are short, and some end in zeros, which makes ties for the conversions.
    const Word kind = below(4), places = below(bits), word = random_() & all;
    return (kind == 0 ? word >> places : kind == 1 ? ~(word >> places) : kind == 2 ? word >> places << places : word) & all;
  }

  Word real(int exponent_bits, int fraction_bits, unsigned edge) {
    const int bias = (1 << (exponent_bits - 1)) - 1;
    const Word unit = Word{1} << fraction_bits, infinity = (2 * bias + 1) * unit, one = bias * unit;
    const Word sign = infinity + unit;
    const Word edges[kEdges / 2] = {0,       1,   unit - 1, unit,           unit + 1,   one - unit,      one - 1,      one,
                                    one + 1, one + unit / 2, one + unit + unit / 4, infinity - unit, infinity - 1, infinity, infinity + 1, infinity + unit / 2};
    if (edge < kEdges) return edges[edge / 2] | edge % 2 * sign;
    // The powers of two at which some format or integer type ends.
    constexpr int kLimits[] = {-150, -134, -127, -127, -127, -64, -25, -17, -15, -10, -7, 7, 8, 15, 23, 31, 52, 63, 127};
    const Word kind = below(4), ones = below(4), places = below(fraction_bits + 1);
    int power = static_cast<int>(kind < 2 ? below(8) - 3 : below(2 * bias + 1) - bias);
    if (kind == 2) {
      const int limit = kLimits[below(std::size(kLimits))];
      if (limit >= -bias && limit <= bias) power = limit + static_cast<int>(below(2));
    }
    const Word fraction = (ones == 0 ? unit - 1 : below(unit)) >> (ones == 1 ? 0 : places) << (ones == 1 ? 0 : places);
    return below(2) * sign | (power + bias) * unit | fraction;
  }

  Word pair(int exponent_bits, unsigned edge) {
    const Word low = real(exponent_bits, 15 - exponent_bits, edge);
    return low | real(exponent_bits, 15 - exponent_bits, below(4 * kEdges)) << 16;
  }

  Word angle() {
    const float value = static_cast<float>(static_cast<int>(below(6283001)) - 3141500) / 1e6f;
    unsigned bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
  }

  Word operand(Pool pool, unsigned slot, unsigned thread) {
    const bool paired = thread < kEdges * kEdges;
    const unsigned edge = !paired ? below(8 * kEdges) : slot == 0 ? thread % kEdges : slot == 1 ? thread / kEdges : below(kEdges);
    switch (pool) {
      case Pool::i16: return integer(16, edge);
      case Pool::i32: return integer(32, edge);
      case Pool::i64: return integer(64, edge);
      case Pool::f16: return pair(5, edge);
      case Pool::bf16: return pair(8, edge);
      case Pool::f32: return real(8, 23, edge);
      case Pool::f64: return real(11, 52, edge);
      case Pool::count: return below(4) == 0 ? integer(32, edge) : below(70);
      case Pool::angle: return angle();
      // The last blocks, and some warps before them, agree.
      default: return thread >= kThreads - 2 * kBlock ? thread / kBlock % 2 : thread / 32 % 8 < 2 ? thread / 32 % 2 : below(2);
    }
  }

  std::mt19937_64 random_{20};
};
