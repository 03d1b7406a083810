// What a digest cannot check: approximate functions, atomics, shuffles, memory access and complex numbers.
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdlib>
#include <cstring>

#include "support/device_buffer.h"
#include "support/mismatches.h"

static_assert(sizeof(half) == 2 && alignof(half) == 2 && sizeof(half2) == 4 && alignof(half2) == 4);
static_assert(sizeof(nv_bfloat16) == 2 && sizeof(nv_bfloat162) == 4 && alignof(nv_bfloat162) == 4);
static_assert(alignof(cuComplex) == 8 && alignof(cuDoubleComplex) == 16);

namespace {

template <class To, class From>
__host__ __device__ To as(From from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  memcpy(static_cast<void*>(&to), &from, sizeof(To));
  return to;
}

// clang-format off
#define APPROXIMATE_FUNCTIONS(X) \
  X(hrcp, h2rcp, 1 / x) X(hsqrt, h2sqrt, std::sqrt(x)) X(hrsqrt, h2rsqrt, 1 / std::sqrt(x)) \
  X(hexp, h2exp, std::exp(x)) X(hexp2, h2exp2, std::exp2(x)) X(hexp10, h2exp10, std::pow(10.0, x)) \
  X(hlog, h2log, std::log(x)) X(hlog2, h2log2, std::log2(x)) X(hlog10, h2log10, std::log10(x)) \
  X(hsin, h2sin, std::sin(x)) X(hcos, h2cos, std::cos(x)) X(htanh, h2tanh, std::tanh(x)) \
  X(htanh_approx, h2tanh_approx, std::tanh(x))
// clang-format on

struct Approximation {
  const char* name;
  double (*exact)(double);
};
#define REFERENCE(name, pair_name, ...) {#name, [](double x) { return __VA_ARGS__; }},
const Approximation kApproximations[] = {APPROXIMATE_FUNCTIONS(REFERENCE)};

constexpr unsigned kPatterns = 0x10000;

// Each thread takes two neighbouring patterns as a pair, and one of them alone.
template <class One, class Two>
__global__ void approximate(Two* pairs, One* singles) {
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  const Two pair = as<Two>(2 * thread | (2 * thread + 1) << 16);
  unsigned place = thread;
#define APPLY(name, pair_name, ...) \
  pairs[place] = pair_name(pair);   \
  singles[place] = name(pair.y);    \
  place += kPatterns / 2;
  APPROXIMATE_FUNCTIONS(APPLY)
}

// Neighbouring values have neighbouring ranks.
int rank_of(unsigned short bits) { return bits & 0x8000 ? -(bits & 0x7fff) : bits; }

template <class One>
bool within_one_step(One actual, double exact) {
  if (std::isnan(exact)) return as<unsigned short>(actual) == 0x7fff;
  return std::abs(rank_of(as<unsigned short>(actual)) - rank_of(as<unsigned short>(One(exact)))) <= 1;
}

template <class One, class Two>
void check_approximations() {
  const std::size_t count = std::size(kApproximations) * kPatterns / 2;
  const DeviceBuffer<Two> device_pairs(count);
  const DeviceBuffer<One> device_singles(count);
  approximate<<<kPatterns / 2 / 256, 256>>>(device_pairs.data(), device_singles.data());
  const std::vector<Two> pairs = device_pairs.read();
  const std::vector<One> singles = device_singles.read();
  std::size_t place = 0;
  for (const Approximation& function : kApproximations) {
    const auto exact = [&](unsigned bits) {
      return function.exact(static_cast<float>(as<One>(static_cast<unsigned short>(bits))));
    };
    Mismatches wrong;
    for (unsigned bits = 0; bits < kPatterns; bits += 2, ++place) {
      wrong.compare(within_one_step(pairs[place].x, exact(bits)), true, function.name, "of pattern", bits);
      wrong.compare(within_one_step(pairs[place].y, exact(bits + 1)), true, function.name, "of pattern", bits + 1);
      wrong.compare(within_one_step(singles[place], exact(bits + 1)), true, function.name, "alone, of", bits + 1);
    }
    wrong.require_none();
  }
}

// Few enough that bfloat16 counts them exactly.
constexpr int kThreads = 128;

// Threads add to both halves of one word, to a pair, and to shared memory.
template <class One, class Two>
__global__ void add_atomically(One* singles, Two* pair, float* seen) {
  __shared__ One shared[2];
  if (threadIdx.x < 2) shared[threadIdx.x] = One(0.0f);
  __syncthreads();
  seen[threadIdx.x] = atomicAdd(&singles[threadIdx.x % 2], One(1.0f));
  seen[kThreads + threadIdx.x] = atomicAdd(pair, Two(One(1.0f), One(-2.0f))).x;
  atomicAdd(&shared[1], One(0.5f));
  __syncthreads();
  if (threadIdx.x < 2) singles[2 + threadIdx.x] = shared[threadIdx.x];
}

template <class Two>
__global__ void add_to_each(unsigned* sums, const unsigned* terms) {
  atomicAdd(reinterpret_cast<Two*>(sums) + threadIdx.x, reinterpret_cast<const Two*>(terms)[threadIdx.x]);
}

// Each pair has an edge case in one half: opposite infinities, a NaN on either side, subnormals, a tie, zeros.
template <class Two>
void check_atomic_edges(unsigned infinity, unsigned one, unsigned half_a_step) {
  const DeviceBuffer<unsigned> sums({infinity, 0xffc1u << 16, 1, 2, one + 1, 0x80008000});
  const DeviceBuffer<unsigned> terms({infinity | 0x8000, 1, 0xffc1u << 16, 3, half_a_step, 0x8000});
  add_to_each<Two><<<1, 6>>>(sums.data(), terms.data());
  CHECK(sums.read() == std::vector<unsigned>{0x7fff, 0x7fff0001, 0x7fff0001, 5, one + 2, 0x8000});
}

template <class One, class Two>
void check_atomics() {
  const DeviceBuffer<One> singles(4);
  const DeviceBuffer<Two> pair(1);
  const DeviceBuffer<float> seen(2 * kThreads);
  add_atomically<<<1, kThreads>>>(singles.data(), pair.data(), seen.data());
  const std::vector<One> sums = singles.read();
  CHECK(std::vector<float>(sums.begin(), sums.end()) == std::vector<float>{64, 64, 0, 64});
  CHECK(__low2float(pair.read()[0]) == kThreads);
  CHECK(__high2float(pair.read()[0]) == -2 * kThreads);

  std::vector<float> old = seen.read();
  std::sort(old.begin(), old.begin() + kThreads);
  std::sort(old.begin() + kThreads, old.end());
  Mismatches wrong;
  for (int i = 0; i < kThreads; ++i) {
    wrong.compare(static_cast<int>(old[i]), i / 2, "old single", i);
    wrong.compare(static_cast<int>(old[kThreads + i]), i, "old pair", i);
  }
  wrong.require_none();
}

constexpr int kMoves = 6;

template <class One, class Two>
__global__ void move(float* out, Two* scratch) {
  const int thread = threadIdx.x;
  const One mine(thread);
  const Two pair(mine, -mine);
  out += thread * kMoves;
  out[0] = __shfl_sync(0xffffffff, mine, 3);
  out[1] = __shfl_down_sync(0xffffffff, mine, 20);
  out[2] = __shfl_up_sync(0xffffffff, pair, 5).y;
  out[3] = __shfl_xor_sync(0xffffffff, pair, 16).x;

  __shared__ One shared[kThreads];
  volatile One* const exchange = shared;
  exchange[thread] = mine;
  __stcg(&scratch[thread], pair);
  __syncthreads();
  const One other = exchange[kThreads - 1 - thread];
  out[4] = other;
  out[5] = __ldcg(&scratch[kThreads - 1 - thread].y);
}

template <class One, class Two>
void check_moves() {
  const DeviceBuffer<float> out(kThreads * kMoves);
  const DeviceBuffer<Two> scratch(kThreads);
  move<One><<<1, kThreads>>>(out.data(), scratch.data());
  const std::vector<float> results = out.read();
  Mismatches wrong;
  for (int thread = 0; thread < kThreads; ++thread) {
    const int lane = thread % 32;
    const int mirror = kThreads - 1 - thread;
    const int expected[kMoves] = {
        thread - lane + 3, thread + (lane < 12 ? 20 : 0), (lane >= 5 ? 5 : 0) - thread, thread ^ 16, mirror, -mirror};
    for (int i = 0; i < kMoves; ++i)
      wrong.compare(results[thread * kMoves + i], static_cast<float>(expected[i]), "thread", thread, "move", i);
  }
  wrong.require_none();
}

// The average of two ints has the same name as the sum of two halves.
__global__ void assign_from_braces(half2* pairs) {
  pairs[0] = {};
  pairs[1] = {half(1), half(2)};
  pairs[2] = {3.0f, 4.0f};
}

__global__ void average(int* values) { values[0] = __hadd(values[0], values[1]); }

constexpr int kComplexResults = 9;

// The last two would overflow without scaling.
__host__ __device__ void compute(cuComplex a, cuComplex b, cuDoubleComplex* out) {
  const cuComplex huge = make_cuComplex(b.x * 0x1p100f, b.y * 0x1p100f);
  const cuComplex results[kComplexResults] = {cuCaddf(a, b),
                                              cuCsubf(a, b),
                                              cuCmulf(a, b),
                                              cuCdivf(a, b),
                                              cuCfmaf(a, b, a),
                                              cuConjf(a),
                                              make_cuFloatComplex(cuCimagf(a), cuCrealf(a)),
                                              cuCdivf(huge, huge),
                                              make_cuComplex(cuCabsf(huge) * 0x1p-100f, 0)};
  for (const cuComplex& result : results) *out++ = cuComplexFloatToDouble(result);
}

__host__ __device__ void compute(cuDoubleComplex a, cuDoubleComplex b, cuDoubleComplex* out) {
  const cuDoubleComplex huge = make_cuDoubleComplex(b.x * 0x1p900, b.y * 0x1p900);
  const cuDoubleComplex results[kComplexResults] = {cuCadd(a, b),
                                                    cuCsub(a, b),
                                                    cuCmul(a, b),
                                                    cuCdiv(a, b),
                                                    cuCfma(a, b, a),
                                                    cuConj(a),
                                                    make_cuDoubleComplex(cuCimag(a), cuCreal(a)),
                                                    cuCdiv(huge, huge),
                                                    make_cuDoubleComplex(cuCabs(huge) * 0x1p-900, 0)};
  for (const cuDoubleComplex& result : results) *out++ = result;
}

__host__ __device__ void compute_both(cuDoubleComplex a, cuDoubleComplex b, cuDoubleComplex* out) {
  compute(cuComplexDoubleToFloat(a), cuComplexDoubleToFloat(b), out);
  compute(a, b, out + kComplexResults);
}

__global__ void compute_on_device(cuDoubleComplex a, cuDoubleComplex b, cuDoubleComplex* out) {
  compute_both(a, b, out);
}

}  // namespace

