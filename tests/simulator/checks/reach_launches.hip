// Every way that HIP offers to launch and order work, against results worked out on the host.
#include <hip/hip_cooperative_groups.h>
#include <hip/hiprtc.h>

#include <algorithm>

#include "support.h"

namespace {

constexpr unsigned count = 1000;
constexpr std::size_t bytes = count * sizeof(int);

hipDeviceProp_t device_properties() {
  hipDeviceProp_t properties{};
  REQUIRE_HIP(hipGetDeviceProperties(&properties, 0));
  return properties;
}

}  // namespace

static __global__ void count_lanes(int* lanes) { *lanes = __popcll(__ballot(1)); }

// Each step moves every block's value to the block before it, which is right only if the whole grid keeps in step.
static __global__ void rotate_across_grid(int* values, int steps) {
  const auto grid = cooperative_groups::this_grid();
  for (int step = 0; step < steps; ++step) {
    const int next = values[(blockIdx.x + 1) % gridDim.x];
    grid.sync();
    values[blockIdx.x] = next;
    grid.sync();
  }
}

static __global__ void wait_then_set(int* flags, int awaited, int answered) {
  while (awaited >= 0 && atomicAdd(&flags[awaited], 0) == 0) {
  }
  atomicAdd(&flags[answered], 1);
}

TEST_CASE("the device has the limits of the real part") {
  const hipDeviceProp_t properties = device_properties();
  const bool is_cdna = std::string(properties.gcnArchName).rfind("gfx9", 0) == 0;
  CHECK(properties.warpSize == (is_cdna ? 64 : 32));
  const bool is_mi350 = std::string(properties.gcnArchName).rfind("gfx950", 0) == 0;
  CHECK(properties.sharedMemPerBlock == (is_mi350 ? 160 : 64) * 1024);
  CHECK(properties.maxThreadsPerBlock == 1024);
  CHECK(properties.maxThreadsPerMultiProcessor == 2048);
  CHECK(properties.managedMemory == 1);
  CHECK(properties.cooperativeLaunch == 1);
}

TEST_CASE("a kernel runs at the wavefront size it was built for") {
  const DeviceArray lanes({0});
  count_lanes<<<1, 64>>>(lanes.data());
#ifdef BUILT_FOR_WAVE64
  CHECK(lanes.values().front() == 64);
#else
  CHECK(lanes.values().front() == device_properties().warpSize);
#endif
}

TEST_CASE("events order streams, and their times only grow") {
  const DeviceArray array(sequence(count));
  const DeviceArray copy(sequence(count));
  const Stream first;
  const Stream second;
  hipEvent_t events[3];
  for (hipEvent_t& event : events) {
    REQUIRE_HIP(hipEventCreate(&event));
  }
  REQUIRE_HIP(hipEventRecord(events[0], first));
  for (int launch = 0; launch < 50; ++launch) {
    add(array.data(), count, 1, first);
  }
  REQUIRE_HIP(hipEventRecord(events[1], first));
  REQUIRE_HIP(hipStreamWaitEvent(second, events[1], 0));
  REQUIRE_HIP(hipMemcpyAsync(copy.data(), array.data(), bytes, hipMemcpyDeviceToDevice, second));
  REQUIRE_HIP(hipEventRecord(events[2], second));
  REQUIRE_HIP(hipEventSynchronize(events[2]));
  CHECK(copy.values() == sequence(count, 50));

  float part = 0;
  float whole = 0;
  REQUIRE_HIP(hipEventElapsedTime(&part, events[0], events[1]));
  REQUIRE_HIP(hipEventElapsedTime(&whole, events[0], events[2]));
  CHECK(part > 0);
  CHECK(whole > part);
  for (hipEvent_t event : events) {
    REQUIRE_HIP(hipEventDestroy(event));
  }
}

TEST_CASE("kernels on two streams run at the same time") {
  const DeviceArray flags({0, 0});
  const Stream first;
  const Stream second;
  wait_then_set<<<1, 1, 0, first>>>(flags.data(), 0, 1);
  CHECK(hipStreamQuery(first) == hipErrorNotReady);
  wait_then_set<<<1, 1, 0, second>>>(flags.data(), -1, 0);
  REQUIRE_HIP(hipDeviceSynchronize());
  CHECK(flags.values() == std::vector{1, 1});
}

TEST_CASE("a host callback runs between the kernels around it") {
  int* value = nullptr;
  REQUIRE_HIP(hipHostMalloc(&value, sizeof(int)));
  *value = 1;
  const Stream stream;
  add(value, 1, 2, stream);
  REQUIRE_HIP(hipLaunchHostFunc(stream, [](void* data) { *static_cast<int*>(data) *= 10; }, value));
  add(value, 1, 4, stream);
  REQUIRE_HIP(hipStreamSynchronize(stream));
  CHECK(*value == 34);
  REQUIRE_HIP(hipHostFree(value));
}

TEST_CASE("more launches than a queue holds all run") {
  constexpr int launches = 17'000;
  const DeviceArray total({0});
  for (int launch = 0; launch < launches; ++launch) {
    add_kernel<<<1, 1>>>(total.data(), 1, 1);
  }
  CHECK(total.values().front() == launches);
}

