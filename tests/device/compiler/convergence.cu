// Lanes that part at a branch must meet again after it, however often a loop tests the same condition.
#include "support/device_buffer.h"
#include "work_queue.h"

namespace {

__global__ void block_queue(int* out) {
  __shared__ int job, sum;
  while (true) {
    if (threadIdx.x == 0) {
      job = atomicAdd(out + 4, 1);
      sum = 0;
    }
    __syncthreads();
    const int own = job;
    if (own >= 4) break;
    atomicAdd(&sum, own * static_cast<int>(threadIdx.x));
    __syncthreads();
    if (threadIdx.x == 0) out[own] = sum;
  }
}

}  // namespace

TEST_CASE("a warp's work queue keeps its lanes together") {
  const DeviceBuffer<int> out(std::vector<int>{0, 0, 0, 0, 4});
  work_queue<<<1, 32>>>(out.data());
  CHECK(out.read() == std::vector<int>{496, 992, 1488, 1984, -1});
}

TEST_CASE("a block's work queue keeps its threads together") {
  const DeviceBuffer<int> out(5);
  block_queue<<<1, 128>>>(out.data());
  CHECK(out.read() == std::vector<int>{0, 8128, 16256, 24384, 5});
}
