// The device library's image functions, which HIP declares on the way to its own texture functions.
#pragma once

#ifdef __HIP_DEVICE_COMPILE__
#include <hip/amd_detail/ockl_image.h>
#endif
