// libcu++'s value types, at run time. The same function runs on the host and on the device.
#pragma once

#include "every_libcudacxx_name.h"

// Gives the line of the first condition that is false, or 0. `one` is 1, unknown to the compiler.
#define EXPECT(...) \
  if (!(__VA_ARGS__)) return __LINE__

struct Point {
  __host__ __device__ int sum() const { return x + y; }
  int x, y;
};

__host__ __device__ inline int first_false_of_tuples(int one) {
  namespace cs = cuda::std;
  cs::tuple<int, float> tuple(one, 2.5f);
  tuple = cs::make_tuple(one + 2, 4);
  auto [whole, fraction] = tuple;
  EXPECT(whole == 3 && fraction == 4 && cs::get<float>(tuple) == 4);
  cs::tie(whole, cs::ignore) = cs::make_pair(7 * one, 'x');
  cs::tie(fraction, whole) = cs::tuple<float, int>(1, whole + 1);
  EXPECT(whole == 8 && fraction == 1);
  EXPECT(tuple < cs::make_tuple(3, 5) && tuple != cs::make_tuple(3, 5) && tuple >= tuple);
  const auto joined = cs::tuple_cat(tuple, cs::make_pair(one, 2), cs::tuple<>());
  static_assert(cs::tuple_size<decltype(joined)>::value == 4);
  EXPECT(cs::apply([](auto... parts) { return (parts + ...); }, joined) == 10);
  cs::get<0>(cs::make_tuple(cs::ref(whole))) = 20;
  cs::get<0>(cs::forward_as_tuple(whole, 1)) += 1;
  EXPECT(whole == 21 && cs::get<0>(cs::get<0>(cs::tuple<cs::tuple<int>>(cs::tuple<int>(one)))) == 1);

  cs::pair<int, double> a{one, 2}, b;
  cs::swap(a, b);
  EXPECT(a.first == 0 && b == cs::pair<int, double>(1, 2) && a < b && cs::exchange(b.first, 5) == 1);
  static_assert(cs::is_trivially_copyable_v<decltype(a)>);
  EXPECT(cs::invoke(&Point::sum, Point{one, 2}) == 3 && cs::identity()(one) == 1);
  return 0;
}

__host__ __device__ inline int first_false_of_containers(int one) {
  namespace cs = cuda::std;
  cs::array<int, 3> array{one, 2, 3}, other{};
  other.fill(2);
  array.swap(other);
  EXPECT(other < array && other.at(one) == 2 && cs::get<2>(other) == 3 && *other.rbegin() == 3);
  const cs::span<int> all(other);
  const cs::span<const int> tail = all.subspan(one);
  all[2] = 9;
  EXPECT(tail.size() == 2 && tail.back() == 9 && cs::as_bytes(tail).size() == 8 && all.first<1>().size() == 1);
  cs::optional<int> maybe;
  EXPECT(maybe == cs::nullopt && maybe.value_or(4) == 4);
  maybe = one;
  EXPECT(maybe == 1 && maybe.value() == 1 && maybe != cs::optional<int>() && maybe.emplace(3) == 3);
  maybe.reset();
  EXPECT(!maybe);
  return 0;
}

__host__ __device__ inline int first_false_of_numbers(int one) {
  namespace cs = cuda::std;
  const unsigned bits = 0xf0u * one;
  EXPECT(cs::popcount(bits) == 4 && cs::countl_zero(bits) == 24 && cs::countr_zero(bits) == 4 &&
         cs::bit_ceil(bits) == 256);
  EXPECT(cs::rotr(bits, 8) == 0xf0000000 && cs::rotl(static_cast<cs::uint8_t>(bits), 2) == 0xc3 &&
         cs::byteswap(bits) == 0xf0000000);
  EXPECT(cs::bit_cast<unsigned>(1.0f * one) == 0x3f800000 && cs::countl_one(static_cast<cs::uint8_t>(bits)) == 4);
  EXPECT(cuda::ceil_div(7 * one, 2) == 4 && cuda::round_up(7 * one, 4) == 8 && cuda::round_down(7 * one, 4) == 4);
  EXPECT(cuda::maximum<>()(one, 2.5) == 2.5 && cuda::minimum<int>()(one, 2) == 1 && cs::min(one, 2) == 1);
  EXPECT(cs::sqrt(4.0f * one) == 2 && cs::isinf(cs::numeric_limits<float>::infinity() * one) && cs::abs(-one) == 1);
  cs::complex<float> z(3.0f * one, 4);
  z *= cs::conj(z) + cs::complex<float>(0, 4);
  EXPECT(z.real() == 9 && z.imag() == 12 && cs::fabs(cs::abs(z) - 15) < 1e-5f && cs::fabs((z / z).real() - 1) < 1e-6f);
  // An older clang reads <complex> before our headers can let device code pass its assertions.
#if !defined(__HIP__) || __clang_major__ >= 21
  EXPECT(cs::fabs(cs::exp(cs::complex<double>(0, 1.0 * one)).real() - 0.5403023058681398) < 1e-12);
#endif
  return 0;
}

__host__ __device__ inline int first_false_of_atomics(int one) {
  // An index that the compiler cannot know keeps these on the stack.
  cuda::std::atomic<long long> numbers[40];
  cuda::std::atomic<long long>& number = numbers[one];
  number = 1;
  number += 4;
  long long expected = 0;
  EXPECT(!number.compare_exchange_strong(expected, 1) && expected == 5);
  const long long before = number--;
  const long long after = number |= 3;
  EXPECT(before == 5 && after == 7);
  return 0;
}

__host__ __device__ inline int first_false(int one) {
  if (const int line = first_false_of_tuples(one)) return line;
  if (const int line = first_false_of_containers(one)) return line;
  if (const int line = first_false_of_numbers(one)) return line;
  return first_false_of_atomics(one);
}
