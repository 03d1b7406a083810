// A capture obeys CUDA's rules, whatever else the process does meanwhile, and always leaves its streams usable.
#include <cuda_to_hip.h>

#include <cstdio>
#include <iterator>
#include <thread>

#include "capture_sequence.h"
#include "support/device_buffer.h"

namespace {

using capture_sequence::add;

const char* const recording[] = {
#include "capture_recording.inc"
};

__device__ unsigned variable;

__global__ void wait_for(const volatile int* flag) {
  while (!*flag) {
  }
}

cudaStream_t new_stream(unsigned flags) {
  cudaStream_t stream = nullptr;
  REQUIRE_SUCCESS(cudaStreamCreateWithFlags(&stream, flags));
  return stream;
}

cudaError_t make_and_destroy_texture(void* memory) {
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {memory, cudaCreateChannelDesc<unsigned>(), 64};
  const cudaTextureDesc description{};
  cudaTextureObject_t texture = 0;
  const cudaError_t made = cudaCreateTextureObject(&texture, &resource, &description, nullptr);
  return made == cudaSuccess ? cudaDestroyTextureObject(texture) : made;
}

}  // namespace

TEST_CASE("seeded sequences of stream, event, capture and graph calls give NVIDIA's results") {
  for (unsigned seed = 0; seed < std::size(recording); ++seed) {
    const capture_sequence::Sequence sequence(seed);
    INFO("seed " << seed << ": " << sequence.log);
    REQUIRE(sequence.results == recording[seed]);
  }
}

TEST_CASE("print the recording of the sequences", "[.record]") {
  for (unsigned seed = 0; seed < std::size(recording); ++seed) {
    std::printf("\"%s\",\n", capture_sequence::Sequence(seed).results.c_str());
  }
}

TEST_CASE("another thread copies, fills and makes textures beside a thread-local capture") {
  const DeviceBuffer<unsigned> total(1), other(16);
  cudaStream_t stream = new_stream(cudaStreamNonBlocking);
  REQUIRE_SUCCESS(cudaMemcpyToSymbol(variable, other.data(), 4, 0, cudaMemcpyDeviceToDevice));
  REQUIRE_SUCCESS(cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal));
  add<<<1, 1, 0, stream>>>(total.data(), 5);
  std::vector<cudaError_t> results;
  unsigned words[4] = {};
  std::thread([&] {
    const unsigned seven = 7;
    results = {cudaMemset(other.data(), 1, 64),
               cudaMemset2D(other.data(), 8, 2, 4, 2),
               cudaMemcpyToSymbol(variable, &seven, 4),
               cudaMemcpy2D(words, 4, other.data(), 8, 4, 2, cudaMemcpyDeviceToHost),
               cudaMemcpy(words + 2, other.data() + 1, 4, cudaMemcpyDeviceToHost),
               cudaMemcpyFromSymbol(words + 3, variable, 4),
               make_and_destroy_texture(other.data())};
  }).join();
  cudaGraph_t graph = nullptr;
  REQUIRE_SUCCESS(cudaStreamEndCapture(stream, &graph));
  CHECK(results == std::vector<cudaError_t>(7, cudaSuccess));
  CHECK(std::vector<unsigned>(words, words + 4) == std::vector<unsigned>{0x02020202, 0x02020202, 0x01010101, 7});
  CHECK(capture_sequence::shape_of(graph) == "1n0");
  CHECK(total.read()[0] == 0);
  REQUIRE_SUCCESS(cudaGraphDestroy(graph));
  REQUIRE_SUCCESS(cudaStreamDestroy(stream));
}

TEST_CASE("making textures does not wait for a running kernel") {
  const DeviceBuffer<unsigned> memory(16);
  REQUIRE_SUCCESS(make_and_destroy_texture(memory.data()));
  int* flag = nullptr;
  REQUIRE_SUCCESS(cudaMallocHost(&flag, sizeof *flag));
  for (const unsigned flags : {cudaStreamDefault, cudaStreamNonBlocking}) {
    cudaStream_t stream = new_stream(flags);
    *flag = 0;
    wait_for<<<1, 1, 0, stream>>>(flag);
    int failures = 0;
    for (int i = 0; i < 300; ++i) failures += make_and_destroy_texture(memory.data()) != cudaSuccess;
    *static_cast<volatile int*>(flag) = 1;
    CHECK(failures == 0);
    REQUIRE_SUCCESS(cudaDeviceSynchronize());
    REQUIRE_SUCCESS(cudaStreamDestroy(stream));
  }
  REQUIRE_SUCCESS(cudaFreeHost(flag));
}

TEST_CASE("a launch that fails breaks its capture") {
  cudaStream_t stream = new_stream(cudaStreamDefault);
  REQUIRE_SUCCESS(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed));
  add<<<1, 4096, 0, stream>>>(nullptr, 1);
  CHECK(cudaGetLastError() != cudaSuccess);
  cudaGraph_t graph = nullptr;
  CHECK(cudaStreamEndCapture(stream, &graph) == cudaErrorStreamCaptureInvalidated);
  cudaGetLastError();
  REQUIRE_SUCCESS(cudaStreamDestroy(stream));
}

#if CUDA_TO_HIP_AMD
TEST_CASE("a stream recovers from a capture that a direct call of HIP has broken") {
  const DeviceBuffer<unsigned> total(1);
  cudaStream_t stream = new_stream(cudaStreamDefault);
  REQUIRE_SUCCESS(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  add<<<1, 1, 0, stream>>>(total.data(), 1);
  CHECK(hipStreamSynchronize(stream) == hipErrorStreamCaptureUnsupported);
  cudaGraph_t graph = nullptr;
  CHECK(cudaStreamEndCapture(stream, &graph) == cudaErrorStreamCaptureInvalidated);
  cudaGetLastError();
  add<<<1, 1, 0, stream>>>(total.data(), 10);
  CHECK(total.read()[0] == 10);
  REQUIRE_SUCCESS(cudaStreamDestroy(stream));
}

TEST_CASE("a capture that a direct call of HIP has ended forbids nothing") {
  cudaStream_t stream = new_stream(cudaStreamDefault);
  REQUIRE_SUCCESS(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  cudaGraph_t graph = nullptr;
  REQUIRE_SUCCESS(hipStreamEndCapture(stream, &graph));
  CHECK(cudaDeviceSynchronize() == cudaSuccess);
  REQUIRE_SUCCESS(cudaGraphDestroy(graph));
  REQUIRE_SUCCESS(cudaStreamDestroy(stream));
}
#endif
