// Programs that a checked build must stop. The argument names one, and the line that must be reported carries its name.
#include <cooperative_groups.h>
#include <cuda.h>
#include <cuda_runtime.h>

#include <cstdio>
#include <map>
#include <string>

namespace {

constexpr unsigned full = 0xffffffffu;
__device__ int sink[128];

// Only the second warp of the second block goes wrong, so that the report has something to tell.
__device__ bool at_fault() { return blockIdx.x == 1 && threadIdx.x >= 32; }

__global__ void shuffle_in_branches() {
  int value = sink[threadIdx.x];
  if (at_fault() && threadIdx.x % 2 != 0) {
    value = __shfl_xor_sync(full, value, 1);  // shuffle_in_branches
  } else {
    value = __shfl_down_sync(full, value, 1);  // shuffle_in_branches
  }
  sink[threadIdx.x] = value;
}

__global__ void vote_before_barrier() {
  if (!at_fault() || threadIdx.x != 40) sink[0] = __any_sync(full, sink[1]);  // vote_before_barrier
  __syncthreads();
}

__global__ void reduce_in_uneven_loop() {
  const int rounds = at_fault() && threadIdx.x != 63 ? 2 : 1;
  int sum = 1;
  for (int i = 0; i < rounds; ++i) sum = __reduce_add_sync(full, sum);  // reduce_in_uneven_loop
  __syncwarp();
  sink[threadIdx.x] = sum;
}

__global__ void part_of_tile() {
  const auto block = cooperative_groups::this_thread_block();
  const auto tile = cooperative_groups::tiled_partition<8>(block);
  if (!at_fault() || threadIdx.x != 50) sink[0] = tile.shfl(sink[1], 0);  // part_of_tile
  cooperative_groups::sync(block);
}

__global__ void half_of_warp() {
  int value = sink[threadIdx.x];
  if (threadIdx.x % 32 < 16) value = __shfl_xor_sync(full, value, 16);  // half_of_warp
  sink[threadIdx.x] = value;
}

__global__ void beyond_own_mask() {
  const unsigned mask = threadIdx.x % 32 < 16 ? 0xffffu : 0xffff0000u;
  sink[threadIdx.x] = __shfl_down_sync(mask, 1, 1);  // beyond_own_mask
}

__global__ void outside_own_mask() {
  __syncwarp(at_fault() && threadIdx.x == 37 ? ~(1u << 5) : full);  // outside_own_mask
}

__global__ void shuffle_by(int width) {
  sink[threadIdx.x] = __shfl_sync(full, 1, 0, at_fault() ? width : 32);  // odd_width wide_width zero_width
}

__global__ void barrier_in_branches() {
  if (at_fault()) {
    sink[0] = 1;
    __syncthreads();  // barrier_in_branches
  } else {
    sink[1] = __syncthreads_count(1);  // barrier_in_branches
  }
}

__global__ void uses_shared() {
  __shared__ int fixed[10000];
  fixed[threadIdx.x] = sink[threadIdx.x];
  __syncthreads();
  sink[threadIdx.x] = fixed[63 - threadIdx.x];
}

void calls_runtime(void*) {
  cudaFree(nullptr);  // host_function stream_callback graph_callback captured_callback
}

void launch_graph(cudaGraph_t graph) {
  cudaGraphExec_t executable = nullptr;
  cudaGraphInstantiate(&executable, graph);
  cudaGraphLaunch(executable, nullptr);
}

cudaStream_t new_stream() {
  cudaStream_t stream = nullptr;
  cudaStreamCreate(&stream);
  return stream;
}

void graph_callback() {
  cudaGraph_t graph = nullptr;
  cudaGraphNode_t node = nullptr;
  const cudaHostNodeParams parameters{calls_runtime, nullptr};
  cudaGraphCreate(&graph, 0);
  cudaGraphAddHostNode(&node, graph, nullptr, 0, &parameters);
  launch_graph(graph);
}

void captured_callback() {
  cudaStream_t stream = new_stream();
  cudaGraph_t graph = nullptr;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  cudaLaunchHostFunc(stream, calls_runtime, nullptr);
  cudaStreamEndCapture(stream, &graph);
  launch_graph(graph);
}

void stream_twice() {
  cudaStream_t stream = new_stream();
  cudaStreamDestroy(stream);
  cudaStreamDestroy(stream);  // stream_twice
}

// The allocator would give one of the later events the first one's address.
void event_twice() {
  cudaEvent_t event = nullptr;
  cudaEvent_t later[8];
  cudaEventCreate(&event);
  cudaEventDestroy(event);
  for (cudaEvent_t& each : later) cudaEventCreate(&each);
  ::cuEventDestroy(event);  // event_twice
}

void texture_twice() {
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = 256;
  cudaMalloc(&resource.res.linear.devPtr, 256);
  const cudaTextureDesc sampling{};
  cudaTextureObject_t texture{};
  cudaCreateTextureObject(&texture, &resource, &sampling, nullptr);
  cudaDestroyTextureObject(texture);
  cudaDestroyTextureObject(texture);  // texture_twice
}

size_t shared_limit() {
  int bytes = 0;
  cudaDeviceGetAttribute(&bytes, cudaDevAttrMaxSharedMemoryPerBlock, 0);
  return bytes;
}

void too_much_shared() {
  barrier_in_branches<<<1, 1, shared_limit() + 1>>>();  // too_much_shared
}

void shared_in_sum() {
  uses_shared<<<1, 64, shared_limit() - 39999>>>();  // shared_in_sum
}

void shared_by_call() {
  cudaLaunchKernel(uses_shared, 1, 64, nullptr, shared_limit());  // shared_by_call
}

}  // namespace

