#pragma once
#include <cuda_to_hip/detail/device/math_constants.h>
