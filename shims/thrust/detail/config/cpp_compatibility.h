// rocThrust's own header, which takes CUDA's compiler macros to mean an NVIDIA GPU.
#pragma GCC system_header

#include <cuda_to_hip/detail/hip/begin_hip_compiler.h>

#include_next <thrust/detail/config/cpp_compatibility.h>

#include <cuda_to_hip/detail/hip/end_hip_compiler.h>
