#pragma once
#include <cuda_to_hip.h>
#include <cuda_to_hip/detail/device/half/microscaling.h>
