// clang's own header, which it reads ahead of every HIP file. It declares a template each for min and max, and powi and
// powif. CUDA leaves those to programs, so they are declared here in forms that give way to a program's own.
#pragma GCC system_header

#if !defined(__HIP__) || defined(__HIPCC_RTC__) || defined(__CLANG_HIP_MATH_H__)
#include_next <__clang_hip_math.h>
#else
#include <cuda_to_hip/detail/hip/begin_clang_math.h>

#include_next <__clang_hip_math.h>

#include <cuda_to_hip/detail/hip/end_clang_math.h>
#endif
