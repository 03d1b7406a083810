// ROCm's and LLVM's own cross-lane code: HIP's shuffles and votes, OCKL's reductions and scans, LLVM's reductions.
#pragma once

#include <algorithm>
#include <array>
#include <numeric>

#include "support.h"

extern "C" __device__ unsigned __ockl_wfred_add_u32(unsigned);
extern "C" __device__ unsigned __ockl_wfscan_add_u32(unsigned, bool inclusive);

namespace waves {

TEST_CASE("HIP shuffles") {
  const std::vector<unsigned long long> values = random_bits<unsigned long long>(block_size);
  const unsigned widest = permute_reach();
  for (unsigned width = 2; width <= widest; width *= 2) {
    for (const unsigned offset : {1U, width / 2, width - 1}) {
      CAPTURE(width, offset);
      using Four = std::array<unsigned long long, 4>;
      const auto shuffled = on_device<Four>(values, [=] __device__(unsigned long long x) {
        return Four{__shfl(x, offset, width), __shfl_up(x, offset, width), __shfl_down(x, offset, width),
                    __shfl_xor(x, offset, width)};
      });
      check_each(shuffled, [&](std::size_t i) {
        const std::size_t place = i % width;
        return Four{values[i - place + offset], values[place >= offset ? i - offset : i],
                    values[place + offset < width ? i + offset : i], values[i ^ offset]};
      });
    }
  }
}

TEST_CASE("HIP votes in divergent code") {
  const std::vector<unsigned> values = random_bits<unsigned>(3 * block_size + 20);
  using Votes = std::array<std::uint64_t, 4>;
  const auto votes = on_device<Votes>(values, [] __device__(unsigned x) {
    if (x % 3 == 0) {
      return Votes{};
    }
    return Votes{__ballot(x % 2 != 0), __any(x % 37 == 0) != 0, __all(x % 41 != 0) != 0, __lane_id()};
  });
  const unsigned width = wave_width();
  check_each(votes, [&](std::size_t i) {
    Votes expected{0, 0, 1, i % width};
    for (std::size_t other = i - i % width; other < values.size() && other / width == i / width; ++other) {
      if (const unsigned x = values[other]; x % 3 != 0) {
        expected[0] |= std::uint64_t{x % 2} << other % width;
        expected[1] |= x % 37 == 0;
        expected[2] &= x % 41 != 0;
      }
    }
    return values[i] % 3 == 0 ? Votes{} : expected;
  });
}

// Unoptimised, OCKL keeps its code for every target, and so does not compile for gfx11.
#ifndef UNOPTIMISED
TEST_CASE("OCKL reductions and scans") {
  const std::vector<unsigned> values = random_bits<unsigned>(2 * block_size);
  using Sums = std::array<unsigned, 3>;
  const auto sums = on_device<Sums>(values, [] __device__(unsigned x) {
    return Sums{__ockl_wfred_add_u32(x), __ockl_wfscan_add_u32(x, true), __ockl_wfscan_add_u32(x, false)};
  });
  const unsigned width = wave_width();
  check_each(sums, [&](std::size_t i) {
    const unsigned* first = &values[i - i % width];
    const unsigned before = std::accumulate(first, &values[i], 0U);
    return Sums{std::accumulate(first, first + width, 0U), before + values[i], before};
  });
}
#endif

__device__ unsigned wave_maximum(unsigned, int strategy) __asm("llvm.amdgcn.wave.reduce.umax.i32");

TEST_CASE("LLVM wave reduction") {
  const std::vector<unsigned> values = random_bits<unsigned>(2 * block_size);
  const auto maxima = on_device<unsigned>(values, [] __device__(unsigned x) { return x % 2 ? wave_maximum(x, 0) : 0; });
  const unsigned width = wave_width();
  check_each(maxima, [&](std::size_t i) {
    const unsigned* first = &values[i - i % width];
    return values[i] % 2 *
           std::accumulate(first, first + width, 0U, [](unsigned a, unsigned x) { return std::max(a, x % 2 * x); });
  });
}

}  // namespace waves
