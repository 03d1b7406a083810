// Shuffles in the places where clang would fold them into an instruction that the hardware misreads, or move them.
#pragma once

// NOLINTBEGIN(bugprone-macro-parentheses, misc-definitions-in-headers)
// A name, a type, the value to shuffle, the bits to flip in the lane's number, and what is done with the `moved` value.
#define EACH_OPERAND(X)                                                            \
  X(subtracted, unsigned, x, 1, y - moved)                                         \
  X(subtracted_from_own, unsigned, x, 8, x - moved)                                \
  X(subtracted_wide, unsigned long long, x, 2, x - moved)                          \
  X(shifts_left, unsigned, x % 32, 1, y << moved)                                  \
  X(shifts_right, int, x & 31, 2, y >> moved)                                      \
  X(shifts_wide, unsigned long long, static_cast<unsigned>(x % 64), 1, y << moved) \
  X(narrowed, int, x, 8, static_cast<short>(moved))                                \
  X(clamped, float, x, 1, fminf(fmaxf(moved + 1.0f, 0.0f), 1.0f))                  \
  X(kept_by_first_lane, unsigned, x, 16, threadIdx.x % 32 == 0 ? y / (moved | 1) : y)

#define DEFINE_KERNEL(name, T, value, bits, result)                                 \
  extern "C" __global__ void name(T* out, const T* in) {                            \
    [[maybe_unused]] const T x = in[threadIdx.x], y = in[blockDim.x + threadIdx.x]; \
    const auto moved = __shfl_xor_sync(0xffffffff, value, bits);                    \
    out[threadIdx.x] = result;                                                      \
  }
EACH_OPERAND(DEFINE_KERNEL)
// NOLINTEND(bugprone-macro-parentheses, misc-definitions-in-headers)
