// The templates that cuda_runtime.h adds for C++: typed pointers, and kernels and device variables passed by name.
#pragma once

#include "../../generated/runtime/functions.h"

namespace cuda_to_hip::detail {

template <class T>
void** untyped(T** pointer) {
  return reinterpret_cast<void**>(const_cast<typename std::remove_cv<T>::type**>(pointer));
}

template <class T>
const void* address_of_kernel(T* kernel) {
  return reinterpret_cast<const void*>(kernel);
}

template <class T>
const void* address_of_symbol(const T& symbol) {
  return const_cast<const void*>(static_cast<const volatile void*>(__builtin_addressof(symbol)));
}

// The type of each channel of T, which is a number or a vector of them.
template <class T>
auto channel_of(int) -> decltype(T::x);
template <class T>
T channel_of(long);

}  // namespace cuda_to_hip::detail

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are names and lists

#define CUDA_TO_HIP_DETAIL_LIST(...) __VA_ARGS__
#define CUDA_TO_HIP_DETAIL_OVERLOAD(name, parameters, ...) \
  template <class T>                                       \
  CUDA_TO_HIP_DETAIL_API cudaError_t name parameters {     \
    using namespace cuda_to_hip::detail;                   \
    return ::name(__VA_ARGS__);                            \
  }

// NOLINTEND(bugprone-macro-parentheses)

// clang-format off
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaMalloc, (T** pointer, size_t size), untyped(pointer), size)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaMallocHost, (T** pointer, size_t size, unsigned flags = 0), untyped(pointer), size, flags)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaHostAlloc, (T** pointer, size_t size, unsigned flags), untyped(pointer), size, flags)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaHostGetDevicePointer, (T** device, void* host, unsigned flags), untyped(device), host, flags)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaMallocManaged, (T** pointer, size_t size, unsigned flags = cudaMemAttachGlobal),
                            untyped(pointer), size, flags)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaMallocPitch, (T** pointer, size_t* pitch, size_t width, size_t height),
                            untyped(pointer), pitch, width, height)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaMallocAsync, (T** pointer, size_t size, cudaStream_t stream), untyped(pointer), size, stream)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaMallocAsync, (T** pointer, size_t size, cudaMemPool_t pool, cudaStream_t stream),
                            untyped(pointer), size, pool, stream)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaMallocFromPoolAsync, (T** pointer, size_t size, cudaMemPool_t pool, cudaStream_t stream),
                            untyped(pointer), size, pool, stream)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaStreamAttachMemAsync,
                            (cudaStream_t stream, T* memory, size_t size = 0, unsigned flags = cudaMemAttachSingle),
                            stream, const_cast<void*>(static_cast<const void*>(memory)), size, flags)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaLibraryGetGlobal, (T** pointer, size_t* size, cudaLibrary_t library, const char* name),
                            untyped(pointer), size, library, name)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaMemPrefetchBatchAsync,
                            (T** ranges, size_t* sizes, size_t count, cudaMemLocation* places, size_t* first_ranges,
                             size_t place_count, unsigned long long flags, cudaStream_t stream),
                            untyped(ranges), sizes, count, places, first_ranges, place_count, flags, stream)

CUDA_TO_HIP_DETAIL_OVERLOAD(cudaGetSymbolAddress, (void** pointer, const T& symbol), pointer, address_of_symbol(symbol))
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaGetSymbolSize, (size_t* size, const T& symbol), size, address_of_symbol(symbol))
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaMemcpyToSymbol,
                            (const T& symbol, const void* source, size_t size, size_t offset = 0,
                             cudaMemcpyKind kind = cudaMemcpyHostToDevice),
                            address_of_symbol(symbol), source, size, offset, kind)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaMemcpyToSymbolAsync,
                            (const T& symbol, const void* source, size_t size, size_t offset = 0,
                             cudaMemcpyKind kind = cudaMemcpyHostToDevice, cudaStream_t stream = nullptr),
                            address_of_symbol(symbol), source, size, offset, kind, stream)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaMemcpyFromSymbol,
                            (void* destination, const T& symbol, size_t size, size_t offset = 0,
                             cudaMemcpyKind kind = cudaMemcpyDeviceToHost),
                            destination, address_of_symbol(symbol), size, offset, kind)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaMemcpyFromSymbolAsync,
                            (void* destination, const T& symbol, size_t size, size_t offset = 0,
                             cudaMemcpyKind kind = cudaMemcpyDeviceToHost, cudaStream_t stream = nullptr),
                            destination, address_of_symbol(symbol), size, offset, kind, stream)

