// The instructions that the calling thread executes in a few host calls. `compare` also runs its port to HIP.
// x86-64's trap flag counts them, which takes in HIP and the simulator's side of the call.
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace {

__global__ void nothing(int* /*unused*/) {}

volatile std::sig_atomic_t steps = 0;

void toggle_trap_flag() {
#ifndef __HIP_DEVICE_COMPILE__
  asm volatile("lea -128(%%rsp), %%rsp; pushf; xorq $0x100, (%%rsp); popf; lea 128(%%rsp), %%rsp" ::: "memory", "cc");
#endif
}

void check(cudaError_t error) {
  if (error != cudaSuccess) std::exit(EXIT_FAILURE);
}

// The least of several calls, since some wait or allocate.
template <class Call>
int count(Call call) {
  int least = 1 << 30;
  call();
  for (int round = 0; round < 15; ++round) {
    check(cudaDeviceSynchronize());
    steps = 0;
    toggle_trap_flag();
    call();
    toggle_trap_flag();
    least = std::min(least, int{steps});
  }
  return least;
}

}  // namespace

int main() {
  std::signal(SIGTRAP, [](int /*signal*/) { steps = steps + 1; });
  cudaStream_t stream = nullptr;
  cudaEvent_t event = nullptr;
  int *device = nullptr, *pinned = nullptr;
  check(cudaStreamCreate(&stream));
  check(cudaEventCreate(&event));
  check(cudaMalloc(&device, sizeof(int)));
  check(cudaMallocHost(&pinned, sizeof(int)));
  std::printf("launch %d\n", count([&] { nothing<<<1, 32, 0, stream>>>(device); }));
  std::printf("copy %d\n",
              count([&] { check(cudaMemcpyAsync(device, pinned, sizeof(int), cudaMemcpyHostToDevice, stream)); }));
  std::printf("record %d\n", count([&] { check(cudaEventRecord(event, stream)); }));
}
