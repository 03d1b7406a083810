// See operands.h.
#include "operands.h"

#include "support/device_buffer.h"

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CHECK_KERNEL(name, T, value, bits, result)                                     \
  SECTION(#name) {                                                                     \
    std::vector<T> in(2 * threads), expected(threads);                                 \
    for (unsigned i = 0; i < in.size(); ++i)                                           \
      in[i] = std::is_floating_point_v<T> ? static_cast<T>(i * 7 % 64 / 32.0 - 1.5)    \
                                          : static_cast<T>(i * 0x9e3779b97f4a7c15ull); \
    for (uint3 threadIdx{}; threadIdx.x < threads; ++threadIdx.x) {                    \
      const auto moved = [](T x) { return value; }(in[threadIdx.x ^ bits]);            \
      [[maybe_unused]] const T x = in[threadIdx.x], y = in[threads + threadIdx.x];     \
      expected[threadIdx.x] = result;                                                  \
    }                                                                                  \
    const DeviceBuffer<T> input(in), out(threads);                                     \
    name<<<1, threads>>>(out.data(), input.data());                                    \
    CHECK(out.read() == expected);                                                     \
  }
// NOLINTEND(bugprone-macro-parentheses)

TEST_CASE("a shuffled value may be any operand") {
  constexpr unsigned threads = 96;
  EACH_OPERAND(CHECK_KERNEL)
}
