// Asynchronous copies and fills. An empty one succeeds in CUDA whatever its pointers are, and adds no node to a
// capture.
#pragma once

#include "streams.h"

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memcpy_async(void* dst, const void* src, size_t count,
                                                                  enum cudaMemcpyKind kind, cudaStream_t stream) {
  if (count == 0) return hipSuccess;
  return hipMemcpyAsync(dst, src, count, kind == hipMemcpyHostToHost ? hipMemcpyDefault : kind, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memcpy_peer_async(void* dst, int dst_device, const void* src,
                                                                       int src_device, size_t count,
                                                                       cudaStream_t stream) {
  if (count == 0) return hipSuccess;
  if (cuda_to_hip_detail_is_capturing(stream)) return hipMemcpyAsync(dst, src, count, hipMemcpyDeviceToDevice, stream);
  return hipMemcpyPeerAsync(dst, dst_device, src, src_device, count, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memset_2d_async(void* dev_ptr, size_t pitch, int value,
                                                                     size_t width, size_t height, cudaStream_t stream) {
  if (width == 0 || height == 0) return hipSuccess;
  return hipMemset2DAsync(dev_ptr, pitch, value, width, height, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memset_3d_async(struct cudaPitchedPtr pitched_dev_ptr, int value,
                                                                     struct cudaExtent extent, cudaStream_t stream) {
  if (extent.width == 0 || extent.height == 0 || extent.depth == 0) return hipSuccess;
  // A graph's updates and copies know only two dimensions, so a capture gets the slices.
  if (extent.depth > 1 && cuda_to_hip_detail_is_capturing(stream)) {
    const size_t pitch = pitched_dev_ptr.pitch, rows = pitched_dev_ptr.ysize;
    const size_t together = rows == extent.height ? extent.depth : 1;
    for (size_t z = 0; z < extent.depth; z += together) {
      CUDA_TO_HIP_DETAIL_TRY(hipMemset2DAsync((char*)pitched_dev_ptr.ptr + z * rows * pitch, pitch, value, extent.width,
                                              together * extent.height, stream));
    }
    return hipSuccess;
  }
  return hipMemset3DAsync(pitched_dev_ptr, value, extent, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_memset_async(void* dev_ptr, int value, size_t count,
                                                                  cudaStream_t stream) {
  if (count == 0) return hipSuccess;
  return hipMemsetAsync(dev_ptr, value, count, stream);
}
