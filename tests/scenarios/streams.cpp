// Streams, events, and capturing them into graphs.
#include "scenario.h"

TEST_CASE_METHOD(Scenario, "a stream of the driver's keeps its flags, priority and device") {
  int least = 1, greatest = 1, runtime_least = 2, runtime_greatest = 2;
  CHECK_OK(cuCtxGetStreamPriorityRange(&least, &greatest));
  CHECK_OK(cudaDeviceGetStreamPriorityRange(&runtime_least, &runtime_greatest));
  CHECK(greatest < least);
  CHECK(least == runtime_least);
  CHECK(greatest == runtime_greatest);

  CUstream urgent = nullptr;
  REQUIRE_OK(cuStreamCreateWithPriority(&urgent, CU_STREAM_NON_BLOCKING, greatest - 10));
  int priority = 1;
  unsigned flags = 0;
  CUdevice device = -1;
  CHECK_OK(cuStreamGetPriority(urgent, &priority));
  CHECK_OK(cuStreamGetFlags(urgent, &flags));
  CHECK_OK(cuStreamGetDevice(urgent, &device));
  CHECK(priority == greatest);
  CHECK(flags == CU_STREAM_NON_BLOCKING);
  CHECK(device == 0);
#if !defined(CUDA_TO_HIP_ROCM) || CUDA_TO_HIP_ROCM >= 602
  CHECK_OK(cuStreamGetFlags(CU_STREAM_LEGACY, &flags));
  CHECK(flags == CU_STREAM_DEFAULT);
#endif
  CHECK_OK(cuStreamDestroy(urgent));
  CHECK(cuStreamCreateWithPriority(&urgent, 0x80, 0) == CUDA_ERROR_INVALID_VALUE);
}

TEST_CASE_METHOD(Scenario, "a stream's hints are set, copied and read") {
  CUstream other = nullptr;
  REQUIRE_OK(cuStreamCreate(&other, 0));
  CUstreamAttrValue value{};
  CHECK_OK(cuStreamSetAttribute(stream, CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW, &value));
  CHECK_OK(cuStreamCopyAttributes(other, stream));
  CHECK_OK(cudaStreamCopyAttributes(stream, other));
  value.accessPolicyWindow.num_bytes = 1;
  CHECK_OK(cuStreamGetAttribute(other, CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW, &value));
  CHECK(value.accessPolicyWindow.num_bytes == 0);
  CHECK_OK(cuStreamDestroy(other));
}

#if !defined(CUDA_TO_HIP_ROCM) || CUDA_TO_HIP_ROCM >= 702
TEST_CASE_METHOD(Scenario, "each stream has a number of its own") {
  unsigned long long by_runtime = 0, by_driver = 1, of_default = 0;
  CHECK_OK(cudaStreamGetId(stream, &by_runtime));
  CHECK_OK(cuStreamGetId(stream, &by_driver));
  CHECK_OK(cudaStreamGetId(nullptr, &of_default));
  CHECK(by_runtime == by_driver);
  CHECK(by_runtime != of_default);
  CHECK(cuStreamGetId(stream, nullptr) == CUDA_ERROR_INVALID_VALUE);
}
#endif

