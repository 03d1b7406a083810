#pragma once
#include <cuda_to_hip/config.h>

#ifndef CUDA_TO_HIP_DETAIL_REFUSED
#include <cuda_to_hip/detail/driver/driver.h>
#endif
