// CUB's error reports and device queries, which hipCUB lacks or answers with AMD's numbers.
#pragma once

#include <stdio.h>

#include "../../../../cuda_to_hip.h"

namespace cub {

__host__ __device__ inline cudaError_t Debug(cudaError_t error, [[maybe_unused]] const char* file,
                                             [[maybe_unused]] int line) {
#ifndef __HIP_DEVICE_COMPILE__
  // As in CUB, an error that is reported here is no longer pending.
  const cudaError_t pending = cudaGetLastError();
  if (error == cudaSuccess) error = pending;
#ifdef CUB_STDERR
  if (error != cudaSuccess)
    fprintf(stderr, "CUDA error %d [%s, %d]: %s\n", error, file, line, cudaGetErrorString(error));
#endif
#endif
  return error;
}

// These two give -1 after an error.
inline int CurrentDevice() {
  int device = 0;
  return cudaGetDevice(&device) == cudaSuccess ? device : -1;
}

inline int DeviceCount() {
  int count = 0;
  return cudaGetDeviceCount(&count) == cudaSuccess ? count : -1;
}

inline cudaError_t SmVersion(int& version, int device = CurrentDevice()) {
  int major = 0;
  int minor = 0;
  cudaError_t error = cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device);
  if (error == cudaSuccess) error = cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, device);
  if (error == cudaSuccess) version = major * 100 + minor * 10;
  return error;
}

inline cudaError_t PtxVersion(int& version, int device = CurrentDevice()) { return SmVersion(version, device); }

inline cudaError_t SyncStream(cudaStream_t stream) { return cudaStreamSynchronize(stream); }

template <class Kernel>
cudaError_t MaxSmOccupancy(int& blocks, Kernel kernel, int block_threads, int dynamic_shared_bytes = 0) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, block_threads, dynamic_shared_bytes);
}

class SwitchDevice {
 public:
  explicit SwitchDevice(int device) : previous_(CurrentDevice()) { static_cast<void>(cudaSetDevice(device)); }
  SwitchDevice(const SwitchDevice&) = delete;
  SwitchDevice& operator=(const SwitchDevice&) = delete;
  ~SwitchDevice() { static_cast<void>(cudaSetDevice(previous_)); }

 private:
  int previous_;
};

template <class Numerator, class Denominator>
constexpr Numerator DivideAndRoundUp(Numerator n, Denominator d) {
  return static_cast<Numerator>(n / d + (n % d != 0 ? 1 : 0));
}

}  // namespace cub

#ifndef CubDebug
#define CubDebug(e) ::cub::Debug(static_cast<cudaError_t>(e), __FILE__, __LINE__)
#endif
#ifndef CubDebugExit
#define CubDebugExit(e) \
  if (CubDebug(e)) {    \
    exit(1);            \
  }
#endif
#ifndef _CubLog
#define _CubLog(...) printf(__VA_ARGS__)
#endif
