// Each kind of node, with its parameters read and changed before and after instantiation.
#include "scenario.h"

namespace {

// Two events, of which a launch records one and waits for the other.
struct Events : GraphScenario {
  Events() {
    REQUIRE_OK(cudaEventCreate(&first));
    REQUIRE_OK(cudaEventCreate(&second));
  }
  ~Events() {
    cudaEventDestroy(first);
    cudaEventDestroy(second);
  }

  // Only an event that has been recorded has a time.
  static bool recorded(cudaEvent_t event) {
    float milliseconds = 0;
    return cuEventElapsedTime(&milliseconds, event, event) == CUDA_SUCCESS;
  }

  // Whether a launch waits for the event, which is held back on another stream meanwhile.
  bool waits_for(cudaEvent_t event) {
    cudaStream_t other = nullptr;
    REQUIRE_OK(cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking));
    run(1);
    Gate gate;
    CHECK_OK(cudaLaunchHostFunc(other, Gate::wait, &gate));
    CHECK_OK(cudaEventRecord(event, other));
    CHECK_OK(cudaGraphLaunch(executable, stream));
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    const bool waited = cudaStreamQuery(stream) == cudaErrorNotReady;
    gate.open = true;
    CHECK_OK(cudaDeviceSynchronize());
    CHECK_OK(cudaStreamDestroy(other));
    return waited;
  }

  cudaEvent_t first = nullptr, second = nullptr, found = nullptr;
  cudaGraphNode_t node = nullptr;
};

// The source is outside the memory that each launch zeroes.
struct Copies : GraphScenario {
  Copies() {
    REQUIRE_OK(cudaMalloc(&source, 32));
    CHECK_OK(cudaMemcpy(source, counting(8).data(), 32, cudaMemcpyHostToDevice));
  }
  ~Copies() { cudaFree(source); }

  cudaMemcpy3DParms word(size_t index) const {
    cudaMemcpy3DParms copy{};
    copy.srcPtr = make_cudaPitchedPtr(source + index, 4, 4, 1);
    copy.dstPtr = make_cudaPitchedPtr(words, 4, 4, 1);
    copy.extent = make_cudaExtent(4, 1, 1);
    copy.kind = cudaMemcpyDeviceToDevice;
    return copy;
  }

  CUDA_MEMCPY3D driver_word(size_t index) const {
    CUDA_MEMCPY3D copy{};
    copy.srcMemoryType = copy.dstMemoryType = CU_MEMORYTYPE_DEVICE;
    copy.srcDevice = address_of(source + index);
    copy.dstDevice = memory;
    copy.srcPitch = copy.dstPitch = copy.WidthInBytes = 4;
    copy.srcHeight = copy.dstHeight = copy.Height = copy.Depth = 1;
    return copy;
  }

  unsigned* source = nullptr;
  cudaGraphNode_t node = nullptr;
};

}  // namespace

TEST_CASE_METHOD(GraphScenario, "a host node calls the function that it was last given") {
  std::atomic<int> calls[5] = {};
  const CUDA_HOST_NODE_PARAMS first{count_call, calls}, second{count_call, calls + 1}, fourth{count_call, calls + 3};
  const cudaHostNodeParams third{count_call, calls + 2}, fifth{count_call, calls + 4}, none{};
  CUgraphNode node = nullptr;
  CUDA_HOST_NODE_PARAMS found{};
  REQUIRE_OK(cuGraphAddHostNode(&node, graph, nullptr, 0, &first));
  CHECK_OK(cuGraphHostNodeSetParams(node, &second));
  CHECK_OK(cuGraphHostNodeGetParams(node, &found));
  CHECK(found.userData == second.userData);
  CHECK_OK(cudaGraphHostNodeSetParams(node, &third));
  CHECK(cudaGraphHostNodeSetParams(node, &none) == cudaErrorInvalidValue);
  instantiate();
  run(1);
  CHECK_OK(cuGraphExecHostNodeSetParams(executable, node, &fourth));
  run(1);
  run(1);
  CHECK_OK(cudaGraphExecHostNodeSetParams(executable, node, &fifth));
  run(1);
  CHECK(std::vector<int>(calls, calls + 5) == std::vector{0, 0, 1, 2, 1});
  CHECK_OK(cuGraphHostNodeGetParams(node, &found));
  CHECK(found.userData == third.userData);
  CHECK(cuGraphHostNodeGetParams(add_fill(graph, 0, 1), &found) == CUDA_ERROR_INVALID_VALUE);
}

TEST_CASE_METHOD(GraphScenario, "a host node of the runtime's is called once for each launch") {
  std::atomic<int> calls{0};
  const cudaHostNodeParams counted{count_call, &calls};
  cudaGraphNode_t node = nullptr;
  REQUIRE_OK(cudaGraphAddHostNode(&node, graph, nullptr, 0, &counted));
  instantiate();
  CHECK(calls == 0);
  run(1);
  run(1);
  CHECK(calls == 2);
}

