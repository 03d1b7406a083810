#pragma once
#include <cusolverDn.h>

#if defined(CUSOLVERDN_H_)
#include <cuda_to_hip/generated/libraries/cusolverrf_functions.h>
#endif
