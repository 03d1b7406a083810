// Launching and querying a module's kernels.
#pragma once

#include "../runtime/devices.h"
#include "../runtime/launch.h"
#include "structs.h"

// CUDA ends the list of extra launch options with a null pointer, and HIP with another marker.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_translate_extra(void* translated[5], void** extra) {
  void* empty[5] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, NULL, HIP_LAUNCH_PARAM_BUFFER_SIZE, NULL, HIP_LAUNCH_PARAM_END};
  memcpy((void*)translated, (void*)empty, sizeof empty);
  for (; extra && *extra != CU_LAUNCH_PARAM_END; extra += 2) {
    CUDA_TO_HIP_DETAIL_REQUIRE(*extra == CU_LAUNCH_PARAM_BUFFER_POINTER || *extra == CU_LAUNCH_PARAM_BUFFER_SIZE);
    translated[*extra == CU_LAUNCH_PARAM_BUFFER_POINTER ? 1 : 3] = extra[1];
  }
  CUDA_TO_HIP_DETAIL_REQUIRE(!translated[1] || translated[3]);
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_launch_function(CUfunction function, unsigned grid_x,
                                                                     unsigned grid_y, unsigned grid_z, unsigned block_x,
                                                                     unsigned block_y, unsigned block_z,
                                                                     unsigned shared_bytes, CUstream stream,
                                                                     void** arguments, void** extra) {
  void* options[5];
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_translate_extra(options, extra));
  const dim3 grid = {grid_x, grid_y, grid_z}, block = {block_x, block_y, block_z};
  hipError_t result = cuda_to_hip_detail_check_launch(function, 1, grid, block, shared_bytes);
  if (result == hipSuccess)
    result = hipModuleLaunchKernel(function, grid_x, grid_y, grid_z, block_x, block_y, block_z, shared_bytes,
                                   cuda_to_hip_detail_plain_stream(stream), arguments, options[1] ? options : NULL);
  return cuda_to_hip_detail_break_if_failed(result, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_launch_cooperative_function(
    CUfunction function, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x, unsigned block_y,
    unsigned block_z, unsigned shared_bytes, CUstream stream, void** arguments) {
  const dim3 grid = {grid_x, grid_y, grid_z}, block = {block_x, block_y, block_z};
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_launch(function, 1, grid, block, shared_bytes));
  return hipModuleLaunchCooperativeKernel(function, grid_x, grid_y, grid_z, block_x, block_y, block_z, shared_bytes,
                                          cuda_to_hip_detail_plain_stream(stream), arguments);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_launch_configured(const CUlaunchConfig* config,
                                                                       CUfunction function, void** arguments,
                                                                       void** extra) {
  CUDA_TO_HIP_DETAIL_REQUIRE(config && (config->attrs || config->numAttrs == 0));
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_admit(cuda_to_hip_detail_work, config->hStream));
  if (!cuda_to_hip_detail_is_cooperative(config->attrs, config->numAttrs)) {
    return cuda_to_hip_detail_launch_function(function, config->gridDimX, config->gridDimY, config->gridDimZ,
                                              config->blockDimX, config->blockDimY, config->blockDimZ,
                                              config->sharedMemBytes, config->hStream, arguments, extra);
  }
  if (extra) return hipErrorNotSupported;
  return cuda_to_hip_detail_launch_cooperative_function(function, config->gridDimX, config->gridDimY, config->gridDimZ,
                                                        config->blockDimX, config->blockDimY, config->blockDimZ,
                                                        config->sharedMemBytes, config->hStream, arguments);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_function_attribute(int* value, CUfunction_attribute attribute,
                                                                        CUfunction function) {
  CUDA_TO_HIP_DETAIL_TRY(hipFuncGetAttribute(value, attribute, function));
  if (attribute == CU_FUNC_ATTRIBUTE_PTX_VERSION || attribute == CU_FUNC_ATTRIBUTE_BINARY_VERSION) {
    *value = CUDA_TO_HIP_ARCH / 10;
  }
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_check_function(CUfunction function) {
  int unused = 0;
  return hipFuncGetAttribute(&unused, HIP_FUNC_ATTRIBUTE_NUM_REGS, function);
}

// A kernel may use all of the device's shared memory without asking, so a request only has to fit.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_set_function_attribute(CUfunction function,
                                                                            CUfunction_attribute attribute, int value) {
  int used = 0, available = 0, device = 0;
  CUDA_TO_HIP_DETAIL_TRY(hipFuncGetAttribute(&used, HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, function));
  if (attribute == CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT) {
    return value >= -1 && value <= 100 ? hipSuccess : hipErrorInvalidValue;
  }
  CUDA_TO_HIP_DETAIL_REQUIRE(attribute == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES);
  CUDA_TO_HIP_DETAIL_TRY(hipGetDevice(&device));
  CUDA_TO_HIP_DETAIL_TRY(hipDeviceGetAttribute(&available, hipDeviceAttributeMaxSharedMemoryPerBlock, device));
  return value >= 0 && value <= available - used ? hipSuccess : hipErrorInvalidValue;
}

// The largest block, in whole wavefronts, that keeps the most threads resident. HIP's call takes no callback.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_best_block_size(int* blocks, int* threads, CUfunction function,
                                                                     CUoccupancyB2DSize shared_bytes_for,
                                                                     size_t shared_bytes, int limit) {
  CUDA_TO_HIP_DETAIL_REQUIRE(blocks && threads && limit >= 0);
  int device = 0, multiprocessors = 0, step = 0, most = 0;
  CUDA_TO_HIP_DETAIL_TRY(hipGetDevice(&device));
  CUDA_TO_HIP_DETAIL_TRY(hipDeviceGetAttribute(&multiprocessors, hipDeviceAttributeMultiprocessorCount, device));
  CUDA_TO_HIP_DETAIL_TRY(hipDeviceGetAttribute(&step, hipDeviceAttributeWarpSize, device));
  CUDA_TO_HIP_DETAIL_TRY(hipFuncGetAttribute(&most, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, function));
  *blocks = *threads = 0;
  for (int size = limit > 0 && limit < most ? limit : most; size > 0; size = (size - 1) / step * step) {
    int resident = 0;
    const size_t shared = shared_bytes_for ? shared_bytes_for(size) : shared_bytes;
    CUDA_TO_HIP_DETAIL_TRY(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&resident, function, size, shared));
    if (resident * multiprocessors * size > *blocks * *threads) {
      *blocks = resident * multiprocessors;
      *threads = size;
    }
  }
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_function_of(CUfunction* function, CUkernel kernel) {
  CUDA_TO_HIP_DETAIL_REQUIRE(function);
  *function = kernel;
  return cuda_to_hip_detail_check_function(kernel);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_module_of(CUmodule* module, CUlibrary library) {
  CUDA_TO_HIP_DETAIL_REQUIRE(module && library);
  *module = library;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_func_get_name(const char** name, CUfunction hfunc) {
  return cuda_to_hip_detail_report_name(name, hfunc ? hipKernelNameRef(hfunc) : NULL);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_func_is_loaded(CUfunctionLoadingState* state,
                                                                           CUfunction function) {
  if (cuda_to_hip_detail_check_function(function) != hipSuccess) return hipErrorInvalidHandle;
  return cuda_to_hip_detail_report((int*)state, CU_FUNCTION_LOADING_STATE_LOADED);
}
