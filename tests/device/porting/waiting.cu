// The recipes of docs/waiting.md, word for word.
#include <cooperative_groups.h>
#include <cuda/barrier>
#include <cuda/latch>
#include <cuda/pipeline>
#include <cuda/semaphore>
#include <new>

#include "support/device_buffer.h"

#ifdef __NVCC__
#pragma nv_diag_suppress static_var_with_dynamic_init
#endif

namespace {

constexpr auto kBlock = cuda::thread_scope_block;

template <class Lock>
__device__ void count_under(Lock& lock, volatile int* total) {
  const unsigned mask = 0xffffffff;
  for (bool done = false; __any_sync(mask, !done);) {
    if (!done && lock.try_acquire()) {
      *total = *total + 1;
      lock.release();
      done = true;
    }
  }
}

struct SwappedLock {
  __device__ bool try_acquire() const {
    const bool taken = atomicCAS(word, 0, 1) == 0;
    __threadfence();
    return taken;
  }
  __device__ void release() const {
    __threadfence();
    atomicExch(word, 0);
  }
  int* word;
};

__device__ cuda::binary_semaphore<cuda::thread_scope_device> semaphore(1);

__global__ void take_locks(int* out) {
  SwappedLock lock{out + 3};
  count_under(lock, out);
  count_under(semaphore, out + 1);
  // Without the vote, only the library's flags keep the guarded code inside the loop.
  for (bool done = false; !done;) {
    if (lock.try_acquire()) {
      *static_cast<volatile int*>(out + 2) = *static_cast<volatile int*>(out + 2) + 1;
      lock.release();
      done = true;
    }
  }
}

__global__ void signal_then_wait(int* out) {
  const unsigned warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  __shared__ unsigned values[32];
  alignas(16) __shared__ char bytes[sizeof(cuda::latch<kBlock>)];
  auto& ready = *reinterpret_cast<cuda::latch<kBlock>*>(bytes);
  if (threadIdx.x == 0) new (bytes) cuda::latch<kBlock>(32);
  __syncthreads();
  if (warp == 0) {
    values[lane] = lane + 1;
    ready.count_down();
  }
  __syncwarp();
  if (warp == 1) {
    ready.wait();
    out[lane] = values[lane];
  }
}

__global__ void produce_and_consume(int* out, int tiles) {
  const unsigned warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  __shared__ cuda::pipeline_shared_state<kBlock, 2> state;
  __shared__ int staged[2][32];
  auto pipe = cuda::make_pipeline(cooperative_groups::this_thread_block(), &state, 32);
  int sum = 0;
  for (int tile = 0; tile < tiles; ++tile) {
    if (warp == 0) {
      pipe.producer_acquire();
      staged[tile % 2][lane] = tile * lane;
      pipe.producer_commit();
    }
    __syncwarp();
    if (warp != 0) {
      pipe.consumer_wait();
      sum += staged[tile % 2][lane];
      pipe.consumer_release();
    }
    __syncwarp();
  }
  out[threadIdx.x] = sum;
}

// The roles change at a multiple of 64 threads, so each may have a loop of its own.
__global__ void separate_loops(int* out, int tiles) {
  __shared__ cuda::pipeline_shared_state<kBlock, 2> state;
  __shared__ int staged[2][64];
  auto pipe = cuda::make_pipeline(cooperative_groups::this_thread_block(), &state, 64);
  for (int tile = 0; threadIdx.x < 64 && tile < tiles; ++tile) {
    pipe.producer_acquire();
    staged[tile % 2][threadIdx.x] = tile;
    pipe.producer_commit();
  }
  for (int tile = 0; threadIdx.x >= 64 && tile < tiles; ++tile) {
    pipe.consumer_wait();
    out[threadIdx.x - 64] += staged[tile % 2][threadIdx.x - 64];
    pipe.consumer_release();
  }
}

__global__ void store_then_leave(int* out) {
  __shared__ unsigned values[32];
  const bool leaves = threadIdx.x >= 32;
  if (leaves) values[threadIdx.x - 32] = threadIdx.x;
  __syncthreads();
  if (leaves) return;
  out[threadIdx.x] = values[threadIdx.x];
}

__global__ void drop_then_leave(int* out, unsigned rounds) {
  __shared__ cuda::barrier<kBlock> barrier;
  if (threadIdx.x == 0) init(&barrier, blockDim.x);
  __syncthreads();
  for (unsigned round = 0; round < rounds; ++round) {
    const bool leaves = threadIdx.x % 4 == round;
    const unsigned mask = __activemask();
    if (leaves) barrier.arrive_and_drop();
    __syncwarp(mask);
    if (leaves) return;
    barrier.arrive_and_wait();
    ++out[threadIdx.x];
  }
}

__global__ void vote_in_every_round(int* out, unsigned rounds) {
  for (unsigned round = 0; round < rounds; ++round) {
    const bool is_due = round == threadIdx.x % 4;
    const unsigned votes = __ballot_sync(0xffffffff, is_due);
    if (is_due) out[threadIdx.x] = __popc(votes);
  }
}

template <class Rule>
void check(const DeviceBuffer<int>& out, Rule expected) {
  const std::vector<int> found = out.read();
  for (int i = 0; i < static_cast<int>(found.size()); ++i) CHECK(found[i] == expected(i));
}

}  // namespace

TEST_CASE("Every lane gets a lock whose guarded code is inside the loop") {
  const DeviceBuffer<int> out(4);
  take_locks<<<2, 96>>>(out.data());
  CHECK(out.read() == std::vector<int>{192, 192, 192, 0});
}

TEST_CASE("A warp waits for its neighbour's signal") {
  const DeviceBuffer<int> out(32);
  signal_then_wait<<<1, 64>>>(out.data());
  check(out, [](int i) { return i + 1; });
}

TEST_CASE("Producers and consumers share a loop, or change roles at 64 threads") {
  const DeviceBuffer<int> together(96), apart(64);
  produce_and_consume<<<1, 96>>>(together.data(), 5);
  check(together, [](int i) { return i < 32 ? 0 : i % 32 * 10; });
  separate_loops<<<1, 128>>>(apart.data(), 5);
  check(apart, [](int) { return 10; });
}

TEST_CASE("Threads leave after the barrier, or after dropping out of one") {
  const DeviceBuffer<int> stored(32), rounds(96);
  store_then_leave<<<1, 64>>>(stored.data());
  check(stored, [](int i) { return i + 32; });
  drop_then_leave<<<1, 96>>>(rounds.data(), 3);
  check(rounds, [](int i) { return i % 4; });
}

TEST_CASE("Every lane votes in every round") {
  const DeviceBuffer<int> out(64);
  vote_in_every_round<<<1, 64>>>(out.data(), 4);
  check(out, [](int) { return 8; });
}