TEST_CASE_METHOD(Events, "the runtime's record node records the event that it was last given") {
  REQUIRE_OK(cudaGraphAddEventRecordNode(&node, graph, nullptr, 0, second));
  CHECK_OK(cudaGraphEventRecordNodeSetEvent(node, first));
  CHECK_OK(cudaGraphEventRecordNodeGetEvent(node, &found));
  CHECK(found == first);
  CHECK(cudaGraphEventWaitNodeGetEvent(node, &found) == cudaErrorInvalidValue);
  instantiate();
  run(1);
  CHECK(recorded(first));
  CHECK_FALSE(recorded(second));
  CHECK_OK(cudaGraphExecEventRecordNodeSetEvent(executable, node, second));
  run(1);
  CHECK(recorded(second));
}

TEST_CASE_METHOD(Events, "the driver's record node records the event that it was last given") {
  REQUIRE_OK(cuGraphAddEventRecordNode(&node, graph, nullptr, 0, second));
  CHECK_OK(cuGraphEventRecordNodeSetEvent(node, first));
  CHECK_OK(cuGraphEventRecordNodeGetEvent(node, &found));
  CHECK(found == first);
  CHECK(cuGraphEventWaitNodeSetEvent(node, first) == CUDA_ERROR_INVALID_VALUE);
  instantiate();
  CHECK_OK(cuGraphExecEventRecordNodeSetEvent(executable, node, second));
  run(1);
  CHECK_FALSE(recorded(first));
  CHECK(recorded(second));
}

TEST_CASE_METHOD(Events, "the runtime's wait node waits for the event that it was last given") {
  REQUIRE_OK(cudaGraphAddEventWaitNode(&node, graph, nullptr, 0, second));
  add_fill(graph, 0, 1, node);
  CHECK_OK(cudaGraphEventWaitNodeSetEvent(node, first));
  CHECK_OK(cudaGraphEventWaitNodeGetEvent(node, &found));
  CHECK(found == first);
  instantiate();
  CHECK(waits_for(first));
  CHECK_OK(cudaGraphExecEventWaitNodeSetEvent(executable, node, second));
  CHECK(waits_for(second));
}

TEST_CASE_METHOD(Events, "the driver's wait node waits for the event that it was last given") {
  REQUIRE_OK(cuGraphAddEventWaitNode(&node, graph, nullptr, 0, second));
  add_fill(graph, 0, 1, node);
  CHECK_OK(cuGraphEventWaitNodeSetEvent(node, first));
  CHECK_OK(cuGraphEventWaitNodeGetEvent(node, &found));
  CHECK(found == first);
  instantiate();
  CHECK_OK(cuGraphExecEventWaitNodeSetEvent(executable, node, second));
  CHECK(waits_for(second));
}

TEST_CASE_METHOD(Copies, "a linear copy node copies what it was last given") {
  constexpr cudaMemcpyKind kKind = cudaMemcpyDeviceToDevice;
  REQUIRE_OK(cudaGraphAddMemcpyNode1D(&node, graph, nullptr, 0, words, source, 8, kKind));
  instantiate();
  CHECK(run(3) == Words{1, 2, 0});
  CHECK_OK(cudaGraphExecMemcpyNodeSetParams1D(executable, node, words + 1, source + 2, 8, kKind));
  CHECK(run(3) == Words{0, 3, 4});
  CHECK_OK(cudaGraphMemcpyNodeSetParams1D(node, words, source + 4, 12, kKind));
  instantiate();
  CHECK(run(4) == Words{5, 6, 7, 0});
  CHECK(cudaGraphMemcpyNodeSetParams1D(node, nullptr, source, 4, kKind) == cudaErrorInvalidValue);
}

TEST_CASE_METHOD(Copies, "a copy node of three dimensions copies what it was last given") {
  cudaMemcpy3DParms copy = word(0);
  REQUIRE_OK(cudaGraphAddMemcpyNode(&node, graph, nullptr, 0, &copy));
  copy = word(1);
  CHECK_OK(cudaGraphMemcpyNodeSetParams(node, &copy));
  instantiate();
  CHECK(run(2) == Words{2, 0});
  copy = word(2);
  CHECK_OK(cudaGraphExecMemcpyNodeSetParams(executable, node, &copy));
  CHECK(run(2) == Words{3, 0});

  CUDA_MEMCPY3D driver_copy = driver_word(3);
  CHECK_OK(cuGraphMemcpyNodeSetParams(node, &driver_copy));
  instantiate();
  CHECK(run(2) == Words{4, 0});
  driver_copy = driver_word(4);
  CHECK_OK(cuGraphExecMemcpyNodeSetParams(executable, node, &driver_copy, context));
  CHECK(run(2) == Words{5, 0});
}

