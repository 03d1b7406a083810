// The runtime's calls that take a kernel or a variable of the program's own.
#include "scenario.h"

namespace {

__device__ unsigned table[4] = {1, 2, 3, 4};

__global__ void add(unsigned* out, unsigned amount) { out[blockIdx.x * blockDim.x + threadIdx.x] += amount; }

const void* const kAdd = reinterpret_cast<const void*>(add);

struct BytesForEachThread {
  __host__ __device__ size_t operator()(int threads) const { return 4 * threads; }
};

}  // namespace

TEST_CASE_METHOD(Scenario, "a kernel is launched from a configuration") {
  unsigned amount = 3;
  void* arguments[] = {&words, &amount};
  cudaLaunchConfig_t configuration{};
  configuration.gridDim = dim3(2);
  configuration.blockDim = dim3(2);
  configuration.stream = stream;
  CHECK_OK(cudaFuncSetSharedMemConfig(kAdd, cudaSharedMemBankSizeFourByte));
  CHECK_OK(cudaLaunchKernelExC(&configuration, kAdd, arguments));
  CHECK(read(5) == Words{3, 3, 3, 3, 0});
  CHECK(cudaLaunchKernelExC(&configuration, nullptr, arguments) == cudaErrorInvalidDeviceFunction);
}

#if !defined(CUDA_TO_HIP_ROCM) || CUDA_TO_HIP_ROCM >= 602
TEST_CASE_METHOD(Scenario, "the driver launches a kernel of the program's own") {
  cudaFunction_t function = nullptr;
  unsigned amount = 4;
  void* arguments[] = {&words, &amount};
  REQUIRE_OK(cudaGetFuncBySymbol(&function, kAdd));
  CHECK_OK(cuLaunchKernel(function, 1, 1, 1, 2, 1, 1, 0, stream, arguments, nullptr));
  CHECK(read(3) == Words{4, 4, 0});
}
#endif

TEST_CASE_METHOD(Scenario, "occupancy falls with shared memory, and respects a limit on the block") {
  cudaDeviceProp device{};
  REQUIRE_OK(cudaGetDeviceProperties(&device, 0));
  int free = 0, crowded = 0;
  CHECK_OK(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&free, add, 128, 0, cudaOccupancyDefault));
  CHECK_OK(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&crowded, kAdd, 128, 40000, cudaOccupancyDefault));
  CHECK(free * 128 == device.maxThreadsPerMultiProcessor);
  CHECK(crowded >= 1);
  CHECK(crowded < free);

  int blocks = 0, threads = 0;
  CHECK_OK(cudaOccupancyMaxPotentialBlockSizeWithFlags(&blocks, &threads, add, 0, 128, cudaOccupancyDefault));
  CHECK(threads == 128);
  CHECK(blocks == free * device.multiProcessorCount);
  blocks = threads = 0;
  CHECK_OK(cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(&blocks, &threads, add, BytesForEachThread(), 128,
                                                                   cudaOccupancyDefault));
  CHECK(threads == 128);
  CHECK(blocks == free * device.multiProcessorCount);
}

#if !defined(CUDA_TO_HIP_ROCM) || CUDA_TO_HIP_ROCM >= 702
TEST_CASE_METHOD(Scenario, "the shared memory that is available lets that many blocks run") {
  size_t bytes = 0;
  int blocks = 0;
  CHECK_OK(cudaOccupancyAvailableDynamicSMemPerBlock(&bytes, kAdd, 8, 128));
  CHECK_OK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kAdd, 128, bytes / 2));
  CHECK(blocks >= 8);
  CHECK_OK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kAdd, 128, bytes + 2048));
  CHECK(blocks < 8);
  CHECK(bytes > 0);
}
#endif

TEST_CASE_METHOD(GraphScenario, "a kernel node takes another's attributes") {
  unsigned amount = 1;
  void* arguments[] = {&words, &amount};
  const cudaKernelNodeParams parameters{const_cast<void*>(kAdd), dim3(1), dim3(1), 0, arguments, nullptr};
  cudaGraphNode_t nodes[3] = {};
  for (cudaGraphNode_t& node : nodes) REQUIRE_OK(cudaGraphAddKernelNode(&node, graph, nullptr, 0, &parameters));
  const auto cooperative = [](CUgraphNode node) {
    CUkernelNodeAttrValue found{};
    CHECK_OK(cuGraphKernelNodeGetAttribute(node, CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE, &found));
    return found.cooperative;
  };
  CUkernelNodeAttrValue value{};
  value.cooperative = 1;
  CHECK_OK(cuGraphKernelNodeSetAttribute(nodes[0], CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE, &value));
  CHECK(cooperative(nodes[0]) == 1);
  CHECK(cooperative(nodes[1]) == 0);
  CHECK_OK(cuGraphKernelNodeCopyAttributes(nodes[1], nodes[0]));
  CHECK(cooperative(nodes[0]) == 1);
  CHECK(cooperative(nodes[1]) == 1);
  CHECK_OK(cudaGraphKernelNodeCopyAttributes(nodes[2], nodes[1]));
  CHECK(cooperative(nodes[1]) == 1);
  CHECK(cooperative(nodes[2]) == 1);
}

TEST_CASE_METHOD(GraphScenario, "copy nodes are pointed at other parts of a variable") {
  constexpr cudaMemcpyKind kKind = cudaMemcpyDeviceToDevice;
  cudaGraphNode_t set = add_fill(graph, 0, 9), store = nullptr, load = nullptr;
  REQUIRE_OK(cudaGraphAddMemcpyNodeToSymbol(&store, graph, &set, 1, table, words, 4, 0, kKind));
  REQUIRE_OK(cudaGraphAddMemcpyNodeFromSymbol(&load, graph, &store, 1, words + 1, table, 4, 0, kKind));
  CHECK_OK(cudaGraphMemcpyNodeSetParamsFromSymbol(load, words + 1, table, 12, 4, kKind));
  CHECK(cudaGraphMemcpyNodeSetParamsFromSymbol(load, words + 1, table, 16, 4, kKind) == cudaErrorInvalidValue);
  instantiate();
  CHECK_OK(cudaGraphExecMemcpyNodeSetParamsToSymbol(executable, store, table, words, 4, 8, kKind));
  CHECK(run(5) == Words{9, 2, 9, 4, 0});
}