int main(int argc, char** argv) {
  const std::map<std::string, void (*)()> faults{
      {"shuffle_in_branches", [] { shuffle_in_branches<<<2, 64>>>(); }},
      {"vote_before_barrier", [] { vote_before_barrier<<<2, 64>>>(); }},
      {"reduce_in_uneven_loop", [] { reduce_in_uneven_loop<<<2, 64>>>(); }},
      {"part_of_tile", [] { part_of_tile<<<2, 64>>>(); }},
      {"undefined_sources",
       [] {
         half_of_warp<<<2, 64>>>();
         half_of_warp<<<2, 64>>>();
         beyond_own_mask<<<2, 64>>>();
       }},
      {"outside_own_mask", [] { outside_own_mask<<<2, 64>>>(); }},
      {"odd_width", [] { shuffle_by<<<2, 64>>>(24); }},
      {"wide_width", [] { shuffle_by<<<2, 64>>>(64); }},
      {"zero_width", [] { shuffle_by<<<2, 64>>>(0); }},
      {"barrier_in_branches", [] { barrier_in_branches<<<2, 64>>>(); }},
      {"host_function", [] { cudaLaunchHostFunc(new_stream(), calls_runtime, nullptr); }},
      {"stream_callback",
       [] {
         cudaStreamAddCallback(
             new_stream(), [](cudaStream_t, cudaError_t, void* data) { calls_runtime(data); }, nullptr, 0);
       }},
      {"graph_callback", graph_callback},
      {"captured_callback", captured_callback},
      {"stream_twice", stream_twice},
      {"event_twice", event_twice},
      {"texture_twice", texture_twice},
      {"too_much_shared", too_much_shared},
      {"shared_in_sum", shared_in_sum},
      {"shared_by_call", shared_by_call},
  };
  int devices = 0;
  if (cudaGetDeviceCount(&devices) != cudaSuccess) return TEST_SKIPPED;
  if (argc != 2 || faults.count(argv[1]) == 0) return 2;
  std::printf("%s\n", cuda_to_hip::describe().c_str());
  faults.at(argv[1])();
  cudaDeviceSynchronize();
  std::puts("The program ran to its end");
}