TEST_CASE("approximate functions are within one step of the exact result for every input") {
  check_approximations<half, half2>();
  check_approximations<nv_bfloat16, nv_bfloat162>();
}

TEST_CASE("half and bfloat16 atomics lose no update and return the old value") {
  check_atomics<half, half2>();
  check_atomics<nv_bfloat16, nv_bfloat162>();
}

TEST_CASE("half and bfloat16 move through 32-lane shuffles, volatile memory and cache hints") {
  check_moves<half, half2>();
  check_moves<nv_bfloat16, nv_bfloat162>();
}

TEST_CASE("__hadd still averages ints") {
  const DeviceBuffer<int> values(std::vector<int>{0x7fffffff, 0x7ffffffc});
  average<<<1, 1>>>(values.data());
  CHECK(values.read()[0] == 0x7ffffffd);
}

TEST_CASE("a pair of halves is assigned from braces") {
  const DeviceBuffer<half2> pairs(3, 0xff);
  assign_from_braces<<<1, 1>>>(pairs.data());
  const std::vector<half2> assigned = pairs.read();
  CHECK(__high2float(assigned[0]) == 0);
  CHECK(__high2float(assigned[1]) == 2);
  CHECK(__low2float(assigned[2]) == 3);
}

TEST_CASE("half is constructed from bfloat16") {
  CHECK(__half2float(half(nv_bfloat16(-2.5f))) == -2.5f);
  CHECK(__hisinf(half(nv_bfloat16(1e6f))) == 1);
}

