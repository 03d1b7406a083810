// ldmatrix, stmatrix and movmatrix, and what wmma has besides products.
#include <mma.h>

#include "support/device_buffer.h"
#include "support/mismatches.h"

namespace {

constexpr unsigned kWarps = 5, kIdleWarp = 2, kRows = 32, kUntouched = 0xffff;

// Each warp has 32 rows of 8 elements, which hold their own numbers. A lane gives the address of this row.
__host__ __device__ constexpr unsigned row_of(unsigned lane) { return (lane * 13 + 5) % kRows; }
__host__ __device__ constexpr unsigned number(unsigned warp, unsigned row, unsigned column) {
  return (warp * kRows + row) * 8 + column;
}

struct Form {
  unsigned count;
  bool transposes;
};
constexpr Form kForms[] = {{1, false}, {2, false}, {4, false}, {1, true}, {2, true}, {4, true}};
constexpr unsigned kFormCount = 6, kThreads = 32 * kWarps;

// The element of a warp's rows that is a half of a lane's register.
unsigned element_in(Form form, unsigned lane, unsigned matrix, unsigned half) {
  const unsigned across = lane % 4 * 2 + half, down = lane / 4;
  return number(0, row_of(8 * matrix + (form.transposes ? across : down)), form.transposes ? down : across);
}

#define ONE " {%0}"
#define TWO " {%0,%1}"
#define FOUR " {%0,%1,%2,%3}"
// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are pieces of text
#define REGISTERS "+r"(r[0]), "+r"(r[1]), "+r"(r[2]), "+r"(r[3])
#define LOAD(form, modifiers, registers, address) \
  if (chosen == form)                             \
  asm volatile("ldmatrix.sync.aligned" modifiers ".b16" registers ", [%4+16];" : REGISTERS : address : "memory")
#define STORE(form, modifiers, registers, address) \
  if (chosen == form)                              \
  asm volatile("stmatrix.sync.aligned" modifiers ".b16 [%4+16]," registers ";" : REGISTERS : address : "memory")
// NOLINTEND(bugprone-macro-parentheses)
#define EVERY_FORM(DO)                              \
  DO(0, ".m8n8.x1.shared", ONE, "r"(offset));       \
  DO(1, ".m8n8.x2", TWO, "l"(generic));             \
  DO(2, ".x4.m8n8.shared::cta", FOUR, "r"(offset)); \
  DO(3, ".m8n8.x1.trans", ONE, "l"(generic));       \
  DO(4, ".m8n8.x2.trans.shared", TWO, "r"(offset)); \
  DO(5, ".m8n8.x4.trans.shared", FOUR, "r"(offset))

// Each block tries one form. `out` gets each thread's registers after a load, or the rows after a store.
__global__ void move_rows(uint4* out, bool stores) {
  __shared__ __align__(16) unsigned short rows[1 + kThreads][8];
  const unsigned warp = threadIdx.x / 32, lane = threadIdx.x % 32, chosen = blockIdx.x;
  unsigned r[4];
  for (unsigned i = 0; i < 8; ++i) rows[1 + threadIdx.x][i] = stores ? kUntouched : number(warp, lane, i);
  for (unsigned i = 0; i < 4; ++i) r[i] = stores ? number(warp, lane, 2 * i) * 0x10001 + 0x10000 : kUntouched * 0x10001;
  __syncwarp();
  // A lane whose address is not needed may give any.
  const bool is_needed = lane < 8u << chosen % 3;
  unsigned short* const generic = rows[is_needed ? 32 * warp + row_of(lane) : 0];
  const unsigned offset = is_needed ? static_cast<unsigned>(__cvta_generic_to_shared(generic)) : 0x7000;
  if (warp != kIdleWarp && stores) {
    EVERY_FORM(STORE);
  }
  if (warp != kIdleWarp && !stores) {
    EVERY_FORM(LOAD);
  }
  __syncwarp();
  out[chosen * kThreads + threadIdx.x] =
      stores ? *reinterpret_cast<uint4*>(rows[1 + threadIdx.x]) : make_uint4(r[0], r[1], r[2], r[3]);
}

__global__ void transpose(unsigned* out) {
  unsigned pair = 2 * threadIdx.x * 0x10001 + 0x10000;
  if (threadIdx.x / 32 != kIdleWarp) asm("movmatrix.sync.aligned.m8n8.trans.b16 %0, %0;" : "+r"(pair));
  out[threadIdx.x] = pair;
}

// Adds one to a matrix and squares it, by way of half accumulators and of shared memory.
__global__ void through_memory(float* out) {
  using namespace nvcuda::wmma;
  __shared__ __align__(32) float floats[16][16];
  __shared__ __align__(32) half halves[16][16];
  for (unsigned i = threadIdx.x; i < 256; i += 32) floats[i / 16][i % 16] = static_cast<float>(i % 16 + (i >> 6));
  __syncwarp();
  fragment<matrix_a, 16, 16, 16, half, row_major> a;
  fragment<matrix_b, 16, 16, 16, half, row_major> b;
  fragment<accumulator, 16, 16, 16, float> sums;
  fragment<accumulator, 16, 16, 16, half> rounded;
  load_matrix_sync(sums, floats[0], 16, mem_row_major);
  fill_fragment(a, 0.5f);
  fill_fragment(b, 0.125f);
  mma_sync(sums, a, b, sums);
  for (int i = 0; i < sums.num_elements; ++i) rounded.x[i] = __float2half(sums.x[i]);
  store_matrix_sync(halves[0], rounded, 16, mem_row_major);
  load_matrix_sync(a, halves[0], 16);
  load_matrix_sync(b, halves[0], 16);
  fill_fragment(sums, 0);
  mma_sync(sums, a, b, sums);
  store_matrix_sync(out, sums, 16, mem_row_major);
}

// The branch holds nothing but the product, so a compiler may think it harmless to run with no lane active.
__global__ void in_short_branch(float* sums, const half* factors) {
  using namespace nvcuda::wmma;
  fragment<matrix_a, 16, 16, 16, half, row_major> a;
  fragment<matrix_b, 16, 16, 16, half, col_major> b;
  fragment<accumulator, 16, 16, 16, float> c;
  float* const own = sums + threadIdx.x / 32 * 256;
  load_matrix_sync(a, factors, 16);
  load_matrix_sync(b, factors, 16);
  load_matrix_sync(c, own, 16, mem_row_major);
  mma_sync(c, a, b, c);
  if (threadIdx.x / 32 % 3 == 1) mma_sync(c, a, b, c);
  store_matrix_sync(own, c, 16, mem_row_major);
}

__global__ void round_to_tf32(unsigned* values) {
  values[threadIdx.x] = __float_as_uint(nvcuda::wmma::__float_to_tf32(__uint_as_float(values[threadIdx.x])));
}

}  // namespace