#define CUDA_TO_HIP_DETAIL_SYMBOL_NODE(to_name, from_name, first_parameters, ...)                                       \
  CUDA_TO_HIP_DETAIL_OVERLOAD(to_name, (CUDA_TO_HIP_DETAIL_LIST first_parameters, const T& symbol, const void* source,  \
                                        size_t size, size_t offset, cudaMemcpyKind kind),                               \
                              __VA_ARGS__, address_of_symbol(symbol), source, size, offset, kind)                       \
  CUDA_TO_HIP_DETAIL_OVERLOAD(from_name, (CUDA_TO_HIP_DETAIL_LIST first_parameters, void* destination, const T& symbol, \
                                          size_t size, size_t offset, cudaMemcpyKind kind),                             \
                              __VA_ARGS__, destination, address_of_symbol(symbol), size, offset, kind)
CUDA_TO_HIP_DETAIL_SYMBOL_NODE(cudaGraphAddMemcpyNodeToSymbol, cudaGraphAddMemcpyNodeFromSymbol,
                               (cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, size_t count),
                               node, graph, after, count)
CUDA_TO_HIP_DETAIL_SYMBOL_NODE(cudaGraphMemcpyNodeSetParamsToSymbol, cudaGraphMemcpyNodeSetParamsFromSymbol,
                               (cudaGraphNode_t node), node)
CUDA_TO_HIP_DETAIL_SYMBOL_NODE(cudaGraphExecMemcpyNodeSetParamsToSymbol, cudaGraphExecMemcpyNodeSetParamsFromSymbol,
                               (cudaGraphExec_t executable, cudaGraphNode_t node), executable, node)

CUDA_TO_HIP_DETAIL_OVERLOAD(cudaFuncGetAttributes, (cudaFuncAttributes* attributes, T* kernel), attributes, address_of_kernel(kernel))
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaFuncGetName, (const char** name, T* kernel), name, address_of_kernel(kernel))
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaFuncSetAttribute, (T* kernel, cudaFuncAttribute attribute, int value),
                            address_of_kernel(kernel), attribute, value)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaFuncSetCacheConfig, (T* kernel, cudaFuncCache config), address_of_kernel(kernel), config)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaFuncSetSharedMemConfig, (T* kernel, cudaSharedMemConfig config), address_of_kernel(kernel), config)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaLaunchKernel,
                            (T* kernel, dim3 grid, dim3 block, void** arguments, size_t shared = 0, cudaStream_t stream = nullptr),
                            address_of_kernel(kernel), grid, block, arguments, shared, stream)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaLaunchCooperativeKernel,
                            (T* kernel, dim3 grid, dim3 block, void** arguments, size_t shared = 0, cudaStream_t stream = nullptr),
                            address_of_kernel(kernel), grid, block, arguments, shared, stream)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaOccupancyMaxActiveBlocksPerMultiprocessor, (int* blocks, T* kernel, int threads, size_t shared),
                            blocks, address_of_kernel(kernel), threads, shared)
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
                            (int* blocks, T* kernel, int threads, size_t shared, unsigned flags),
                            blocks, address_of_kernel(kernel), threads, shared, flags)
#ifdef CUDA_TO_HIP_DETAIL_HAS_cudaOccupancyAvailableDynamicSMemPerBlock
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaOccupancyAvailableDynamicSMemPerBlock, (size_t* shared, T* kernel, int blocks, int threads),
                            shared, address_of_kernel(kernel), blocks, threads)
#endif
#ifdef CUDA_TO_HIP_DETAIL_HAS_cudaGetKernel
CUDA_TO_HIP_DETAIL_OVERLOAD(cudaGetKernel, (cudaKernel_t* handle, T* kernel), handle, address_of_kernel(kernel))
#endif
// clang-format on

#undef CUDA_TO_HIP_DETAIL_SYMBOL_NODE
#undef CUDA_TO_HIP_DETAIL_OVERLOAD
#undef CUDA_TO_HIP_DETAIL_LIST

// The arguments are converted to the kernel's parameter types, as in a launch with <<<>>>.
template <class... Parameters, class... Arguments>
CUDA_TO_HIP_DETAIL_API cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t* config, void (*kernel)(Parameters...),
                                                      Arguments&&... arguments) {
  return [&](Parameters... converted) {
    void* addresses[] = {const_cast<void*>(cuda_to_hip::detail::address_of_symbol(converted))..., nullptr};
    return cudaLaunchKernelExC(config, cuda_to_hip::detail::address_of_kernel(kernel), addresses);
  }(static_cast<Arguments&&>(arguments)...);
}

