// Another path to cuda_to_hip/position.h, which programs may use.
#pragma once

#include "../position.h"
