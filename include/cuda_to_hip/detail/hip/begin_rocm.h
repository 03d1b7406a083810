// From here to end_rocm.h, one of ROCm's library headers is read. No include guard.
//
// hipSPARSE takes CUDART_VERSION to mean that it runs over cuSPARSE, and then declares other enumerations and
// signatures than its library has.
#pragma push_macro("CUDART_VERSION")
#undef CUDART_VERSION

// Before ROCm 7, hipBLAS has complex and data types of its own unless it is asked for HIP's.
#if defined(CUDA_TO_HIP_ROCM) && CUDA_TO_HIP_ROCM < 700 && !defined(HIPBLAS_V2)
#ifdef HIPBLAS_H
#error "CudaToHip: define HIPBLAS_V2 in a file that includes hipBLAS ahead of a CUDA library"
#endif
#define HIPBLAS_V2
#endif

// hipRAND's prototypes mention a class that C lacks.
#ifndef __cplusplus
#define __half unsigned short
#define half cuda_to_hip_moved_half
#endif