template <class T, class Source>
CUDA_TO_HIP_DETAIL_API cudaError_t cudaMemcpyBatchAsync(T* const* destinations, Source* const* sources,
                                                        const size_t* sizes, size_t count,
                                                        cudaMemcpyAttributes attributes, cudaStream_t stream) {
  size_t first = 0;
  return cudaMemcpyBatchAsync(reinterpret_cast<void* const*>(destinations),
                              reinterpret_cast<const void* const*>(sources), sizes, count, &attributes, &first, 1,
                              stream);
}

template <class T>
CUDA_TO_HIP_DETAIL_API cudaError_t cudaUserObjectCreate(cudaUserObject_t* object, T* owned, unsigned references,
                                                        unsigned flags) {
  return cudaUserObjectCreate(object, owned, [](void* pointer) { delete static_cast<T*>(pointer); }, references, flags);
}

template <class SharedBytes, class T>
CUDA_TO_HIP_DETAIL_API cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
    int* blocks, int* threads, T kernel, SharedBytes shared_bytes_for, int thread_limit = 0, unsigned flags = 0) {
  cuda_to_hip_detail_begin_call();
  return cuda_to_hip_detail_runtime_result(hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
      blocks, threads, kernel, shared_bytes_for, thread_limit, flags & ~unsigned{cudaOccupancyDisableCachingOverride}));
}

template <class SharedBytes, class T>
CUDA_TO_HIP_DETAIL_API cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int* blocks, int* threads, T kernel,
                                                                                  SharedBytes shared_bytes_for,
                                                                                  int thread_limit = 0) {
  return cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(blocks, threads, kernel, shared_bytes_for,
                                                                 thread_limit);
}

template <class T>
CUDA_TO_HIP_DETAIL_API cudaError_t cudaOccupancyMaxPotentialBlockSizeWithFlags(int* blocks, int* threads, T kernel,
                                                                               size_t shared = 0, int thread_limit = 0,
                                                                               unsigned flags = 0) {
  return cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
      blocks, threads, kernel, [shared](int) { return shared; }, thread_limit, flags);
}

template <class T>
CUDA_TO_HIP_DETAIL_API cudaError_t cudaOccupancyMaxPotentialBlockSize(int* blocks, int* threads, T kernel,
                                                                      size_t shared = 0, int thread_limit = 0) {
  return cudaOccupancyMaxPotentialBlockSizeWithFlags(blocks, threads, kernel, shared, thread_limit);
}

// As in CUDA, a type that no texture can hold has no channels.
template <class T>
CUDA_TO_HIP_DETAIL_API cudaChannelFormatDesc cudaCreateChannelDesc() {
  using Channel = decltype(cuda_to_hip::detail::channel_of<T>(0));
  constexpr int bits = 8 * sizeof(Channel);
  constexpr int count = sizeof(T) / sizeof(Channel);  // NOLINT(bugprone-sizeof-expression)
  if (!std::is_arithmetic<Channel>::value || std::is_same<Channel, bool>::value || bits > 32 || count == 3) {
    return {0, 0, 0, 0, cudaChannelFormatKindNone};
  }
  return {bits, count > 1 ? bits : 0, count > 2 ? bits : 0, count > 3 ? bits : 0,
          std::is_floating_point<Channel>::value ? cudaChannelFormatKindFloat
          : std::is_signed<Channel>::value       ? cudaChannelFormatKindSigned
                                                 : cudaChannelFormatKindUnsigned};
}

CUDA_TO_HIP_DETAIL_API cudaChannelFormatDesc cudaCreateChannelDescHalf() {
  return {16, 0, 0, 0, cudaChannelFormatKindFloat};
}
CUDA_TO_HIP_DETAIL_API cudaChannelFormatDesc cudaCreateChannelDescHalf1() { return cudaCreateChannelDescHalf(); }
CUDA_TO_HIP_DETAIL_API cudaChannelFormatDesc cudaCreateChannelDescHalf2() {
  return {16, 16, 0, 0, cudaChannelFormatKindFloat};
}
CUDA_TO_HIP_DETAIL_API cudaChannelFormatDesc cudaCreateChannelDescHalf4() {
  return {16, 16, 16, 16, cudaChannelFormatKindFloat};
}

// The normalised kinds count through 1, 2 and 4 channels, and then through 8 and 16 bits.
template <cudaChannelFormatKind Kind>
CUDA_TO_HIP_DETAIL_API cudaChannelFormatDesc cudaCreateChannelDesc() {
  constexpr int rank = Kind - cudaChannelFormatKindUnsignedNormalized8X1;
  constexpr int bits = rank / 3 % 2 ? 16 : 8;
  if (rank < 0) return {0, 0, 0, 0, cudaChannelFormatKindNone};
  return {bits, rank % 3 > 0 ? bits : 0, rank % 3 > 1 ? bits : 0, rank % 3 > 1 ? bits : 0, Kind};
}