TEST_CASE("ldmatrix and stmatrix move each element to its place, and no other") {
  for (const bool stores : {false, true}) {
    const DeviceBuffer<unsigned short> out(kFormCount * kThreads * 8);
    move_rows<<<kFormCount, kThreads>>>(reinterpret_cast<uint4*>(out.data()), stores);
    std::vector<unsigned short> expected(kFormCount * kThreads * 8, kUntouched);
    for (unsigned i = 0; i < expected.size(); ++i) {
      const unsigned form = i / 8 / kThreads, warp = i / 256 % kWarps, matrix = i % 8 / 2;
      if (warp == kIdleWarp || matrix >= kForms[form].count) continue;
      const unsigned in_memory = element_in(kForms[form], i / 8 % 32, matrix, i % 2);
      expected[stores ? i / 256 * 256 + in_memory : i] = 256 * warp + (stores ? i % 256 : in_memory);
    }
    Mismatches mismatches;
    const std::vector<unsigned short> actual = out.read();
    for (unsigned i = 0; i < actual.size(); ++i) mismatches.compare(actual[i], expected[i], "stores", stores, "at", i);
    mismatches.require_none();
  }
}

TEST_CASE("movmatrix transposes") {
  const DeviceBuffer<unsigned short> out(2 * kThreads);
  transpose<<<1, kThreads>>>(reinterpret_cast<unsigned*>(out.data()));
  Mismatches mismatches;
  const std::vector<unsigned short> actual = out.read();
  for (unsigned i = 0; i < actual.size(); ++i) {
    mismatches.compare(unsigned{actual[i]}, i / 64 == kIdleWarp ? i : i / 64 * 64 + i % 8 * 8 + i / 8 % 8, "at", i);
  }
  mismatches.require_none();
}

TEST_CASE("fragments are filled, converted by their elements, and passed through shared memory") {
  const DeviceBuffer<float> out(256);
  through_memory<<<1, 32>>>(out.data());
  const auto element = [](unsigned row, unsigned column) { return 1 + column + row / 4; };
  Mismatches mismatches;
  const std::vector<float> actual = out.read();
  for (unsigned i = 0; i < actual.size(); ++i) {
    unsigned sum = 0;
    for (unsigned k = 0; k < 16; ++k) sum += element(i / 16, k) * element(k, i % 16);
    mismatches.compare(actual[i], static_cast<float>(sum), "at", i);
  }
  mismatches.require_none();
}

TEST_CASE("a product in one warp's branch leaves the other warps' sums alone") {
  const DeviceBuffer<float> sums(256 * kWarps);
  const DeviceBuffer<half> ones(std::vector<half>(256, __float2half(1)));
  in_short_branch<<<1, kThreads>>>(sums.data(), ones.data());
  Mismatches mismatches;
  const std::vector<float> actual = sums.read();
  for (unsigned i = 0; i < actual.size(); ++i) mismatches.compare(actual[i], i / 256 % 3 == 1 ? 32.0f : 16.0f, "at", i);
  mismatches.require_none();
}

TEST_CASE("__float_to_tf32 rounds ties away from zero") {
  const std::vector<unsigned> given = {0x3f800fff, 0x3f801000, 0xbf801000, 0x3f803000, 0x00001000, 0x80000fff,
                                       0x7f7fefff, 0x7f7ff000, 0xff800000, 0x7fffffff, 0xffc01000};
  const std::vector<unsigned> rounded = {0x3f800000, 0x3f802000, 0xbf802000, 0x3f804000, 0x00002000, 0x80000000,
                                         0x7f7fe000, 0x7f800000, 0xff800000, 0x7fffe000, 0xffc00000};
  const DeviceBuffer<unsigned> values(given);
  round_to_tf32<<<1, static_cast<unsigned>(given.size())>>>(values.data());
  CHECK(values.read() == rounded);
}
