// The driver's copies, fills and pointer queries, in terms of the runtime's.
#pragma once

#include "../runtime/textures/copies.h"
#include "contexts.h"

// One end of a copy as the runtime describes it.
CUDA_TO_HIP_DETAIL_API hipPitchedPtr cuda_to_hip_detail_pitched(CUmemorytype type, const void* host, CUdeviceptr device,
                                                                size_t pitch, size_t height) {
  void* start = type == CU_MEMORYTYPE_HOST ? (void*)host : (void*)(uintptr_t)device;
  return type == CU_MEMORYTYPE_ARRAY ? make_hipPitchedPtr(NULL, 0, 0, 0)
                                     : make_hipPitchedPtr(start, pitch, pitch, height);
}

// The result counts an array's columns in bytes too. The driver takes a pitch or height of zero as packed.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_runtime_copy(hipMemcpy3DParms* runtime,
                                                                  const CUDA_MEMCPY3D* copy) {
  CUDA_TO_HIP_DETAIL_REQUIRE(copy);
  memset(runtime, 0, sizeof *runtime);
  runtime->srcArray = copy->srcMemoryType == CU_MEMORYTYPE_ARRAY ? copy->srcArray : NULL;
  runtime->dstArray = copy->dstMemoryType == CU_MEMORYTYPE_ARRAY ? copy->dstArray : NULL;
  runtime->srcPos = make_hipPos(copy->srcXInBytes, copy->srcY, copy->srcZ);
  runtime->dstPos = make_hipPos(copy->dstXInBytes, copy->dstY, copy->dstZ);
  runtime->srcPtr = cuda_to_hip_detail_pitched(copy->srcMemoryType, copy->srcHost, copy->srcDevice,
                                               copy->srcPitch ? copy->srcPitch : copy->srcXInBytes + copy->WidthInBytes,
                                               copy->srcHeight ? copy->srcHeight : copy->srcY + copy->Height);
  runtime->dstPtr = cuda_to_hip_detail_pitched(copy->dstMemoryType, copy->dstHost, copy->dstDevice,
                                               copy->dstPitch ? copy->dstPitch : copy->dstXInBytes + copy->WidthInBytes,
                                               copy->dstHeight ? copy->dstHeight : copy->dstY + copy->Height);
  runtime->extent = make_hipExtent(copy->WidthInBytes, copy->Height, copy->Depth);
  runtime->kind = hipMemcpyDefault;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_copy_3d(const CUDA_MEMCPY3D* copy, int async, hipStream_t stream) {
  hipMemcpy3DParms runtime;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_runtime_copy(&runtime, copy));
  return cuda_to_hip_detail_copy_arrays(&runtime, 0, async, stream);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_copy_2d(const CUDA_MEMCPY2D* flat, int async, hipStream_t stream) {
  CUDA_TO_HIP_DETAIL_REQUIRE(flat);
  CUDA_MEMCPY3D copy;
  memset(&copy, 0, sizeof copy);
  copy.srcXInBytes = flat->srcXInBytes;
  copy.srcY = flat->srcY;
  copy.srcMemoryType = flat->srcMemoryType;
  copy.srcHost = flat->srcHost;
  copy.srcDevice = flat->srcDevice;
  copy.srcArray = flat->srcArray;
  copy.srcPitch = flat->srcPitch;
  copy.dstXInBytes = flat->dstXInBytes;
  copy.dstY = flat->dstY;
  copy.dstMemoryType = flat->dstMemoryType;
  copy.dstHost = flat->dstHost;
  copy.dstDevice = flat->dstDevice;
  copy.dstArray = flat->dstArray;
  copy.dstPitch = flat->dstPitch;
  copy.WidthInBytes = flat->WidthInBytes;
  copy.Height = flat->Height;
  copy.Depth = 1;
  return cuda_to_hip_detail_copy_3d(&copy, async, stream);
}

// Row by row, since only the newest HIP fills a rectangle with wide values.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_fill_rows(void* start, size_t pitch, unsigned value,
                                                               size_t element_bytes, size_t width, size_t height,
                                                               hipStream_t stream, int async) {
  CUDA_TO_HIP_DETAIL_REQUIRE(height <= 1 || (pitch >= width * element_bytes && pitch % element_bytes == 0));
  for (size_t y = 0; y < height; ++y) {
    void* row = (char*)start + y * pitch;
    CUDA_TO_HIP_DETAIL_TRY(element_bytes == 2 ? hipMemsetD16Async(row, (unsigned short)value, width, stream)
                                              : hipMemsetD32Async(row, (int)value, width, stream));
  }
  return async ? hipSuccess : hipStreamSynchronize(stream);
}

