// HIP's API level 800 makes hipMemAdvise a macro for a function with other parameters.
#include <hip/hip_runtime_api.h>

#undef hipMemAdvise
#define hipMemAdvise hipMemAdvise_v2

#include <cuda_runtime.h>

#include <catch2/catch_test_macros.hpp>

TEST_CASE("advice does not go through a name that HIP redefines") {
  int* memory = nullptr;
  int read_mostly = 0;
  REQUIRE(cudaMallocManaged(&memory, 4096) == cudaSuccess);
  CHECK(cudaMemAdvise(memory, 4096, cudaMemAdviseSetReadMostly, 0) == cudaSuccess);
  CHECK(cudaMemRangeGetAttribute(&read_mostly, 4, cudaMemRangeAttributeReadMostly, memory, 4096) == cudaSuccess);
  CHECK(read_mostly == 1);
  CHECK(cudaFree(memory) == cudaSuccess);
}
