// The device functions for textures and surfaces, which kernels that are compiled at run time get too.
#pragma once

// The host pass leaves parameters unused.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunused-parameter"

#include "fetches.h"
#include "surfaces.h"

#pragma clang diagnostic pop
