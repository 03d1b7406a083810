// The older OpenGL calls. The simulator has no graphics, so a model stands in for HIP's side of them.
#include <cuda_gl_interop.h>

#include <catch2/catch_test_macros.hpp>

namespace {

struct Buffer {
  bool registered = false, mapped = false;
  float contents = 0;
};
constexpr GLuint buffer_count = 3;
Buffer buffers[buffer_count];

Buffer& buffer_of(hipGraphicsResource_t resource) { return *reinterpret_cast<Buffer*>(resource); }

hipError_t change(bool& state, bool to, hipError_t if_already) {
  if (state == to) return if_already;
  state = to;
  return hipSuccess;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the names vary between releases of HIP
hipError_t hipGraphicsGLRegisterBuffer(hipGraphicsResource_t* resource, GLuint buffer, unsigned /*flags*/) {
  if (buffer >= buffer_count) return hipErrorInvalidValue;
  *resource = reinterpret_cast<hipGraphicsResource_t>(&buffers[buffer]);
  return change(buffers[buffer].registered, true, hipErrorUnknown);
}
hipError_t hipGraphicsUnregisterResource(hipGraphicsResource_t resource) {
  return change(buffer_of(resource).registered, false, hipErrorUnknown);
}
hipError_t hipGraphicsMapResources(int /*count*/, hipGraphicsResource_t* resources, hipStream_t /*stream*/) {
  return change(buffer_of(*resources).mapped, true, hipErrorAlreadyMapped);
}
hipError_t hipGraphicsUnmapResources(int /*count*/, hipGraphicsResource_t* resources, hipStream_t /*stream*/) {
  return change(buffer_of(*resources).mapped, false, hipErrorNotMapped);
}
hipError_t hipGraphicsResourceGetMappedPointer(void** memory, size_t* bytes, hipGraphicsResource_t resource) {
  *memory = &buffer_of(resource).contents;
  *bytes = sizeof(float);
  return hipSuccess;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

TEST_CASE("buffer objects are found by OpenGL's numbers") {
  void* memory = nullptr;
  REQUIRE(cudaGLSetGLDevice(0) == cudaSuccess);
  REQUIRE(cudaGLRegisterBufferObject(1) == cudaSuccess);
  REQUIRE(cudaGLRegisterBufferObject(2) == cudaSuccess);
  CHECK(cudaGLSetBufferObjectMapFlags(2, cudaGLMapFlagsWriteDiscard) == cudaSuccess);
  CHECK(cudaGLMapBufferObject(&memory, 2) == cudaSuccess);
  CHECK(memory == &buffers[2].contents);
  CHECK(cudaGLUnregisterBufferObject(1) == cudaSuccess);
  CHECK_FALSE(buffers[1].registered);
  CHECK(cudaGLUnmapBufferObject(2) == cudaSuccess);
  CHECK(cudaGLUnmapBufferObjectAsync(2, nullptr) == cudaErrorNotMapped);

  CHECK(cudaGLSetBufferObjectMapFlags(2, 3) == cudaErrorInvalidValue);
  CHECK(cudaGLRegisterBufferObject(buffer_count) == cudaErrorInvalidValue);
  CHECK(cudaGLMapBufferObjectAsync(&memory, 1, nullptr) == cudaErrorInvalidValue);
  CHECK(cudaGetLastError() == cudaErrorInvalidValue);
  CHECK(cudaGLUnregisterBufferObject(2) == cudaSuccess);
}
