// Device variables, named by their address on the host. HIP's calls refuse cudaMemcpyDefault, and do not know
// __managed__ variables.
#pragma once

#include "memory.h"

// The kind of a copy between a variable and `other`. `with_host` is the one for the host's memory.
CUDA_TO_HIP_DETAIL_API hipMemcpyKind cuda_to_hip_detail_symbol_kind(hipMemcpyKind kind, const void* other,
                                                                    hipMemcpyKind with_host) {
  cudaPointerAttributes found;
  if (kind != hipMemcpyDefault || cuda_to_hip_detail_pointer_attributes(&found, other) != hipSuccess) return kind;
  return found.type == cudaMemoryTypeDevice ? hipMemcpyDeviceToDevice : with_host;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_find_symbol(void** address, size_t* size, const void* symbol) {
  CUDA_TO_HIP_DETAIL_REQUIRE(address && size);
  const hipError_t error = hipGetSymbolAddress(address, symbol);
  if (error != hipErrorInvalidSymbol) return error == hipSuccess ? hipGetSymbolSize(size, symbol) : error;
  // A __managed__ variable has one address everywhere, where an allocation of its own begins.
  cuda_to_hip_detail_register_managed_variables();
  cudaPointerAttributes found;
  void* base = NULL;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_pointer_attributes(&found, symbol));
  const int is_variable = (found.type == cudaMemoryTypeManaged || found.type == cudaMemoryTypeHost) &&
                          hipMemGetAddressRange(&base, size, (void*)symbol) == hipSuccess && base == symbol;
  if (!is_variable) return hipErrorInvalidSymbol;
  *address = base;
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_symbol_size(size_t* size, const void* symbol) {
  void* address = NULL;
  return cuda_to_hip_detail_find_symbol(&address, size, symbol);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_symbol_address(void** address, const void* symbol) {
  size_t size = 0;
  return cuda_to_hip_detail_find_symbol(address, &size, symbol);
}

// `with_host` gives the direction: hipMemcpyHostToDevice to write the variable, and hipMemcpyDeviceToHost to read it.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_copy_symbol(const void* symbol, const void* other, size_t bytes,
                                                                 size_t offset, hipMemcpyKind kind,
                                                                 hipMemcpyKind with_host, int async,
                                                                 hipStream_t stream) {
  if (kind != with_host && kind != hipMemcpyDeviceToDevice && kind != hipMemcpyDefault) {
    return hipErrorInvalidMemcpyDirection;
  }
  void* address = NULL;
  size_t size = 0;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_find_symbol(&address, &size, symbol));
  CUDA_TO_HIP_DETAIL_REQUIRE(offset <= size && bytes <= size - offset);
  if (bytes == 0) return hipSuccess;
  void* const place = (char*)address + offset;
  void* const destination = with_host == hipMemcpyHostToDevice ? place : (void*)other;
  const void* const source = with_host == hipMemcpyHostToDevice ? other : place;
  return async ? hipMemcpyAsync(destination, source, bytes, hipMemcpyDefault, stream)
               : CUDA_TO_HIP_DETAIL_BLOCKING(hipMemcpy, destination, source, bytes, hipMemcpyDefault);
}
