// cuda_gl_interop.h: buffers that OpenGL shares with kernels. HIP does the work, on GPUs that have graphics.
#pragma once

#include "last_error.h"

#if __has_include(<GL/gl.h>)
#include <GL/gl.h>
#endif

#include <hip/hip_gl_interop.h>

#define __CUDA_GL_INTEROP_H__

#define cudaGLDeviceList hipGLDeviceList
#define cudaGLDeviceListAll hipGLDeviceListAll
#define cudaGLDeviceListCurrentFrame hipGLDeviceListCurrentFrame
#define cudaGLDeviceListNextFrame hipGLDeviceListNextFrame

CUDA_TO_HIP_DETAIL_API hipError_t cudaGLGetDevices(unsigned* count, int* devices, unsigned room, hipGLDeviceList list) {
  cuda_to_hip_detail_begin_call();
  return cuda_to_hip_detail_runtime_result(hipGLGetDevices(count, devices, room, list));
}

// HIP connects to the thread's OpenGL context in hipGLGetDevices, which CUDA programs need not call.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_begin_opengl_call(void) {
  unsigned count = 0;
  int device = 0;
  cuda_to_hip_detail_begin_call();
  (void)hipGLGetDevices(&count, &device, 1, hipGLDeviceListAll);
}

CUDA_TO_HIP_DETAIL_API hipError_t cudaGraphicsGLRegisterBuffer(hipGraphicsResource_t* resource, GLuint buffer,
                                                               unsigned flags) {
  cuda_to_hip_detail_begin_opengl_call();
  return cuda_to_hip_detail_runtime_result(hipGraphicsGLRegisterBuffer(resource, buffer, flags));
}

#ifdef CUDA_TO_HIP_HARDWARE_TEXTURES
CUDA_TO_HIP_DETAIL_API hipError_t cudaGraphicsGLRegisterImage(hipGraphicsResource_t* resource, GLuint image,
                                                              GLenum target, unsigned flags) {
  cuda_to_hip_detail_begin_opengl_call();
  return cuda_to_hip_detail_runtime_result(hipGraphicsGLRegisterImage(resource, image, target, flags));
}
#else
#define cudaGraphicsGLRegisterImage                                                                    \
  CUDA_TO_HIP_DETAIL_UNSUPPORTED(                                                                      \
      "CudaToHip: cudaGraphicsGLRegisterImage needs CUDA_TO_HIP_HARDWARE_TEXTURES; or share a buffer", \
      cudaGraphicsGLRegisterImage)
#endif
