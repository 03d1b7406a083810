// The driver's graph nodes, in terms of the runtime's.
#pragma once

#include "../runtime/textures/copy_nodes.h"
#include "functions.h"
#include "memory.h"

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_function_node(cuda_to_hip_detail_node_use use,
                                                                   const CUDA_KERNEL_NODE_PARAMS* driver) {
  CUDA_TO_HIP_DETAIL_REQUIRE(driver);
  void* options[5];
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_translate_extra(options, driver->extra));
  const cudaKernelNodeParams runtime = {driver->func ? driver->func : driver->kern,
                                        {driver->gridDimX, driver->gridDimY, driver->gridDimZ},
                                        {driver->blockDimX, driver->blockDimY, driver->blockDimZ},
                                        driver->sharedMemBytes,
                                        driver->kernelParams,
                                        options[1] ? options : NULL};
  return cuda_to_hip_detail_kernel_node(use, &runtime, 1);
}

// A node that was given its arguments through `extra` holds HIP's form of that list, which a CUDA program cannot read.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_get_function_node(CUgraphNode node,
                                                                       CUDA_KERNEL_NODE_PARAMS* driver) {
  CUDA_TO_HIP_DETAIL_REQUIRE(driver);
  hipKernelNodeParams hip;
  CUDA_TO_HIP_DETAIL_TRY(hipGraphKernelNodeGetParams(node, &hip));
  if (hip.extra) return hipErrorNotSupported;
  const CUDA_KERNEL_NODE_PARAMS found = {(CUfunction)hip.func, hip.gridDim.x,  hip.gridDim.y,  hip.gridDim.z,
                                         hip.blockDim.x,       hip.blockDim.y, hip.blockDim.z, hip.sharedMemBytes,
                                         hip.kernelParams,     NULL,           NULL,           NULL};
  *driver = found;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_fill_node(cuda_to_hip_detail_node_use use,
                                                               const CUDA_MEMSET_NODE_PARAMS* driver) {
  CUDA_TO_HIP_DETAIL_REQUIRE(driver);
  const cudaMemsetParams runtime = {(void*)(uintptr_t)driver->dst, driver->pitch, driver->value,
                                    driver->elementSize,           driver->width, driver->height};
  return cuda_to_hip_detail_memset_node(use, &runtime);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_get_fill_node(CUgraphNode node, CUDA_MEMSET_NODE_PARAMS* driver) {
  CUDA_TO_HIP_DETAIL_REQUIRE(driver);
  hipMemsetParams hip;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_read_memset(node, &hip));
  const CUDA_MEMSET_NODE_PARAMS found = {(uintptr_t)hip.dst, hip.pitch, hip.value,
                                         hip.elementSize,    hip.width, hip.height};
  *driver = found;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_copy_node(cuda_to_hip_detail_node_use use,
                                                               const CUDA_MEMCPY3D* copy) {
  hipMemcpy3DParms runtime;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_runtime_copy(&runtime, copy));
  return cuda_to_hip_detail_box_node(use, &runtime, 0);
}

// Memory that is no array comes back as unified, with its address in the device field.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_get_copy_node(CUgraphNode node, CUDA_MEMCPY3D* copy) {
  CUDA_TO_HIP_DETAIL_REQUIRE(copy);
  hipMemcpy3DParms runtime;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_get_box_node(node, &runtime, 0));
  memset(copy, 0, sizeof *copy);
  copy->srcXInBytes = runtime.srcPos.x;
  copy->srcY = runtime.srcPos.y;
  copy->srcZ = runtime.srcPos.z;
  copy->srcMemoryType = runtime.srcArray ? CU_MEMORYTYPE_ARRAY : CU_MEMORYTYPE_UNIFIED;
  copy->srcDevice = (uintptr_t)runtime.srcPtr.ptr;
  copy->srcArray = runtime.srcArray;
  copy->srcPitch = runtime.srcPtr.pitch;
  copy->srcHeight = runtime.srcPtr.ysize;
  copy->dstXInBytes = runtime.dstPos.x;
  copy->dstY = runtime.dstPos.y;
  copy->dstZ = runtime.dstPos.z;
  copy->dstMemoryType = runtime.dstArray ? CU_MEMORYTYPE_ARRAY : CU_MEMORYTYPE_UNIFIED;
  copy->dstDevice = (uintptr_t)runtime.dstPtr.ptr;
  copy->dstArray = runtime.dstArray;
  copy->dstPitch = runtime.dstPtr.pitch;
  copy->dstHeight = runtime.dstPtr.ysize;
  copy->WidthInBytes = runtime.extent.width;
  copy->Height = runtime.extent.height;
  copy->Depth = runtime.extent.depth;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_add_allocation_node(CUgraphNode* node, CUgraph graph,
                                                                         const CUgraphNode* dependencies, size_t count,
                                                                         CUDA_MEM_ALLOC_NODE_PARAMS* driver) {
  CUDA_TO_HIP_DETAIL_REQUIRE(driver);
  hipMemAllocNodeParams hip = {driver->poolProps, driver->accessDescs, driver->accessDescCount, driver->bytesize, NULL};
  CUDA_TO_HIP_DETAIL_TRY(hipGraphAddMemAllocNode(node, graph, dependencies, count, &hip));
  driver->dptr = (uintptr_t)hip.dptr;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_get_allocation_node(CUgraphNode node,
                                                                         CUDA_MEM_ALLOC_NODE_PARAMS* driver) {
  CUDA_TO_HIP_DETAIL_REQUIRE(driver);
  hipMemAllocNodeParams hip;
  CUDA_TO_HIP_DETAIL_TRY(hipGraphMemAllocNodeGetParams(node, &hip));
  const CUDA_MEM_ALLOC_NODE_PARAMS found = {hip.poolProps, hip.accessDescs, hip.accessDescCount, hip.bytesize,
                                            (uintptr_t)hip.dptr};
  *driver = found;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_driver_instantiate(CUgraphExec* executable, CUgraph graph,
                                                                        CUDA_GRAPH_INSTANTIATE_PARAMS* driver) {
  CUDA_TO_HIP_DETAIL_REQUIRE(driver);
  cudaGraphInstantiateParams runtime = {driver->flags, driver->hUploadStream, NULL, cudaGraphInstantiateError};
  const hipError_t result = cuda_to_hip_detail_instantiate(executable, graph, &runtime);
  driver->hErrNode_out = runtime.errNode_out;
  driver->result_out = runtime.result_out;
  return result;
}
