// Another path to cuda_to_hip/describe.h, which programs may use.
#pragma once

#include "../describe.h"
