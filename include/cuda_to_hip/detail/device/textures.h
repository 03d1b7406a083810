// Texture fetches and surface accesses. docs/textures.md describes them.
#pragma once

#include "textures/functions.h"

#ifdef CUDA_TO_HIP_HARDWARE_TEXTURES
#include "textures/ramp.h"
#endif
