// cuLink*, for programs that pass one image through it on the way to a module. A code object is already linked, so
// that image is the result, and a second one cannot be joined to it.
#pragma once

#include "../runtime/images.h"
#include "structs.h"

struct CUlinkState_st {
  char* image;
  size_t size;
};

// The option values that a compiler would have filled in: no time taken, and empty logs.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_answer_options(unsigned count, const CUjit_option* options,
                                                                    void** values) {
  CUDA_TO_HIP_DETAIL_REQUIRE(count == 0 || (options && values));
  for (unsigned i = 0; i < count; ++i) {
    const int is_log = options[i] == CU_JIT_INFO_LOG_BUFFER || options[i] == CU_JIT_ERROR_LOG_BUFFER;
    if (is_log && values[i]) *(char*)values[i] = '\0';
    if (options[i] == CU_JIT_WALL_TIME) values[i] = NULL;
  }
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_load_with_options(CUmodule* module, const void* image,
                                                                       unsigned count, const CUjit_option* options,
                                                                       void** values) {
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_answer_options(count, options, values));
  return cuda_to_hip_detail_load_image(module, image);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_link_create(unsigned count, const CUjit_option* options,
                                                                 void** values, CUlinkState* state) {
  CUDA_TO_HIP_DETAIL_REQUIRE(state);
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_answer_options(count, options, values));
  *state = (CUlinkState)calloc(1, sizeof(struct CUlinkState_st));
  return *state ? hipSuccess : hipErrorOutOfMemory;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_link_add(CUlinkState state, const void* image, size_t size) {
  CUDA_TO_HIP_DETAIL_REQUIRE(state && image && size > 0);
  if (state->image) return hipErrorNotSupported;
  char* copy = (char*)calloc(size + 64, 1);
  if (!copy) return hipErrorOutOfMemory;
  memcpy(copy, image, size);
  const hipError_t result = cuda_to_hip_detail_check_image(copy);
  if (result != hipSuccess) {
    free(copy);
    return result;
  }
  state->image = copy;
  state->size = size;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_link_add_file(CUlinkState state, const char* path) {
  char* image = NULL;
  size_t size = 0;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_read_file(path, &image, &size));
  const hipError_t result = cuda_to_hip_detail_link_add(state, image, size);
  free(image);
  return result;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_link_complete(CUlinkState state, void** image, size_t* size) {
  CUDA_TO_HIP_DETAIL_REQUIRE(state && state->image && image);
  *image = state->image;
  if (size) *size = state->size;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_link_destroy(CUlinkState state) {
  CUDA_TO_HIP_DETAIL_REQUIRE(state);
  free(state->image);
  free(state);
  return hipSuccess;
}