// For memory that the runtime does not know, CUDA fails a query of one attribute, and answers one of several with
// zeros.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_pointer_attribute(void* value, CUpointer_attribute attribute,
                                                                       void* pointer, int one_of_several) {
  CUDA_TO_HIP_DETAIL_REQUIRE(value);
  cudaPointerAttributes found;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_pointer_attributes(&found, pointer));
  const int is_known = found.type != cudaMemoryTypeUnregistered;
  CUDA_TO_HIP_DETAIL_REQUIRE(is_known || one_of_several);
  switch (attribute) {
    case CU_POINTER_ATTRIBUTE_CONTEXT:
      *(CUcontext*)value = NULL;
      return is_known ? cuda_to_hip_detail_context_of((CUcontext*)value, found.device) : hipSuccess;
    case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
      *(unsigned*)value = !is_known ? 0 : found.type == cudaMemoryTypeHost ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE;
      return hipSuccess;
    case CU_POINTER_ATTRIBUTE_DEVICE_POINTER:
      *(void**)value = found.devicePointer;
      return hipSuccess;
    case CU_POINTER_ATTRIBUTE_HOST_POINTER:
      *(void**)value = found.hostPointer;
      return found.hostPointer || one_of_several ? hipSuccess : hipErrorInvalidValue;
    case CU_POINTER_ATTRIBUTE_IS_MANAGED:
      *(unsigned*)value = found.type == cudaMemoryTypeManaged;
      return hipSuccess;
    case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
      *(int*)value = found.device;
      return hipSuccess;
    default:
      return is_known ? hipPointerGetAttribute(value, attribute, pointer) : hipSuccess;
  }
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_several_pointer_attributes(unsigned count,
                                                                                const CUpointer_attribute* attributes,
                                                                                void** values, void* pointer) {
  CUDA_TO_HIP_DETAIL_REQUIRE(count > 0 && attributes && values);
  for (unsigned i = 0; i < count; ++i) {
    CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_pointer_attribute(values[i], attributes[i], pointer, 1));
  }
  return hipSuccess;
}

// Either result may be left out.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_address_range(void** start, size_t* size, void* pointer) {
  void* unwanted_start = NULL;
  size_t unwanted_size = 0;
  return hipMemGetAddressRange(start ? start : &unwanted_start, size ? size : &unwanted_size, pointer);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_value_operations(hipStream_t stream, unsigned count,
                                                                      const CUstreamBatchMemOpParams* operations) {
  CUDA_TO_HIP_DETAIL_REQUIRE(operations || count == 0);
  for (unsigned i = 0; i < count; ++i) {
    const struct CUstreamMemOpValueParams_st* op = &operations[i].waitValue;
    void* address = (void*)(uintptr_t)op->address;
    const CUstreamBatchMemOpType kind = op->operation;
    CUDA_TO_HIP_DETAIL_TRY(
        kind == CU_STREAM_MEM_OP_WAIT_VALUE_32 ? hipStreamWaitValue32(stream, address, op->value, op->flags, UINT32_MAX)
        : kind == CU_STREAM_MEM_OP_WAIT_VALUE_64
            ? hipStreamWaitValue64(stream, address, op->value64, op->flags, UINT64_MAX)
        : kind == CU_STREAM_MEM_OP_WRITE_VALUE_32 ? hipStreamWriteValue32(stream, address, op->value, 0)
        : kind == CU_STREAM_MEM_OP_WRITE_VALUE_64 ? hipStreamWriteValue64(stream, address, op->value64, 0)
                                                  : hipErrorNotSupported);
  }
  return hipSuccess;
}

// Programs probe pointers with this, and HIP crashes on one that is not mapped by cuMemMap.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_retain_allocation(hipMemGenericAllocationHandle_t* handle,
                                                                       void* address) {
  cudaPointerAttributes found;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_pointer_attributes(&found, address));
  CUDA_TO_HIP_DETAIL_REQUIRE(found.type != cudaMemoryTypeUnregistered);
  hipMemLocation location;
  location.type = hipMemLocationTypeDevice;
  location.id = found.device;
  unsigned long long access = 0;
  CUDA_TO_HIP_DETAIL_TRY(hipMemGetAccess(&access, &location, address));
  return hipMemRetainAllocationHandle(handle, address);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_require_aligned(CUdeviceptr address, unsigned bits) {
  return address % (bits / 8) == 0 ? hipSuccess : hipErrorInvalidValue;
}