TEST_CASE_METHOD(GraphScenario, "the driver changes a fill in an executable graph") {
  CUgraphNode node = add_fill(graph, 0, 1);
  instantiate();
  const CUDA_MEMSET_NODE_PARAMS other{memory + 4, 0, 0x01020304, 4, 1, 1};
  CHECK_OK(cuGraphExecMemsetNodeSetParams(executable, node, &other, context));
  CHECK(run(3) == Words{0, 0x01020304, 0});
}

#if !defined(CUDA_TO_HIP_ROCM) || CUDA_TO_HIP_ROCM >= 603
TEST_CASE_METHOD(GraphScenario, "a node of any kind is added and changed through one structure") {
  cudaGraphNodeParams parameters{};
  parameters.type = cudaGraphNodeTypeMemset;
  parameters.memset.dst = words;
  parameters.memset.value = 1;
  parameters.memset.elementSize = 4;
  parameters.memset.width = parameters.memset.height = 1;
  cudaGraphNode_t node = nullptr;
  REQUIRE_OK(cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, &parameters));
  parameters.memset.value = 2;
  CHECK_OK(cudaGraphNodeSetParams(node, &parameters));
  instantiate();
  CHECK(run(2) == Words{2, 0});
  parameters.memset.value = 3;
  CHECK_OK(cudaGraphExecNodeSetParams(executable, node, &parameters));
  CHECK(run(2) == Words{3, 0});
  CHECK(cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, nullptr) == cudaErrorInvalidValue);
}
#endif

TEST_CASE_METHOD(GraphScenario, "a graph allocates memory, uses it and frees it") {
  cudaMemAllocNodeParams wanted{}, found{};
  wanted.poolProps.allocType = cudaMemAllocationTypePinned;
  wanted.poolProps.location = {cudaMemLocationTypeDevice, 0};
  wanted.bytesize = 4096;
  cudaGraphNode_t allocate = nullptr, set = nullptr, copy = nullptr, release = nullptr;
  REQUIRE_OK(cudaGraphAddMemAllocNode(&allocate, graph, nullptr, 0, &wanted));
  CHECK_OK(cudaGraphMemAllocNodeGetParams(allocate, &found));
  CHECK(found.dptr == wanted.dptr);
  CHECK(found.bytesize == wanted.bytesize);
  const cudaMemsetParams seven{wanted.dptr, 0, 7, 4, 1, 1};
  REQUIRE_OK(cudaGraphAddMemsetNode(&set, graph, &allocate, 1, &seven));
  REQUIRE_OK(cudaGraphAddMemcpyNode1D(&copy, graph, &set, 1, words, wanted.dptr, 4, cudaMemcpyDeviceToDevice));
  CHECK(cudaGraphAddMemFreeNode(&release, graph, &copy, 1, words) == cudaErrorInvalidValue);
  REQUIRE_OK(cuGraphAddMemFreeNode(&release, graph, &copy, 1, address_of(wanted.dptr)));
  void* freed = nullptr;
  CUdeviceptr freed_address = 0;
  CHECK_OK(cudaGraphMemFreeNodeGetParams(release, &freed));
  CHECK_OK(cuGraphMemFreeNodeGetParams(release, &freed_address));
  CHECK(freed == wanted.dptr);
  CHECK(freed_address == address_of(wanted.dptr));

  cudaGraphNode_t again = nullptr;
  REQUIRE_OK(cudaGraphAddMemAllocNode(&again, graph, &release, 1, &wanted));
  REQUIRE_OK(cudaGraphAddMemFreeNode(&release, graph, &again, 1, wanted.dptr));
  instantiate();
  CHECK(run(2) == Words{7, 0});
  CHECK(run(2) == Words{7, 0});
  CHECK_OK(cudaGraphExecDestroy(executable));
  executable = nullptr;

  // Trimming gives all of it back, and only the high-water marks can be set, to zero.
  uint64_t bytes = 1, zero = 0;
  CHECK_OK(cudaDeviceGraphMemTrim(0));
  CHECK_OK(cuDeviceGetGraphMemAttribute(0, CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT, &bytes));
  CHECK(bytes == 0);
  CHECK_OK(cuDeviceGraphMemTrim(0));
  CHECK_OK(cudaDeviceSetGraphMemAttribute(0, cudaGraphMemAttrUsedMemHigh, &zero));
  CHECK_OK(cuDeviceSetGraphMemAttribute(0, CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH, &zero));
  for (const cudaGraphMemAttributeType mark : {cudaGraphMemAttrUsedMemHigh, cudaGraphMemAttrReservedMemHigh}) {
    bytes = 1;
    CHECK_OK(cudaDeviceGetGraphMemAttribute(0, mark, &bytes));
    CHECK(bytes == 0);
  }
  CHECK(cudaDeviceSetGraphMemAttribute(0, cudaGraphMemAttrUsedMemCurrent, &zero) == cudaErrorInvalidValue);
  CHECK(cudaDeviceGraphMemTrim(kNoSuchDevice) == cudaErrorInvalidDevice);
}