TEST_CASE("the named constants have their values") {
  const std::vector<float> halves = {CUDART_ZERO_FP16, CUDART_MIN_DENORM_FP16, CUDART_ONE_FP16, CUDART_MAX_NORMAL_FP16,
                                     CUDART_INF_FP16};
  CHECK(halves == std::vector<float>{0, 0x1p-24f, 1, 65504, INFINITY});
  const std::vector<float> brains = {CUDART_ZERO_BF16, CUDART_MIN_DENORM_BF16, CUDART_ONE_BF16, CUDART_MAX_NORMAL_BF16,
                                     CUDART_INF_BF16};
  CHECK(brains == std::vector<float>{0, 0x1p-133f, 1, 0x1.fep127f, INFINITY});
  CHECK((__hisnan(CUDART_NAN_FP16) && __hisnan(CUDART_NAN_BF16)));
  CHECK((std::signbit(__half2float(CUDART_NEG_ZERO_FP16)) && std::signbit(__bfloat162float(CUDART_NEG_ZERO_BF16))));
}

TEST_CASE("complex arithmetic agrees with the standard library's, without overflow") {
  const std::complex<double> a(1.5, -2.25), b(-3, 7);
  const std::complex<double> expected[kComplexResults] = {
      a + b, a - b, a * b, a / b, a * b + a, std::conj(a), {a.imag(), a.real()}, 1, std::abs(b)};
  const DeviceBuffer<cuDoubleComplex> out(2 * kComplexResults);
  compute_on_device<<<1, 1>>>({a.real(), a.imag()}, {b.real(), b.imag()}, out.data());
  std::vector<cuDoubleComplex> on_host(2 * kComplexResults);
  compute_both({a.real(), a.imag()}, {b.real(), b.imag()}, on_host.data());
  for (const std::vector<cuDoubleComplex>& results : {out.read(), on_host}) {
    for (int i = 0; i < 2 * kComplexResults; ++i) {
      INFO("result " << i);
      const std::complex<double> exact = expected[i % kComplexResults];
      const double bound = i < kComplexResults ? 0x1p-21 : 0x1p-50;
      CHECK(std::abs(std::complex<double>(results[i].x, results[i].y) - exact) <= bound * std::abs(exact));
    }
  }
}

TEST_CASE("atomic sums of pairs round to even, keep subnormals and give NVIDIA's NaN") {
  check_atomic_edges<__half2>(0x7c00, 0x3c00, 0x1000);
  check_atomic_edges<__nv_bfloat162>(0x7f80, 0x3f80, 0x3b80);
}
