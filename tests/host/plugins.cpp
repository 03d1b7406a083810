// A library that is loaded with dlopen shares the program's arrays and captures.
#include <dlfcn.h>

#include "support/device_buffer.h"

TEST_CASE("a program and its plugin know each other's arrays and captures") {
  void* const plugin = dlopen(TEST_PLUGIN, RTLD_NOW | RTLD_LOCAL);
  REQUIRE(plugin != nullptr);
  const auto make = reinterpret_cast<cudaError_t (*)(cudaArray_t*, int)>(dlsym(plugin, "plugin_make_array"));
  const auto read = reinterpret_cast<cudaError_t (*)(cudaArray_t, int*)>(dlsym(plugin, "plugin_read_array"));
  cudaArray_t ours = nullptr, theirs = nullptr;
  int value = 111;
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
  REQUIRE_SUCCESS(cudaMallocArray(&ours, &format, 1, 1));
  REQUIRE_SUCCESS(cudaMemcpy2DToArray(ours, 0, 0, &value, 4, 4, 1, cudaMemcpyHostToDevice));
  REQUIRE_SUCCESS(make(&theirs, 222));
  value = 0;
  REQUIRE_SUCCESS(read(ours, &value));
  CHECK(value == 111);

  cudaStream_t stream = nullptr;
  cudaGraph_t graph = nullptr;
  REQUIRE_SUCCESS(cudaStreamCreate(&stream));
  REQUIRE_SUCCESS(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed));
  CHECK(read(ours, &value) == cudaErrorStreamCaptureImplicit);
  CHECK(cudaStreamEndCapture(stream, &graph) == cudaErrorStreamCaptureInvalidated);
  cudaGetLastError();
  REQUIRE_SUCCESS(cudaStreamDestroy(stream));

  REQUIRE(dlclose(plugin) == 0);
  REQUIRE_SUCCESS(cudaMemcpy2DFromArray(&value, 4, theirs, 0, 0, 4, 1, cudaMemcpyDeviceToHost));
  CHECK(value == 222);
  REQUIRE_SUCCESS(cudaFreeArray(ours));
  REQUIRE_SUCCESS(cudaFreeArray(theirs));
}