TEST_CASE_METHOD(Scenario, "an event holds a second stream back until the first gets there") {
  CUstream second = nullptr;
  CUevent start = nullptr, reached = nullptr;
  REQUIRE_OK(cuStreamCreate(&second, CU_STREAM_NON_BLOCKING));
  REQUIRE_OK(cuEventCreate(&start, CU_EVENT_DEFAULT));
  REQUIRE_OK(cuEventCreate(&reached, CU_EVENT_BLOCKING_SYNC));
  float milliseconds = -1;
  CHECK_OK(cuEventQuery(reached));
  CHECK(cuEventElapsedTime(&milliseconds, start, reached) == CUDA_ERROR_INVALID_HANDLE);

  // The first use of a kind of work may wait for the device, so none comes first behind the gate.
  CHECK_OK(cuMemsetD32Async(memory, 1, 1, stream));
  CHECK_OK(cuMemcpyDtoDAsync(memory + 4, memory + 8, 4, second));
  CHECK_OK(cuEventRecord(start, stream));
  CHECK_OK(cuCtxSynchronize());
  Gate gate;
  CHECK_OK(cuLaunchHostFunc(stream, Gate::wait, &gate));
  CHECK_OK(cuMemsetD32Async(memory, 9, 1, stream));
  CHECK_OK(cuEventRecord(reached, stream));
  CHECK_OK(cuStreamWaitEvent(second, reached, 0));
  CHECK_OK(cuMemcpyDtoDAsync(memory + 4, memory, 4, second));
  CHECK(cuEventQuery(reached) == CUDA_ERROR_NOT_READY);
  CHECK(cudaEventQuery(reached) == cudaErrorNotReady);
  CHECK(cuStreamQuery(second) == CUDA_ERROR_NOT_READY);
  CHECK(cuEventElapsedTime(&milliseconds, start, reached) == CUDA_ERROR_NOT_READY);
  CHECK_OK(cudaGetLastError());
  std::this_thread::sleep_for(std::chrono::milliseconds(20));
  gate.open = true;

  CHECK_OK(cuEventSynchronize(reached));
  CHECK_OK(cudaEventQuery(reached));
  CHECK_OK(cuEventElapsedTime(&milliseconds, start, reached));
  CHECK(milliseconds >= 19);
  CHECK_OK(cuStreamSynchronize(second));
  CHECK_OK(cuStreamQuery(second));
  CHECK(read(2) == Words{9, 9});
  CHECK_OK(cuEventDestroy(start));
  CHECK_OK(cuEventDestroy(reached));
  CHECK_OK(cuStreamDestroy(second));
}

TEST_CASE_METHOD(Scenario, "an event without timing gives no time") {
  cudaEvent_t event = nullptr;
  CHECK(cudaEventCreateWithFlags(&event, cudaEventInterprocess) == cudaErrorInvalidValue);
  CHECK(cuEventCreate(&event, 0x80) == CUDA_ERROR_INVALID_VALUE);
  REQUIRE_OK(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
  CHECK_OK(cudaEventRecord(event, stream));
  CHECK_OK(cudaEventSynchronize(event));
  float milliseconds = 0;
  CHECK(cudaEventElapsedTime(&milliseconds, event, event) == cudaErrorInvalidResourceHandle);
  CHECK_OK(cudaEventDestroy(event));
}

TEST_CASE_METHOD(Scenario, "a stream writes a 64-bit value, and waits for it") {
  constexpr cuuint64_t kValue = 0x200000001;
  CHECK_OK(cuStreamWriteValue64(stream, memory, kValue, CU_STREAM_WRITE_VALUE_DEFAULT));
  CHECK_OK(cuStreamWaitValue64(stream, memory, kValue, CU_STREAM_WAIT_VALUE_EQ));
  CHECK_OK(cuMemsetD32Async(memory + 8, 3, 1, stream));
  CHECK(read(4) == Words{1, 2, 3, 0});
}

TEST_CASE("a thread's capture mode is exchanged through either API") {
  REQUIRE_OK(cudaFree(nullptr));
  cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
  CHECK_OK(cudaThreadExchangeStreamCaptureMode(&mode));
  CHECK(mode == cudaStreamCaptureModeGlobal);
  CUstreamCaptureMode driver_mode = CU_STREAM_CAPTURE_MODE_GLOBAL;
  CHECK_OK(cuThreadExchangeStreamCaptureMode(&driver_mode));
  CHECK(driver_mode == CU_STREAM_CAPTURE_MODE_RELAXED);
}

TEST_CASE_METHOD(GraphScenario, "a capture says where it stands, and takes a node that is added by hand") {
  CHECK_OK(cudaGraphDestroy(graph));
  graph = nullptr;
  CUstreamCaptureStatus status = CU_STREAM_CAPTURE_STATUS_ACTIVE;
  CHECK_OK(cuStreamIsCapturing(stream, &status));
  CHECK(status == CU_STREAM_CAPTURE_STATUS_NONE);
  CHECK(cuStreamUpdateCaptureDependencies(stream, nullptr, nullptr, 0, 0) == CUDA_ERROR_ILLEGAL_STATE);

  REQUIRE_OK(cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL));
  CHECK_OK(cuMemsetD32Async(memory, 1, 2, stream));
  cudaStreamCaptureStatus runtime_status = cudaStreamCaptureStatusNone;
  CHECK_OK(cudaStreamIsCapturing(stream, &runtime_status));
  CHECK(runtime_status == cudaStreamCaptureStatusActive);
#if !defined(CUDA_TO_HIP_ROCM) || CUDA_TO_HIP_ROCM >= 602
  CHECK(cudaStreamIsCapturing(cudaStreamLegacy, &runtime_status) == cudaErrorStreamCaptureImplicit);
#endif

  cuuint64_t id = 0, id_again = 1;
  CUgraph growing = nullptr;
  const CUgraphNode* last = nullptr;
  size_t count = 0;
  CHECK_OK(cuStreamGetCaptureInfo(stream, &status, &id, &growing, &last, nullptr, &count));
  CHECK(status == CU_STREAM_CAPTURE_STATUS_ACTIVE);
  REQUIRE(count == 1);
  CUgraphNode by_hand = add_fill(growing, 1, 2, last[0]);
  CUgraphNode beside = add_fill(growing, 2, 3);
  CHECK_OK(cuStreamUpdateCaptureDependencies(stream, &by_hand, nullptr, 1, CU_STREAM_SET_CAPTURE_DEPENDENCIES));
  CHECK_OK(cuStreamUpdateCaptureDependencies_v2(stream, &beside, nullptr, 1, CU_STREAM_ADD_CAPTURE_DEPENDENCIES));
  CHECK_OK(cuStreamGetCaptureInfo_v3(stream, &status, &id_again, nullptr, &last, nullptr, &count));
  CHECK(id_again == id);
  CHECK(count == 2);
  CHECK_OK(cuMemcpyAsync(memory + 12, memory, 12, stream));
  REQUIRE_OK(cuStreamEndCapture(stream, &graph));
  CHECK(graph == growing);

  CHECK(read(1) == Words{0});
  instantiate();
  CHECK(run(7) == Words{1, 2, 3, 1, 2, 3, 0});
}

