// The driver's asynchronous copies and fills. An empty one does nothing, as in the runtime.
#pragma once

#include "../runtime/transfers.h"
#include "structs.h"

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_memcpy_async(void* dst, void* src, size_t byte_count,
                                                                         CUstream stream) {
  if (byte_count == 0) return hipSuccess;
  return hipMemcpyAsync(dst, src, byte_count, hipMemcpyDefault, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_memcpy_dto_d_async(void* dst_device, void* src_device,
                                                                               size_t byte_count, CUstream stream) {
  if (byte_count == 0) return hipSuccess;
  return hipMemcpyDtoDAsync(dst_device, src_device, byte_count, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_memcpy_dto_h_async(void* dst_host, void* src_device,
                                                                               size_t byte_count, CUstream stream) {
  if (byte_count == 0) return hipSuccess;
  return hipMemcpyDtoHAsync(dst_host, src_device, byte_count, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_memcpy_hto_d_async(void* dst_device, const void* src_host,
                                                                               size_t byte_count, CUstream stream) {
  if (byte_count == 0) return hipSuccess;
  return hipMemcpyHtoDAsync(dst_device, (void*)src_host, byte_count, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_memcpy_peer_async(void* dst_device, void* src_device,
                                                                              size_t byte_count, CUstream stream) {
  if (byte_count == 0) return hipSuccess;
  return hipMemcpyAsync(dst_device, src_device, byte_count, hipMemcpyDeviceToDevice, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_memset_d16async(void* dst_device, unsigned short us,
                                                                            size_t n, CUstream stream) {
  if (n == 0) return hipSuccess;
  return hipMemsetD16Async(dst_device, us, n, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_memset_d2d8async(void* dst_device, size_t dst_pitch,
                                                                             unsigned char uc, size_t width,
                                                                             size_t height, CUstream stream) {
  if (width == 0 || height == 0) return hipSuccess;
  return hipMemset2DAsync(dst_device, dst_pitch, uc, width, height, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_memset_d32async(void* dst_device, unsigned ui, size_t n,
                                                                            CUstream stream) {
  if (n == 0) return hipSuccess;
  return hipMemsetD32Async(dst_device, (int)ui, n, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_memset_d8async(void* dst_device, unsigned char uc, size_t n,
                                                                           CUstream stream) {
  if (n == 0) return hipSuccess;
  return hipMemsetD8Async(dst_device, uc, n, stream);
}