TEST_CASE("a captured graph with a fork and an allocation can be replayed") {
  const DeviceArray array(sequence(count));
  const DeviceArray result(sequence(count));
  const Stream stream;
  const Stream branch;
  hipEvent_t fork = nullptr;
  hipEvent_t join = nullptr;
  REQUIRE_HIP(hipEventCreate(&fork));
  REQUIRE_HIP(hipEventCreate(&join));

  void* scratch = nullptr;
  hipGraph_t graph = nullptr;
  REQUIRE_HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  // The allocation comes first, because HIP 6.4 does not wait for a branch that joins at an allocation node.
  REQUIRE_HIP(hipMallocAsync(&scratch, bytes, stream));
  REQUIRE_HIP(hipEventRecord(fork, stream));
  REQUIRE_HIP(hipStreamWaitEvent(branch, fork, 0));
  add(array.data(), count / 2, 5, stream);
  add(array.data() + count / 2, count / 2, 5, branch);
  REQUIRE_HIP(hipEventRecord(join, branch));
  REQUIRE_HIP(hipStreamWaitEvent(stream, join, 0));
  REQUIRE_HIP(hipMemcpyAsync(scratch, array.data(), bytes, hipMemcpyDeviceToDevice, stream));
  add(static_cast<int*>(scratch), count, 100, stream);
  REQUIRE_HIP(hipMemcpyAsync(result.data(), scratch, bytes, hipMemcpyDeviceToDevice, stream));
  REQUIRE_HIP(hipFreeAsync(scratch, stream));
  REQUIRE_HIP(hipStreamEndCapture(stream, &graph));

  hipGraphExec_t executable = nullptr;
  REQUIRE_HIP(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  for (int replay = 1; replay <= 3; ++replay) {
    REQUIRE_HIP(hipGraphLaunch(executable, stream));
    REQUIRE_HIP(hipStreamSynchronize(stream));
    CHECK(result.values() == sequence(count, 100 + 5 * replay));
  }
  REQUIRE_HIP(hipGraphExecDestroy(executable));
  REQUIRE_HIP(hipGraphDestroy(graph));
  REQUIRE_HIP(hipEventDestroy(fork));
  REQUIRE_HIP(hipEventDestroy(join));
}

TEST_CASE("a cooperative launch synchronises the largest grid that fits") {
  constexpr int threads = 256;
  int blocks = 0;
  REQUIRE_HIP(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, rotate_across_grid, threads, 0));
  blocks *= device_properties().multiProcessorCount;
  REQUIRE(blocks > 4);
  const DeviceArray array(sequence(blocks));
  int* values = array.data();
  int steps = 3;
  void* arguments[] = {static_cast<void*>(&values), &steps};
  REQUIRE_HIP(hipLaunchCooperativeKernel(rotate_across_grid, dim3(blocks), dim3(threads), arguments, 0, nullptr));
  std::vector<int> expected = sequence(blocks);
  std::rotate(expected.begin(), expected.begin() + steps, expected.end());
  CHECK(array.values() == expected);
}

namespace {

// Compiles a source, runs its kernel `change` in four threads, and unloads it.
void run_source(const char* source, const char* option, void** arguments) {
  hiprtcProgram program = nullptr;
  REQUIRE(hiprtcCreateProgram(&program, source, "change.hip", 0, nullptr, nullptr) == HIPRTC_SUCCESS);
  REQUIRE(hiprtcCompileProgram(program, 1, &option) == HIPRTC_SUCCESS);
  std::size_t size = 0;
  REQUIRE(hiprtcGetCodeSize(program, &size) == HIPRTC_SUCCESS);
  std::vector<char> code(size);
  REQUIRE(hiprtcGetCode(program, code.data()) == HIPRTC_SUCCESS);
  REQUIRE(hiprtcDestroyProgram(&program) == HIPRTC_SUCCESS);

  hipModule_t module = nullptr;
  hipFunction_t change = nullptr;
  REQUIRE_HIP(hipModuleLoadData(&module, code.data()));
  REQUIRE_HIP(hipModuleGetFunction(&change, module, "change"));
  REQUIRE_HIP(hipModuleLaunchKernel(change, 1, 1, 1, 4, 1, 1, 0, nullptr, arguments, nullptr));
  REQUIRE_HIP(hipDeviceSynchronize());
  REQUIRE_HIP(hipModuleUnload(module));
}

__device__ int square(int value) { return value * value; }

}  // namespace

__device__ int (*square_on_device)(int) = square;

TEST_CASE("modules compiled by hiprtc load, run and unload") {
  const DeviceArray array(sequence(4));
  int* values = array.data();
  void* arguments[] = {static_cast<void*>(&values)};
  for (const char* definition : {"-DFACTOR=3", "-DFACTOR=5"}) {
    run_source(R"(extern "C" __global__ void change(int* v) { v[threadIdx.x] *= FACTOR; })", definition, arguments);
  }
  CHECK(array.values() == std::vector{0, 15, 30, 45});
}

TEST_CASE("a kernel calls back into another code object") {
  const DeviceArray array(sequence(4));
  int* values = array.data();
  void* callback = nullptr;
  REQUIRE_HIP(hipMemcpyFromSymbol(static_cast<void*>(&callback), HIP_SYMBOL(square_on_device), sizeof callback));
  void* arguments[] = {static_cast<void*>(&values), static_cast<void*>(&callback)};
  run_source(R"(extern "C" __global__ void change(int* v, int (*f)(int)) { v[threadIdx.x] = f(v[threadIdx.x]) + 1; })",
             "-O3", arguments);
  CHECK(array.values() == std::vector{1, 2, 5, 10});
}
