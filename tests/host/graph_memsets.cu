// A 2-D memset in a graph fills its rectangle and nothing else, however it is made or changed.
#include <cuda_to_hip.h>

#include <cstring>

#include "support/device_buffer.h"

namespace {

using Bytes = std::vector<unsigned char>;
constexpr std::size_t size = 512;

cudaMemsetParams rectangle(unsigned char* start, unsigned element_size, unsigned value) {
  cudaMemsetParams fill{};
  fill.dst = start;
  fill.pitch = 64;
  fill.value = value >> (32 - 8 * element_size);
  fill.elementSize = element_size;
  fill.width = 3;
  fill.height = 4;
  return fill;
}

// Runs the graph on cleared memory, and compares that with the memset done on the host.
void check_run(cudaGraphExec_t executable, const DeviceBuffer<unsigned char>& memory, const cudaMemsetParams& fill) {
  Bytes expected(size);
  unsigned char* const start = expected.data() + (static_cast<unsigned char*>(fill.dst) - memory.data());
  for (std::size_t y = 0; y < fill.height; ++y) {
    for (std::size_t x = 0; x < fill.width; ++x) {
      std::memcpy(start + y * fill.pitch + x * fill.elementSize, &fill.value, fill.elementSize);
    }
  }
  REQUIRE_SUCCESS(cudaMemset(memory.data(), 0, size));
  REQUIRE_SUCCESS(cudaGraphLaunch(executable, nullptr));
  CHECK(memory.read() == expected);
}

}  // namespace

TEST_CASE("a 2-D memset node fills only its rectangle") {
  const DeviceBuffer<unsigned char> memory(size);
  for (const unsigned element_size : {1, 2, 4}) {
    INFO("elements of " << element_size);
    const cudaMemsetParams first = rectangle(memory.data(), element_size, 0x01020304);
    const cudaMemsetParams second = rectangle(memory.data() + 8, element_size, 0x05060708);
    cudaGraph_t graph = nullptr;
    cudaGraphNode_t node = nullptr;
    cudaGraphExec_t executable = nullptr;
    REQUIRE_SUCCESS(cudaGraphCreate(&graph, 0));
    REQUIRE_SUCCESS(cudaGraphAddMemsetNode(&node, graph, nullptr, 0, &first));

    cudaGraphNodeType type = cudaGraphNodeTypeEmpty;
    cudaMemsetParams found{};
    REQUIRE_SUCCESS(cudaGraphNodeGetType(node, &type));
    REQUIRE_SUCCESS(cudaGraphMemsetNodeGetParams(node, &found));
    CHECK(type == cudaGraphNodeTypeMemset);
    CHECK(found.elementSize == element_size);

    REQUIRE_SUCCESS(cudaGraphInstantiateWithFlags(&executable, graph, 0));
    check_run(executable, memory, first);
    check_run(executable, memory, found);
    REQUIRE_SUCCESS(cudaGraphExecMemsetNodeSetParams(executable, node, &second));
    check_run(executable, memory, second);
    REQUIRE_SUCCESS(cudaGraphExecDestroy(executable));
    if (element_size > 1) {
      REQUIRE_SUCCESS(cudaGraphMemsetNodeSetParams(node, &second));
      REQUIRE_SUCCESS(cudaGraphInstantiateWithFlags(&executable, graph, 0));
      check_run(executable, memory, second);
      REQUIRE_SUCCESS(cudaGraphExecDestroy(executable));
    }
    REQUIRE_SUCCESS(cudaGraphDestroy(graph));
  }
}

TEST_CASE("a captured 2-D memset is updated after its graph is gone") {
  const DeviceBuffer<unsigned char> memory(size);
  cudaStream_t stream = nullptr;
  REQUIRE_SUCCESS(cudaStreamCreate(&stream));
  cudaGraphExec_t executable = nullptr;
  for (unsigned round = 1; round <= 3; ++round) {
    const cudaMemsetParams fill = rectangle(memory.data() + 5 * round, 1, round << 24);
    cudaGraph_t graph = nullptr;
    REQUIRE_SUCCESS(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    REQUIRE_SUCCESS(
        cudaMemset2DAsync(fill.dst, fill.pitch, static_cast<int>(fill.value), fill.width, fill.height, stream));
    REQUIRE_SUCCESS(cudaStreamEndCapture(stream, &graph));
    cudaGraphExecUpdateResultInfo info{};
    REQUIRE_SUCCESS(executable ? cudaGraphExecUpdate(executable, graph, &info)
                               : cudaGraphInstantiateWithFlags(&executable, graph, 0));
    REQUIRE_SUCCESS(cudaGraphDestroy(graph));
    check_run(executable, memory, fill);
  }
  REQUIRE_SUCCESS(cudaGraphExecDestroy(executable));
  REQUIRE_SUCCESS(cudaStreamDestroy(stream));
}
