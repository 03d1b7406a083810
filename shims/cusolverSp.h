#pragma once
#include <cusolverDn.h>
#include <cusparse.h>

#if defined(CUSOLVERDN_H_) && defined(CUSPARSE_H_)
#include <cuda_to_hip/generated/libraries/cusolversp_functions.h>
#endif
