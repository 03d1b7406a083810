// What no table of forms can show: operands, scopes, control flow, addresses, waiting, and the registers that differ.
#include <cuda_to_hip.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "support/device_buffer.h"
#include "support/mismatches.h"

namespace {

using Word = unsigned long long;
using Kernel = void (*)(Word*);

// Runs a kernel in which each thread writes one word.
template <class Expected>
void check(Kernel kernel, unsigned threads, Expected expected, unsigned blocks = 1) {
  const DeviceBuffer<Word> out(blocks * threads);
  kernel<<<blocks, threads, 64>>>(out.data());
  const std::vector<Word> words = out.read();
  Mismatches mismatches;
  for (unsigned i = 0; i < words.size(); ++i)
    mismatches.compare(words[i], static_cast<Word>(expected(i % threads)), "thread", i);
  mismatches.require_none();
}

__global__ void evaluated_once(Word* out) {
  unsigned words[4] = {threadIdx.x, 100, 0, 0};
  int in = 0, both = 1, to = 2;
  // nvcc evaluates a "+" operand twice.
#if CUDA_TO_HIP_AMD
  asm("add.u32 %1, %1, %2; add.u32 %0, %1, %2;" : "=&r"(words[to++]), "+r"(words[both++]) : "r"(words[in++]));
#else
  unsigned& chosen = words[both++];
  asm("add.u32 %1, %1, %2; add.u32 %0, %1, %2;" : "=&r"(words[to++]), "+r"(chosen) : "r"(words[in++]));
#endif
  out[threadIdx.x] = words[2] << 20 | words[1] << 12 | in << 8 | both << 4 | to;
}

template <int Shift>
__device__ Word with_constants(unsigned x) {
  constexpr int kTable = 0xf0 ^ 0xcc;
  Word result;
  asm("{\n"
      "  .reg .u32 r<3>; /* one; two; */ .reg .u64 w;  // and a comment; too\n"
      "  shl.b32 r0, %1, %2 + 1;\n"
      "  lop3.b32 r1, r0, 0b101 + 017 + (7 %% 4) * -2 + (1 < 2 ? WARP_SZ : 0), 0, %3;\n"
      "  add.u32 r2, r1, (-8 >> 1) / %2;\n"
      "  cvt.u64.u32 w, r2;\n"
      "  add.s64 %0, w, %4;\n"
      "}"
      : "=l"(result)
      : "r"(x), "n"(Shift), "n"(kTable), "n"(0xffffffffu));
  return result;
}

__global__ void constants(Word* out) { out[threadIdx.x] = with_constants<2>(threadIdx.x + 64); }

__global__ void float_constants(Word* out) {
  float x = threadIdx.x;
  double y;
  asm("fma.rn.f32 %0, %0, 0f40000000, -1.5e0; cvt.f64.f32 %1, %0; fma.rn.f64 %1, %1, 0d4010000000000000, 3.0 * 2.0;"
      : "+f"(x), "=d"(y));
  out[threadIdx.x] = static_cast<Word>(y);
}

__global__ void spanning_scopes(Word* out) {
  unsigned value = threadIdx.x;
  asm volatile("{ .reg.pred %odd; .reg .u32 low;");
  asm volatile("and.b32 low, %0, 1; setp.ne.u32 %odd, low, 0;" ::"r"(value));
  for (int i = 0; i < 3; ++i) asm volatile("@%odd add.u32 %0, %0, 10;" : "+r"(value));
  asm volatile("{ .reg .u32 low; mov.u32 low, 1000; @!%odd add.u32 %0, %0, low; }" : "+r"(value));
  if (blockDim.x == 1)  // NOLINT(bugprone-branch-clone): the check does not read asm
    asm volatile("mov.u32 %0, 0;" : "=r"(value));
  else
    asm volatile("add.u32 %0, %0, low;" : "+r"(value));
  asm volatile("}");
  out[threadIdx.x] = value;
}

__global__ void vectors(Word* out) {
  Word result;
  asm volatile(
      "{ .reg .v2 .u32 v; .reg .b8 b<4>; .reg .b16 h;"
      "  mov.b32 {b0, b1, b2, b3}, %2; mov.b32 v.x, {b3, b2, b1, b0}; mov.b16 h, {b1, b0}; mov.b32 v.y, {h, h};"
      "  st.v2.u32 [%1], v; ld.u64 %0, [%1+8+-8]; mov.b64 {_, v.x}, %0; mov.b32 {h, _}, v.x; mov.b16 {b0, b1}, h;"
      "  cvt.u32.u8 v.y, b1; st.u32 [%1+4], v.y; }"
      : "=l"(result)
      : "l"(out + threadIdx.x), "r"(0x11223300 + threadIdx.x)
      : "memory");
  out[threadIdx.x] += result >> 32 << 40;
}

__device__ __forceinline__ unsigned triangle(unsigned n) {
  unsigned sum;
  asm("{ .reg .pred done; .reg .u32 left; mov.u32 left, %1; mov.u32 %0, 0;\n"
      "AGAIN: .pragma \"nounroll\"; setp.eq.u32 done, left, 0; @done bra END;\n"
      "{ bra.uni AGAIN; mov.u32 %0, 7; AGAIN: }\n"
      "add.u32 %0, %0, left; sub.u32 left, left, 1; bra AGAIN;\n"
      "END: }"
      : "=r"(sum)
      : "r"(n));
  return sum;
}

__global__ void branches(Word* out) { out[threadIdx.x] = triangle(threadIdx.x) + triangle(3); }

__global__ void exits(Word* out) {
  out[threadIdx.x] = 1;
  if (threadIdx.x % 3 == 0) asm volatile("exit;");
  const unsigned next = 2;
  out[threadIdx.x] = next;
  asm volatile("{ .reg .pred p; setp.eq.u32 p, %0, 1; @p exit; }" ::"r"(threadIdx.x % 3) : "memory");
  out[threadIdx.x] = 3;
}

__global__ void traps(Word*) { asm volatile("trap;"); }

__global__ void hidden_values(Word* out) {
  unsigned word = threadIdx.x;
  float real = threadIdx.x;
  asm volatile("" : "+r"(word), "+f"(real), "+l"(out)::"memory");
  out[threadIdx.x] = word + static_cast<unsigned>(real);
}

__device__ __forceinline__ unsigned add_cc(unsigned a, unsigned b) {
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}
__device__ __forceinline__ unsigned addc_cc(unsigned a, unsigned b) {
  asm volatile("addc.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

// The barrier and the loop keep the flag from being forwarded.
__global__ void distant_carries(Word* out) {
  unsigned sum = add_cc(threadIdx.x % 3, ~0u);
  __syncthreads();
#pragma unroll 1
  for (unsigned i = 0; i < blockDim.x / 32; ++i) sum = addc_cc(~0u, 0);
  out[threadIdx.x] = Word{addc_cc(0, 0)} << 32 | sum;
}

// See carry-of-a-sum in docs/reference/vendor-faults.md. Each plain sum wraps around, which must not count as a carry.
__global__ void carry_of_a_sum(Word* out) {
  unsigned x = threadIdx.x + 5, y = ~0u - threadIdx.x % 3, other = x;
  asm("" : "+r"(x), "+r"(y), "+r"(other));
  unsigned sum, carry, difference, borrow;
  asm("add.cc.u32 %0, %2, %4; addc.cc.u32 %0, %3, 0; addc.u32 %1, 0, 0;"
      : "=&r"(sum), "=r"(carry)
      : "r"(other), "r"(x + y), "r"(y));
  asm("sub.cc.u32 %0, %2, %4; subc.cc.u32 %0, %3, 0; subc.u32 %1, 0, 0;"
      : "=&r"(difference), "=r"(borrow)
      : "r"(other), "r"(x - y), "r"(y));
  out[threadIdx.x] = Word{carry | borrow} << 32 | sum << 16 | difference;
}

// See short-shift-in-sdwa in docs/reference/vendor-faults.md.
__global__ void signed_bytes(Word* out) {
  unsigned short low, high;
  out[threadIdx.x] = 0xc001 + (threadIdx.x << 8);
  asm volatile("ld.v2.s8 {%0, %1}, [%2];" : "=h"(low), "=h"(high) : "l"(out + threadIdx.x) : "memory");
  out[threadIdx.x] = (Word{low} << 26) + (Word{high} << 13);
}

// The example of docs/ptx.md.
__global__ void scan(Word* out) {
  unsigned sum = 1;
  for (int step = 1; step < 32; step *= 2) {
    asm volatile(
        "{ .reg .u32 other; .reg .pred inside;"
        "  shfl.sync.up.b32 other|inside, %0, %1, 0, 0xffffffff;"
        "  @inside add.u32 %0, %0, other; }"
        : "+r"(sum)
        : "r"(step));
  }
  out[threadIdx.x] = sum;
}

__constant__ unsigned constant_word = 4000;

__global__ void addresses(Word* out) {
  __shared__ unsigned shared[96];
  unsigned local = 300, spaces = 0, total = 0;
  shared[threadIdx.x] = 20;
  out[threadIdx.x] = 1;
#define THROUGH(space, pointer)                                                     \
  asm volatile("{ .reg .u64 a; .reg .u32 t; cvta.to." space ".u64 a, %1; ld." space \
               ".u32 t, [a]; add.u32 %0, %0, t;"                                    \
               "cvta." space ".u64 a, a; ld.u32 t, [a]; add.u32 %0, %0, t; }"       \
               : "+r"(total)                                                        \
               : "l"(pointer)                                                       \
               : "memory")
  THROUGH("global", out + threadIdx.x);
  THROUGH("shared", shared + threadIdx.x);
  THROUGH("shared::cta", shared + threadIdx.x);
  THROUGH("local", &local);
  THROUGH("const", &constant_word);
#undef THROUGH
  const void* const pointers[] = {out, shared, &local};
  for (const void* pointer : pointers) {
    asm volatile(
        "{ .reg .pred p; shl.b32 %0, %0, 4; isspacep.global p, %1; @p or.b32 %0, %0, 8; isspacep.shared p, %1;"
        "  @p or.b32 %0, %0, 4; isspacep.shared::cta p, %1; @p or.b32 %0, %0, 2; isspacep.local p, %1; @p or.b32 %0, "
        "%0, 1; }"
        : "+r"(spaces)
        : "l"(pointer));
  }
  out[threadIdx.x] = spaces << 16 | total;
}

// The first wavefront polls with a plain load, which only `volatile` keeps in the loop.
__global__ void polling(Word* out) {
  __shared__ unsigned flag;
  const auto address = static_cast<unsigned>(__cvta_generic_to_shared(&flag));
  if (threadIdx.x == 0) flag = 0;
  __syncthreads();
  unsigned seen = 7;
  if (threadIdx.x >= 64) {
    asm volatile("nanosleep.u32 2000; st.shared.u32 [%0], 7;" ::"r"(address));
  } else {
    // NVIDIA's assembler may still merge plain loads.
    // NOLINTBEGIN(bugprone-infinite-loop): the check does not read asm
#if CUDA_TO_HIP_AMD
    do asm volatile("ld.shared.u32 %0, [%1];" : "=r"(seen) : "r"(address));
#else
    do asm volatile("ld.volatile.shared.u32 %0, [%1];" : "=r"(seen) : "r"(address));
#endif
    while (seen == 0);
    // NOLINTEND(bugprone-infinite-loop)
  }
  out[threadIdx.x] = seen;
}

// Two wavefronts produce for two others, and a fifth keeps out of it. The last arrival is never waited for.
__global__ void producers_and_consumers(Word* out) {
  __shared__ unsigned staged[128];
  unsigned sum = 0;
  for (unsigned round = 1; round <= 5 && threadIdx.x < 256; ++round) {
    if (threadIdx.x < 128) {
      if (round > 1) asm volatile("bar.sync 2, 256;" ::: "memory");
      staged[threadIdx.x] = round * threadIdx.x;
      asm volatile("bar.arrive 1, 256;" ::: "memory");
    } else {
      asm volatile("bar.sync %0, %1;" ::"r"(1), "r"(256) : "memory");
      sum += staged[255 - threadIdx.x];
      asm volatile("bar.arrive 2, 256;" ::: "memory");
    }
  }
  out[blockIdx.x * blockDim.x + threadIdx.x] = sum;
}

// Each group of `Threads` has its own barrier, and reverses its values.
template <unsigned Threads>
__global__ void groups(Word* out) {
  __shared__ unsigned staged[256];
  const unsigned group = threadIdx.x / Threads;
  staged[threadIdx.x] = threadIdx.x;
  asm volatile("barrier.sync %0, %1;" ::"r"(1 + group), "n"(Threads) : "memory");
  out[threadIdx.x] = staged[group * Threads + Threads - 1 - threadIdx.x % Threads];
}

__global__ void half_a_wavefront(Word*) {
  if (threadIdx.x / 32 % 2 == 0) asm volatile("bar.sync 1, 64;");
}

#define READ(T, constraint, text)               \
  [] {                                          \
    T value;                                    \
    asm volatile(text ";" : constraint(value)); \
    return value;                               \
  }()
#define READ_32(name) READ(unsigned, "=r", "mov.u32 %0, %" name)
#define READ_64(name) READ(Word, "=l", "mov.u64 %0, %" name)

__global__ void differing_registers(Word* out) {
  const Word started = READ_64("%globaltimer"), cycles = READ_64("%clock64");
  const unsigned low = READ_32("%globaltimer_lo"), high = READ_32("%globaltimer_hi"), short_cycles = READ_32("%clock");
  while (READ_64("%globaltimer") - started < 100000) __nanosleep(1000);
  const bool holds[] = {
      READ_64("%clock64") > cycles,
      short_cycles - static_cast<unsigned>(cycles) < 1u << 31,
      low - static_cast<unsigned>(started) < 1u << 31,
      high - static_cast<unsigned>(started >> 32) <= 1,
      READ_32("%warpid") < READ_32("%nwarpid"),
      !CUDA_TO_HIP_AMD || READ_32("%warpid") == threadIdx.x / 32,
      READ_32("%smid") < READ_32("%nsmid"),
      READ_32("%total_smem_size") >= 64,
  };
  Word failed = 0;
  for (const bool each : holds) failed = failed << 1 | !each;
  out[threadIdx.x] = failed;
}

}  // namespace

TEST_CASE("each operand is evaluated once") {
  check(evaluated_once, 64, [](unsigned i) { return (100 + 2 * i) << 20 | (100 + i) << 12 | 0x123; });
}

TEST_CASE("constants are worked out as PTX does") {
  check(constants, 64, [](unsigned i) { return (((i + 64) << 3) ^ 46) - 2 - 1; });
  check(float_constants, 64, [](unsigned i) { return 8 * i; });
}

TEST_CASE("a scope spans statements") {
  check(spanning_scopes, 64, [](unsigned i) { return i % 2 != 0 ? i + 31 : i + 1000; });
}

TEST_CASE("registers are packed, split and stored as vectors") {
  check(vectors, 64, [](Word i) { return (i << 24 | 0x332211) + (i << 32) + ((i << 8 | 0x33) * 0x10001 << 40); });
}

TEST_CASE("branches stay within their scope") {
  check(branches, 96, [](unsigned i) { return i * (i + 1) / 2 + 6; });
}

TEST_CASE("exit ends only the threads that reach it") {
  check(exits, 96, [](unsigned i) { return i % 3 + 1; });
}

TEST_CASE("an empty statement keeps each lane's values") {
  check(hidden_values, 64, [](unsigned i) { return 2 * i; });
}

TEST_CASE("a carry crosses functions, loops and barriers") {
  check(distant_carries, 96, [](unsigned i) { return i % 3 != 0 ? Word{1} << 32 : 0xffffffff; });
}

TEST_CASE("an earlier sum adds nothing to a carry") {
  check(carry_of_a_sum, 64, [](unsigned i) { return (i + 5 - i % 3) << 16 | (i + 5 + i % 3); });
}

TEST_CASE("a signed byte fills only its own register") {
  check(signed_bytes, 64, [](unsigned i) { return ((0xffc0 + i) << 13) + (1 << 26); });
}

TEST_CASE("a scan stays within its 32 lanes") {
  check(scan, 96, [](unsigned i) { return i % 32 + 1; });
}

TEST_CASE("addresses convert between the spaces") {
  check(addresses, 96, [](unsigned) { return 0x861 << 16 | 2 * 4341; });
}

TEST_CASE("a volatile statement loads each time") {
  check(polling, 128, [](unsigned) { return 7; });
}

TEST_CASE("a barrier with a thread count holds only its parties") {
  for (int launch = 0; launch < 2; ++launch) {
    check(producers_and_consumers, 320, [](unsigned i) { return i / 128 == 1 ? 15 * (255 - i) : 0; }, 12);
  }
  check(groups<32>, 256, [](unsigned i) { return i ^ 31; });
  check(groups<64>, 256, [](unsigned i) { return i ^ 63; });
  check(groups<128>, 256, [](unsigned i) { return i ^ 127; });
  check(groups<96>, 96, [](unsigned i) { return 95 - i; });
}

TEST_CASE("the clocks advance, and a thread's place is within its bounds") {
  check(differing_registers, 96, [](unsigned) { return 0; });
}

// These leave the device unusable, so each runs alone. CUDA reports an error, and HIP may abort the process instead.
TEST_CASE("trap ends the kernel with an error", "[.trap]") {
  std::signal(SIGABRT, [](int) { std::_Exit(EXIT_SUCCESS); });
  traps<<<1, 1>>>(nullptr);
  REQUIRE(cudaDeviceSynchronize() != cudaSuccess);
  std::_Exit(EXIT_SUCCESS);
}

// Its test looks for the message.
TEST_CASE("half of a wavefront is refused at a barrier", "[.half]") {
  std::signal(SIGABRT, [](int) { std::_Exit(EXIT_SUCCESS); });
  half_a_wavefront<<<1, 128>>>(nullptr);
  REQUIRE(cudaDeviceSynchronize() != cudaSuccess);
  std::fflush(stdout);
  std::_Exit(EXIT_SUCCESS);
}
