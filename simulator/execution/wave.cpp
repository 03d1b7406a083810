#include "execution/wave.h"

namespace simulator {
namespace {

constexpr std::array<u32, 32> lane_bit = [] {
  std::array<u32, 32> bits{};
  for (unsigned lane = 0; lane < 32; ++lane) {
    bits[lane] = 1U << lane;
  }
  return bits;
}();

void blend(u32* __restrict to, const u32* __restrict from, u32 mask) {
  if (mask == ~0U) {
    std::memcpy(to, from, 32 * sizeof(u32));
    return;
  }
  for (unsigned lane = 0; lane < 32; ++lane) {
    const u32 chosen = (mask & lane_bit[lane]) != 0 ? ~0U : 0;
    to[lane] = (from[lane] & chosen) | (to[lane] & ~chosen);
  }
}

}  // namespace

void expand_mask(Row& to, u64 mask, unsigned lanes) {
  for (std::size_t first = 0; first < lanes; first += 32) {
    const u32 half = mask >> first;
    for (std::size_t lane = 0; lane < 32; ++lane) {
      to[first + lane] = (half & lane_bit[lane]) != 0 ? ~0U : 0;
    }
  }
}

u64 compress_mask(const Row& from, unsigned lanes) {
  u64 mask = 0;
  for (std::size_t first = 0; first < lanes; first += 32) {
    u32 half = 0;
#pragma GCC unroll 1
    for (std::size_t lane = 0; lane < 32; ++lane) {
      half |= from[first + lane] & lane_bit[lane];
    }
    mask |= u64{half} << first;
  }
  return mask;
}

void copy_lanes(Row& to, const Row& from, u64 mask, unsigned lanes) {
  blend(to.data(), from.data(), mask);
  if (lanes > 32) {
    blend(to.data() + 32, from.data() + 32, mask >> 32);
  }
}

}  // namespace simulator
