#pragma once
#include <cuda_to_hip.h>
#include <cuda_to_hip/detail/runtime/opengl_buffer_objects.h>