#if !defined(CUDA_TO_HIP_ROCM) || CUDA_TO_HIP_ROCM >= 602
TEST_CASE_METHOD(GraphScenario, "captures add to a graph that exists") {
  cudaGraphNode_t first = add_fill(graph, 0, 4);
  cudaGraph_t ended = nullptr;
  REQUIRE_OK(cudaStreamBeginCaptureToGraph(stream, graph, &first, nullptr, 1, cudaStreamCaptureModeGlobal));
  CHECK_OK(cudaMemcpyAsync(words + 1, words, 4, cudaMemcpyDeviceToDevice, stream));
  CHECK_OK(cudaStreamEndCapture(stream, &ended));
  CHECK(ended == graph);
  REQUIRE_OK(cuStreamBeginCaptureToGraph(stream, graph, &first, nullptr, 1, CU_STREAM_CAPTURE_MODE_RELAXED));
  CHECK_OK(cuMemcpyAsync(memory + 8, memory, 4, stream));
  CHECK_OK(cuStreamEndCapture(stream, &ended));

  size_t edges = 0;
  CHECK_OK(cudaGraphGetEdges(graph, nullptr, nullptr, nullptr, &edges));
  CHECK(edges == 2);
  instantiate();
  CHECK(run(4) == Words{4, 4, 4, 0});
}
#endif

#if !defined(CUDA_TO_HIP_ROCM) || CUDA_TO_HIP_ROCM >= 604
TEST_CASE_METHOD(GraphScenario, "an external event becomes a node of a capture") {
  CUevent event = nullptr;
  REQUIRE_OK(cuEventCreate(&event, CU_EVENT_DEFAULT));
  CHECK_OK(cuEventRecordWithFlags(event, stream, CU_EVENT_RECORD_DEFAULT));
  CHECK_OK(cuEventSynchronize(event));

  CUgraph captured = nullptr;
  REQUIRE_OK(cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL));
  CHECK_OK(cuEventRecordWithFlags(event, stream, CU_EVENT_RECORD_EXTERNAL));
  REQUIRE_OK(cuStreamEndCapture(stream, &captured));
  CUgraphNode node = nullptr;
  size_t count = 1;
  CHECK_OK(cuGraphGetNodes(captured, &node, &count));
  REQUIRE(count == 1);
  CUgraphNodeType type = CU_GRAPH_NODE_TYPE_EMPTY;
  CHECK_OK(cuGraphNodeGetType(node, &type));
  CHECK(type == CU_GRAPH_NODE_TYPE_EVENT_RECORD);
  CHECK_OK(cuGraphDestroy(captured));
  CHECK_OK(cuEventDestroy(event));
}
#endif
