#pragma once
#include <cublas_v2.h>

#if defined(CUBLAS_API_H_)
#include <cuda_to_hip/generated/libraries/cublasxt_functions.h>
#endif
