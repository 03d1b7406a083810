// The kernel with which runtime/textures/hardware.h tests that the texture unit interpolates.
#pragma once

#include "descriptor.h"
#include "fetches.h"

namespace cuda_to_hip::detail::textures {

static __global__ void sample_ramp(float* sample, cudaTextureObject_t ramp, int shape, float middle) {
  const int family = shape % cuda_to_hip_detail_ramp_has_layers;
  const bool has_layers = shape & cuda_to_hip_detail_ramp_has_layers;
  if (family == cuda_to_hip_detail_family_volume) {
    *sample = tex3D<float>(ramp, middle, middle, middle);
  } else if (family == cuda_to_hip_detail_family_cubes) {
    *sample = has_layers ? texCubemapLayered<float>(ramp, 0, 0, 1, 0) : texCubemap<float>(ramp, 0, 0, 1);
  } else if (shape & cuda_to_hip_detail_ramp_has_rows) {
    *sample = has_layers ? tex2DLayered<float>(ramp, middle, middle, 1) : tex2D<float>(ramp, middle, middle);
  } else {
    *sample = has_layers ? tex1DLayered<float>(ramp, middle, 1) : tex1D<float>(ramp, middle);
  }
}

}  // namespace cuda_to_hip::detail::textures

// It is weak, so that files without kernels can call the copy of any file that has them.
// NOLINTNEXTLINE(misc-definitions-in-headers)
extern "C" __attribute__((weak)) hipError_t cuda_to_hip_detail_sample_ramp(float* sample, unsigned long long texture,
                                                                           int shape, float middle) {
  void* result = nullptr;
  CUDA_TO_HIP_DETAIL_TRY(hipMalloc(&result, sizeof *sample));
  void* arguments[] = {static_cast<void*>(&result), &texture, &shape, &middle};
  hipError_t error = hipLaunchKernel(reinterpret_cast<const void*>(cuda_to_hip::detail::textures::sample_ramp), 1, 1,
                                     arguments, 0, nullptr);
  if (error == hipSuccess) error = hipMemcpy(sample, result, sizeof *sample, hipMemcpyDeviceToHost);
  static_cast<void>(hipFree(result));
  return error;
}
