// What --use_fast_math changes, and what it must leave alone.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

#include <cmath>

#include "support/device_buffer.h"

namespace {

template <class Function, class T>
__global__ void apply(const T* operands, T* result) {
  *result = Function()(operands[0], operands[1], operands[2]);
}

template <class Function, class T>
T on_device(T x, T y = 0, T z = 0) {
  const DeviceBuffer<T> operands(std::vector<T>{x, y, z}), result(1);
  apply<Function><<<1, 1>>>(operands.data(), result.data());
  return result.read()[0];
}

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are names
#define FUNCTION(Name, ...)                                                                           \
  struct Name {                                                                                       \
    template <class T>                                                                                \
    __device__ T operator()([[maybe_unused]] T x, [[maybe_unused]] T y, [[maybe_unused]] T z) const { \
      return __VA_ARGS__;                                                                             \
    }                                                                                                 \
  }
// The same operand comes twice, so that the compiler cannot tell that the two sides are equal.
#define IS_INTRINSIC(name) (name##f(x) == __##name##f(y) && name(x) == __##name##f(y) && std::name(x) == __##name##f(y))
// NOLINTEND(bugprone-macro-parentheses)

FUNCTION(Product, x* y);
FUNCTION(Quotient, x / y);
FUNCTION(FastQuotient, __fdividef(x, y));
FUNCTION(Exponential, expf(x));
FUNCTION(Logarithm, logf(x));
FUNCTION(Sine, sinf(x));
FUNCTION(HyperbolicTangent, tanhf(x));
FUNCTION(Root, sqrtf(x));
FUNCTION(Power, powf(x, y));
FUNCTION(StandardPower, std::pow(x, y));
FUNCTION(AreIntrinsics, IS_INTRINSIC(sin) && IS_INTRINSIC(cos) && IS_INTRINSIC(tan) && IS_INTRINSIC(exp) &&
                            IS_INTRINSIC(log) && IS_INTRINSIC(log2) && IS_INTRINSIC(log10) && exp10f(x) == __exp10f(y));
FUNCTION(Sum, x + y + z);
FUNCTION(RoundedQuotient, __fdiv_rn(x, y));
FUNCTION(RoundedRoot, __fsqrt_rn(x));
FUNCTION(DoubleSine, sin(x));
FUNCTION(HalfProduct, __half2float(__float2half(x* y)));
FUNCTION(HalfQuotient, __half2float(__hdiv(__float2half(x), __float2half(y))));
FUNCTION(HalfSine, __half2float(hsin(__float2half(x))));
FUNCTION(NegatedPair, __high2float(__hneg2(__floats2half2_rn(x, y))));
FUNCTION(Bfloat16, __bfloat162float(__float2bfloat16(x)));
FUNCTION(Bfloat16Sum, __high2float(__hfma2(__float2bfloat162_rn(x), __float2bfloat162_rn(y), __float2bfloat162_rn(z))));
FUNCTION(Fp8, static_cast<float>(__nv_fp8_e4m3(x)));

bool is_near(float actual, double expected, double tolerance) { return std::fabs(actual - expected) <= tolerance; }

}  // namespace

TEST_CASE("with fast maths, subnormals are flushed and the functions are the intrinsics") {
  CHECK(on_device<Product>(1e-30f, 1e-10f) == 0);
  CHECK(on_device<Exponential>(-95.0f) == 0);
  CHECK(on_device<Quotient>(1e38f, 2e38f) == 0);
  CHECK(on_device<FastQuotient>(1e38f, 2e38f) == 0);
  CHECK(std::isnan(on_device<Power>(-2.0f, 2.0f)));
  CHECK(std::isnan(on_device<StandardPower>(-2.0f, 2.0f)));
  for (const float x : {0.3f, 2.9f, 31.7f, 80.1f}) CHECK(on_device<AreIntrinsics>(x, x) == 1);
}

TEST_CASE("with fast maths, the functions meet the intrinsics' bounds") {
  for (const float x : {0.001f, 0.02f, 0.51f, 1.3f, 3.1f}) {
    const double exact = x;
    CHECK(is_near(on_device<Quotient>(x, 7.0f), exact / 7, exact / 7 * 0x1p-22));
    CHECK(is_near(on_device<Root>(x), std::sqrt(exact), std::sqrt(exact) * 0x1p-22));
    CHECK(is_near(on_device<Exponential>(x), std::exp(exact), std::exp(exact) * 0x1p-21));
    CHECK(is_near(on_device<Logarithm>(x), std::log(exact), 0x1p-19));
    CHECK(is_near(on_device<Sine>(x), std::sin(exact), 0x1p-21));
    CHECK(is_near(on_device<HyperbolicTangent>(x), std::tanh(exact), std::tanh(exact) * 0x1p-11));
  }
}

TEST_CASE("fast maths keeps infinities, NaNs, zero's sign and the order of sums") {
  CHECK(on_device<Quotient>(1.0f, 0.0f) == INFINITY);
  CHECK(on_device<Quotient>(1.0, 0.0) == INFINITY);
  CHECK(on_device<Exponential>(-INFINITY) == 0);
  CHECK(on_device<Sum>(1e30f, -1e30f, 1.0f) == 1);
  CHECK(std::signbit(on_device<HalfProduct>(-1.0f, 0.0f)));
  CHECK(std::isnan(on_device<NegatedPair>(1.0f, NAN)));
  CHECK(std::isnan(on_device<Bfloat16>(std::nanf("0x3fffff"))));
  CHECK(std::isnan(on_device<Bfloat16Sum>(INFINITY, 0.0f, 1.0f)));
  CHECK(std::isnan(on_device<Fp8>(NAN)));
}

TEST_CASE("fast maths leaves the exact operations exact") {
  CHECK(on_device<RoundedQuotient>(41.0f, 41.0f) == 1);
  CHECK(on_device<RoundedQuotient>(1e38f, 2e38f) == 0.5f);
  CHECK(on_device<RoundedRoot>(2.0f) == 0x1.6a09e6p0f);
  CHECK(on_device<Quotient>(49.0, 49.0) == 1);
  CHECK(std::fabs(on_device<DoubleSine>(1e6) - std::sin(1e6)) < 1e-15);
  CHECK(on_device<HalfQuotient>(5.0f, 3.0f) == 0x1.aacp0f);
  CHECK(is_near(on_device<HalfSine>(60000.0f), std::sin(60000.0), 0x1p-10));
  // The product is a tie between two bfloat16s, which the small term decides.
  CHECK(on_device<Bfloat16Sum>(1.0625f, 1.0625f, 0x1p-40f) == 0x1.22p0f);
  CHECK(on_device<Fp8>(1000.0f) == 448);
}
