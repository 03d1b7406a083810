// Another path to cuda_to_hip/wave.h, which programs may use.
#pragma once

#include "../wave.h"
