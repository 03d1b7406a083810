// CUDA's operators for __half and __half2, wherever the classes have none. HIP's own make a <= b and a >= b true of
// NaN. To be read after the classes.
#ifndef CUDA_TO_HIP_DETAIL_HALF_OPERATORS_H
#define CUDA_TO_HIP_DETAIL_HALF_OPERATORS_H

#include "operators.h"

#if !CUDA_TO_HIP_DETAIL_HIP_HALVES || defined(CUDA_TO_HIP_DETAIL_HIP_HALF_LACKS_OPERATORS)
#ifndef __CUDA_NO_HALF_OPERATORS__
CUDA_TO_HIP_DETAIL_HALF_OPERATORS(__half)
#endif
#ifndef __CUDA_NO_HALF2_OPERATORS__
CUDA_TO_HIP_DETAIL_HALF_OPERATORS(__half2)
#endif
#endif

#endif
