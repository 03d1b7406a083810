// Before ROCm 7, hipBLAS has complex and data types of its own unless it is asked for HIP's.
#pragma once

#include "../../config.h"

#if CUDA_TO_HIP_ROCM < 700 && !defined(HIPBLAS_V2)
#ifdef HIPBLAS_H
#error "CudaToHip: define HIPBLAS_V2 in a file that includes hipBLAS ahead of a CUDA library"
#endif
#define HIPBLAS_V2
#endif
