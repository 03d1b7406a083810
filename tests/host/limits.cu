// Graphs and launches at sizes that HIP does not survive.
#include <cuda_to_hip.h>

#include "printed.h"
#include "support/device_buffer.h"

namespace {

__global__ void store(int* place, int value) { *place = value; }

__global__ void mix(unsigned* hash, unsigned value) { *hash = 31 * *hash + value; }

__global__ void mark_last_block(int* mark) {
  if (blockIdx.x == gridDim.x - 1 && threadIdx.x == 0) *mark = 1;
}

__global__ void share(int* mark) {
  __shared__ volatile unsigned char fixed[40000];
  fixed[*mark] = 1;
  *mark = fixed[0];
}

}  // namespace

TEST_CASE("a graph with 60,000 leaves runs, and its nodes can be changed") {
  const DeviceBuffer<int> values(2);
  int* place = values.data();
  int value = 1;
  void* arguments[] = {&place, &value};
  cudaKernelNodeParams kernel{};
  kernel.func = reinterpret_cast<void*>(store);
  kernel.gridDim = kernel.blockDim = dim3(1);
  kernel.kernelParams = arguments;
  cudaGraph_t graph = nullptr;
  cudaGraphNode_t root = nullptr, leaf = nullptr;
  REQUIRE_SUCCESS(cudaGraphCreate(&graph, 0));
  REQUIRE_SUCCESS(cudaGraphAddKernelNode(&root, graph, nullptr, 0, &kernel));
  int failures = 0;
  for (int i = 1; i < 60000; ++i) failures += cudaGraphAddEmptyNode(&leaf, graph, &root, 1) != cudaSuccess;
  REQUIRE(failures == 0);
  ++place;
  REQUIRE_SUCCESS(cudaGraphAddKernelNode(&leaf, graph, &root, 1, &kernel));
  cudaGraphExec_t executable = nullptr;
  REQUIRE_SUCCESS(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  value = 2;
  REQUIRE_SUCCESS(cudaGraphExecKernelNodeSetParams(executable, leaf, &kernel));
  REQUIRE_SUCCESS(cudaGraphLaunch(executable, nullptr));
  CHECK(values.read() == std::vector<int>{1, 2});
  REQUIRE_SUCCESS(cudaGraphExecDestroy(executable));
  REQUIRE_SUCCESS(cudaGraphDestroy(graph));
}

TEST_CASE("a long chain keeps its shape and its order, and can be updated") {
  const DeviceBuffer<unsigned> hash(1);
  cudaStream_t stream = nullptr;
  cudaGraphExec_t executable = nullptr;
  REQUIRE_SUCCESS(cudaStreamCreate(&stream));
  unsigned expected = 0;
  for (unsigned round = 1; round <= 2; ++round) {
    cudaGraph_t graph = nullptr;
    REQUIRE_SUCCESS(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    for (unsigned i = 0; i < 600; ++i) {
      mix<<<1, 1, 0, stream>>>(hash.data(), round * i);
      expected = 31 * expected + round * i;
    }
    REQUIRE_SUCCESS(cudaStreamEndCapture(stream, &graph));
    cudaGraphExecUpdateResultInfo info{};
    REQUIRE_SUCCESS(executable ? cudaGraphExecUpdate(executable, graph, &info)
                               : cudaGraphInstantiateWithFlags(&executable, graph, 0));
    std::size_t nodes = 0, roots = 0;
    REQUIRE_SUCCESS(cudaGraphGetNodes(graph, nullptr, &nodes));
    REQUIRE_SUCCESS(cudaGraphGetRootNodes(graph, nullptr, &roots));
    CHECK(nodes == 600);
    CHECK(roots == 1);
    REQUIRE_SUCCESS(cudaGraphDestroy(graph));
    REQUIRE_SUCCESS(cudaGraphLaunch(executable, stream));
    CHECK(hash.read()[0] == expected);
  }
  REQUIRE_SUCCESS(cudaGraphExecDestroy(executable));
  REQUIRE_SUCCESS(cudaStreamDestroy(stream));
}

TEST_CASE("a grid of more than 2^32 threads runs whole, or is refused with the cause") {
  const DeviceBuffer<int> mark(1);
  cudaError_t error = cudaSuccess;
  const std::string text = printed_to(stderr, [&] {
    mark_last_block<<<16777219, 256>>>(mark.data());
    error = cudaGetLastError();
  });
  CHECK(error == (CUDA_TO_HIP_AMD ? cudaErrorInvalidConfiguration : cudaSuccess));
  CHECK(mark.read()[0] == (error == cudaSuccess));
  CHECK((text.find("16777219 blocks of 256 threads") != std::string::npos) == (error != cudaSuccess));
}

TEST_CASE("a launch whose static and dynamic shared memory do not fit together is refused") {
  const DeviceBuffer<int> mark(1);
  std::vector<cudaError_t> errors;
  const std::string text = printed_to(stderr, [&] {
    for (int i = 0; i < 2; ++i) {
      share<<<1, 1, 40000>>>(mark.data());
      errors.push_back(cudaGetLastError());
    }
  });
  CHECK(errors == std::vector<cudaError_t>(2, cudaErrorInvalidValue));
  CHECK(mark.read()[0] == 0);
  if (CUDA_TO_HIP_AMD) {
    CHECK(text ==
          "CudaToHip: a launch is refused: a block asks for 80000 bytes of shared memory (40000 static and "
          "40000 dynamic), and the device has 65536\n");
  }
}

TEST_CASE("a device's flags include the mapping of host memory") {
  unsigned flags = 0;
  REQUIRE_SUCCESS(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync));
  REQUIRE_SUCCESS(cudaGetDeviceFlags(&flags));
  CHECK(flags == (cudaDeviceScheduleBlockingSync | cudaDeviceMapHost));
  REQUIRE_SUCCESS(cudaSetDeviceFlags(cudaDeviceScheduleAuto));
}
