// threadIdx and its kin. HIP's convert only to dim3; CUDA programs also pass them as uint3. No include guard: this is a
// part of runtime.h.
namespace cuda_to_hip::detail::coordinates {

// NOLINTBEGIN(bugprone-macro-parentheses): the parameter is a name
#define CUDA_TO_HIP_DETAIL_COORDINATES(name)                                                  \
  struct name##_type {                                                                        \
    __declspec(property(get = get_x)) unsigned x;                                             \
    __declspec(property(get = get_y)) unsigned y;                                             \
    __declspec(property(get = get_z)) unsigned z;                                             \
    __device__ __forceinline__ static unsigned get_x() { return cuda_to_hip_moved_##name.x; } \
    __device__ __forceinline__ static unsigned get_y() { return cuda_to_hip_moved_##name.y; } \
    __device__ __forceinline__ static unsigned get_z() { return cuda_to_hip_moved_##name.z; } \
    __device__ __forceinline__ operator uint3() const { return {get_x(), get_y(), get_z()}; } \
    __device__ __forceinline__ operator dim3() const { return {get_x(), get_y(), get_z()}; }  \
  };
// NOLINTEND(bugprone-macro-parentheses)
CUDA_TO_HIP_DETAIL_COORDINATES(threadIdx)
CUDA_TO_HIP_DETAIL_COORDINATES(blockIdx)
CUDA_TO_HIP_DETAIL_COORDINATES(blockDim)
CUDA_TO_HIP_DETAIL_COORDINATES(gridDim)
#undef CUDA_TO_HIP_DETAIL_COORDINATES

}  // namespace cuda_to_hip::detail::coordinates

// They hold no data, so they need no definition.
extern const __device__ __attribute__((weak)) cuda_to_hip::detail::coordinates::threadIdx_type threadIdx;
extern const __device__ __attribute__((weak)) cuda_to_hip::detail::coordinates::blockIdx_type blockIdx;
extern const __device__ __attribute__((weak)) cuda_to_hip::detail::coordinates::blockDim_type blockDim;
extern const __device__ __attribute__((weak)) cuda_to_hip::detail::coordinates::gridDim_type gridDim;
