// Passes CUDA's switches for __half on to HIP's header, which is about to be read. No include guard.
#if defined(__CUDA_NO_HALF_CONVERSIONS__) && !defined(__HIP_NO_HALF_CONVERSIONS__)
#define __HIP_NO_HALF_CONVERSIONS__
#endif
#ifndef __HIP_NO_HALF_OPERATORS__
#define CUDA_TO_HIP_DETAIL_HIP_HALF_LACKS_OPERATORS
#endif
