// Atomics on memory that the host shares. A warning of the simulator's fails the test.
#include <cuda/atomic>

#include "support/device_buffer.h"

namespace {

constexpr unsigned kThreads = 192;
using Words = std::vector<unsigned>;

#define UPDATE(scope)                                                                               \
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;                                    \
  atomicAdd##scope(cells, thread);                                                                  \
  atomicSub##scope(cells + 1, 2u);                                                                  \
  atomicMax##scope(cells + 2, thread);                                                              \
  atomicMin##scope(reinterpret_cast<int*>(cells + 3), static_cast<int>(thread) - 5);                \
  atomicOr##scope(cells + 4, 1u << thread % 29);                                                    \
  atomicAnd##scope(cells + 5, ~(1u << thread % 7));                                                 \
  atomicXor##scope(cells + 6, thread + 1);                                                          \
  atomicInc##scope(cells + 7, 100);                                                                 \
  atomicDec##scope(cells + 8, 100);                                                                 \
  atomicAdd##scope(reinterpret_cast<float*>(cells + 9), 0.5f);                                      \
  atomicMax##scope(reinterpret_cast<long long*>(cells + 10), static_cast<long long>(thread) << 32); \
  cuda::atomic_ref<unsigned>(cells[12]).fetch_or(1u << thread % 11);                                \
  cuda::atomic_ref<unsigned>(cells[13]).fetch_max(thread)

__global__ void at_device_scope(unsigned* cells) { UPDATE(); }
__global__ void at_system_scope(unsigned* cells) { UPDATE(_system); }

void check(void (*kernel)(unsigned*), unsigned* cells) {
  const Words expected{18336, 0u - 384, 191,        0u - 5, 0x1fffffff, 0xffffff80, 192,
                       91,    10,       0x42c00000, 0,      191,        0x7ff,      191};
  for (size_t i = 0; i < expected.size(); ++i) cells[i] = i == 5 ? ~0u : 0;
  kernel<<<2, kThreads / 2>>>(cells);
  REQUIRE_SUCCESS(cudaDeviceSynchronize());
  CHECK(Words(cells, cells + expected.size()) == expected);
}

}  // namespace

TEST_CASE("every atomic works on managed memory") {
  unsigned* cells = nullptr;
  REQUIRE_SUCCESS(cudaMallocManaged(&cells, 64));
  check(at_device_scope, cells);
  check(at_system_scope, cells);
  REQUIRE_SUCCESS(cudaFree(cells));
}

TEST_CASE("atomics at system scope work on pinned memory, and with the option all do") {
  unsigned* cells = nullptr;
  REQUIRE_SUCCESS(cudaHostAlloc(&cells, 64, cudaHostAllocMapped));
  check(at_system_scope, cells);
#ifdef CUDA_TO_HIP_HOST_MEMORY_ATOMICS
  check(at_device_scope, cells);
#endif
  REQUIRE_SUCCESS(cudaFreeHost(cells));
}

#ifdef __HIP__
TEST_CASE("a device says whether the host may use managed memory beside a kernel") {
  hipDeviceProp_t hip;
  cudaDeviceProp ours;
  REQUIRE(hipGetDeviceProperties(&hip, 0) == hipSuccess);
  REQUIRE_SUCCESS(cudaGetDeviceProperties(&ours, 0));
  const std::string name(hip.gcnArchName, 6);
  const bool coherent =
      cuda_to_hip::detail::host_memory_atomics || name == "gfx942" || name == "gfx950" || name == "gfx120";
  CHECK(ours.concurrentManagedAccess == (coherent ? hip.concurrentManagedAccess : 0));
}
#endif
