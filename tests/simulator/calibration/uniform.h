// Arithmetic on values that a whole wave shares, against the same source on the host. The compiler gives it to the
// scalar unit, which has floats from RDNA 3.5 on, and 64-bit products and narrow loads from RDNA 4 on.
#pragma once

#include "maths.h"
#include "support.h"

namespace uniform {

template <class Function, class In>
__global__ void apply_by_block(Function function, const In* __restrict__ inputs, std::uint64_t* __restrict__ outputs) {
  outputs[blockIdx.x] = function(inputs[blockIdx.x]);
}

template <class In, class Function>
void check_by_block(const std::vector<In>& inputs, Function function) {
  const DeviceArray<In> in(inputs);
  const DeviceArray<std::uint64_t> out(inputs.size());
  apply_by_block<<<inputs.size(), 1>>>(function, in.data(), out.data());
  check_each(out.values(), [&](std::size_t i) { return function(inputs[i]); });
}

template <class... T>
__host__ __device__ std::uint64_t digest_all(T... values) {
  std::uint64_t seen = 0;
  ((seen = digest(seen, values)), ...);
  return seen;
}

template <class T>
__host__ __device__ std::uint64_t float_operations(T a, T b) {
  const T sum = a + b;
  const T difference = a - b;
  const T product = a * b;
  const int order = (a < b ? 1 : 0) + (a == b ? 2 : 0) + (a >= b ? 4 : 0) + (__builtin_isunordered(a, b) ? 8 : 0);
  return digest_all(sum, difference, product, order, __builtin_elementwise_floor(a), __builtin_elementwise_ceil(a),
                    __builtin_elementwise_trunc(b), __builtin_elementwise_roundeven(b));
}

TEST_CASE("uniform floats") {
  check_by_block(maths::operands<float>(500), [](maths::Two<float> in) {
    const auto [a, b] = in;
    const int whole = __builtin_fabsf(a) < 0x1p31F ? static_cast<int>(a) : 0;
    return digest_all(float_operations(a, b), __builtin_fmaf(a, b, a), __builtin_fmaf(a, b, 1.25F),
                      __builtin_fmaf(a, 3.5F, b), whole, static_cast<_Float16>(b), static_cast<float>(bit_cast<int>(a)),
                      static_cast<float>(bit_cast<unsigned>(b)), a / b, __builtin_elementwise_sqrt(a));
  });
  check_by_block(random_bits<maths::Two<_Float16>>(500), [](maths::Two<_Float16> in) {
    return digest_all(float_operations(in[0], in[1]), static_cast<float>(in[0]), static_cast<float>(in[1]));
  });
}

TEST_CASE("uniform integers") {
  check_by_block(random_bits<maths::Two<std::uint64_t>>(300),
                 [](maths::Two<std::uint64_t> in) { return digest_all(in[0] + in[1], in[0] - in[1], in[0] * in[1]); });
  const auto widen = [](auto x) { return static_cast<std::uint64_t>(x * 3); };
  check_by_block(random_bits<std::int8_t>(101), widen);
  check_by_block(random_bits<std::uint8_t>(101), widen);
  check_by_block(random_bits<std::int16_t>(101), widen);
  check_by_block(random_bits<std::uint16_t>(101), widen);
  check_by_block(random_bits<std::array<unsigned, 3>>(101),
                 [](std::array<unsigned, 3> in) { return digest_all(in[0], in[1], in[2]); });
}

}  // namespace uniform
