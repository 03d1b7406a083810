// The older calls of cuda_gl_interop.h, which name a buffer by OpenGL's number for it.
#pragma once

#include "opengl.h"
#include "process.h"

// These only advise, and HIP takes its flags when a buffer is registered.
enum cudaGLMapFlags { cudaGLMapFlagsNone, cudaGLMapFlagsReadOnly, cudaGLMapFlagsWriteDiscard };

typedef struct cuda_to_hip_detail_buffer_object {
  struct cuda_to_hip_detail_buffer_object* next;
  GLuint buffer;
  hipGraphicsResource_t resource;
} cuda_to_hip_detail_buffer_object;

typedef struct {
  cuda_to_hip_detail_buffer_object* first;
  int lock;
} cuda_to_hip_detail_buffer_objects;

enum cuda_to_hip_detail_buffer_step {
  cuda_to_hip_detail_register_buffer,
  cuda_to_hip_detail_find_buffer,
  cuda_to_hip_detail_map_buffer,
  cuda_to_hip_detail_unmap_buffer,
  cuda_to_hip_detail_unregister_buffer
};

// `place` points to the buffer's entry, or to the end of the list.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_take_buffer_step(enum cuda_to_hip_detail_buffer_step step,
                                                                      cuda_to_hip_detail_buffer_object** place,
                                                                      GLuint buffer, void** memory,
                                                                      hipStream_t stream) {
  cuda_to_hip_detail_buffer_object* object = *place;
  if (step == cuda_to_hip_detail_register_buffer) {
    if (object) return hipSuccess;
    object = (cuda_to_hip_detail_buffer_object*)calloc(1, sizeof *object);
    if (!object) return hipErrorOutOfMemory;
    object->buffer = buffer;
    const hipError_t result = hipGraphicsGLRegisterBuffer(&object->resource, buffer, hipGraphicsRegisterFlagsNone);
    if (result == hipSuccess) {
      *place = object;
    } else {
      free(object);
    }
    return result;
  }
  if (!object) return hipErrorInvalidValue;
  if (step == cuda_to_hip_detail_map_buffer) {
    size_t bytes = 0;
    if (!memory) return hipErrorInvalidValue;
    CUDA_TO_HIP_DETAIL_TRY(hipGraphicsMapResources(1, &object->resource, stream));
    return hipGraphicsResourceGetMappedPointer(memory, &bytes, object->resource);
  }
  if (step == cuda_to_hip_detail_unmap_buffer) return hipGraphicsUnmapResources(1, &object->resource, stream);
  if (step == cuda_to_hip_detail_unregister_buffer) {
    CUDA_TO_HIP_DETAIL_TRY(hipGraphicsUnregisterResource(object->resource));
    *place = object->next;
    free(object);
  }
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_buffer_call(enum cuda_to_hip_detail_buffer_step step,
                                                                 GLuint buffer, void** memory, hipStream_t stream) {
  cuda_to_hip_detail_buffer_objects* const objects =
      (cuda_to_hip_detail_buffer_objects*)cuda_to_hip_detail_process_state(cuda_to_hip_detail_buffer_objects_subject,
                                                                           sizeof *objects);
  if (step == cuda_to_hip_detail_register_buffer) {
    cuda_to_hip_detail_begin_opengl_call();
  } else {
    cuda_to_hip_detail_begin_call();
  }
  cuda_to_hip_detail_lock(&objects->lock);
  cuda_to_hip_detail_buffer_object** place = &objects->first;
  while (*place && (*place)->buffer != buffer) place = &(*place)->next;
  const hipError_t result = cuda_to_hip_detail_take_buffer_step(step, place, buffer, memory, stream);
  cuda_to_hip_detail_unlock(&objects->lock);
  return cuda_to_hip_detail_runtime_result(result);
}

CUDA_TO_HIP_DETAIL_API hipError_t cudaGLSetGLDevice(int device) {
  cuda_to_hip_detail_begin_call();
  return cuda_to_hip_detail_runtime_result(hipSetDevice(device));
}

CUDA_TO_HIP_DETAIL_API hipError_t cudaGLRegisterBufferObject(GLuint buffer) {
  return cuda_to_hip_detail_buffer_call(cuda_to_hip_detail_register_buffer, buffer, NULL, NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cudaGLSetBufferObjectMapFlags(GLuint buffer, unsigned flags) {
  if (flags <= cudaGLMapFlagsWriteDiscard)
    return cuda_to_hip_detail_buffer_call(cuda_to_hip_detail_find_buffer, buffer, NULL, NULL);
  cuda_to_hip_detail_begin_call();
  return cuda_to_hip_detail_runtime_result(hipErrorInvalidValue);
}

CUDA_TO_HIP_DETAIL_API hipError_t cudaGLMapBufferObjectAsync(void** memory, GLuint buffer, hipStream_t stream) {
  return cuda_to_hip_detail_buffer_call(cuda_to_hip_detail_map_buffer, buffer, memory, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cudaGLMapBufferObject(void** memory, GLuint buffer) {
  return cudaGLMapBufferObjectAsync(memory, buffer, NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cudaGLUnmapBufferObjectAsync(GLuint buffer, hipStream_t stream) {
  return cuda_to_hip_detail_buffer_call(cuda_to_hip_detail_unmap_buffer, buffer, NULL, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cudaGLUnmapBufferObject(GLuint buffer) {
  return cudaGLUnmapBufferObjectAsync(buffer, NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cudaGLUnregisterBufferObject(GLuint buffer) {
  return cuda_to_hip_detail_buffer_call(cuda_to_hip_detail_unregister_buffer, buffer, NULL, NULL);
}
