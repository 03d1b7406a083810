// Runs a functor on every thread of one block, and compares what each thread gives with a model.
#pragma once

#include "support/device_buffer.h"
#include "support/mismatches.h"

namespace {

// Stands for a result that CUB leaves undefined.
constexpr long long kAny = -0x7fff'0000'0000'0000;

__host__ __device__ inline unsigned noise(unsigned seed) {
  seed = (seed + 1) * 2654435761u;
  return (seed ^ seed >> 15) % 1000;
}

template <class Body>
__global__ void run_body(long long* out, int results) {
  const int thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  Body::run(thread, out + thread * results);
}

template <class Body>
std::vector<long long> results_of(dim3 block, int results) {
  const DeviceBuffer<long long> out(block.x * block.y * block.z * results);
  run_body<Body><<<1, block>>>(out.data(), results);
  return out.read();
}

template <class Body>
void check_threads(dim3 block) {
  const int results = static_cast<int>(Body::expected(0).size());
  const auto actual = results_of<Body>(block, results);
  Mismatches wrong;
  for (int thread = 0; thread < static_cast<int>(actual.size()) / results; ++thread) {
    const std::vector<long long> expected = Body::expected(thread);
    for (int i = 0; i < results; ++i) {
      if (expected[i] != kAny) wrong.compare(actual[thread * results + i], expected[i], "thread", thread, "result", i);
    }
  }
  INFO(__PRETTY_FUNCTION__);
  wrong.require_none();
}

}  // namespace

// Asks a device-wide algorithm for the size of its storage, and runs it.
template <class Algorithm>
void with_storage(Algorithm algorithm) {
  size_t bytes = 0;
  REQUIRE_SUCCESS(algorithm(nullptr, bytes));
  const DeviceBuffer<char> storage(bytes + 1);
  REQUIRE_SUCCESS(algorithm(storage.data(), bytes));
  REQUIRE_SUCCESS(cudaDeviceSynchronize());
}
