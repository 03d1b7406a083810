// The hardware's own wavefront, on AMD and NVIDIA alike: its size, its lanes, and shuffles and votes across it.
// docs/warps.md describes them.
#pragma once

#include "detail/warp/wave.h"

#if CUDA_TO_HIP_AMD
#include "detail/runtime/wavefront_query.h"
#else
#include <cuda_runtime.h>

namespace cuda_to_hip {

// The wavefront size of this file's kernels on a device.
inline cudaError_t get_wavefront_size(int* size, int device) {
  return cudaDeviceGetAttribute(size, cudaDevAttrWarpSize, device);
}

}  // namespace cuda_to_hip
#endif
