// The device builtins that HIP lacks or computes differently, other than those of warps and half precision.
#pragma once

// -pedantic objects to the enable_if attribute, and the host pass leaves parameters unused.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"
#pragma clang diagnostic ignored "-Wunused-parameter"

#include "builtins/address_spaces.h"
#include "builtins/approximations.h"
#include "builtins/atomics.h"
#include "builtins/cache_hints.h"
#include "builtins/control.h"
#include "builtins/conversions.h"
#include "builtins/device_math.h"
#include "builtins/dpx.h"
#include "builtins/float_overloads.h"
#include "builtins/host_math.h"
#include "builtins/integer.h"
#include "builtins/min_max.h"
#include "builtins/printf.h"
#include "builtins/round_mode.h"
#include "builtins/rounding.h"
#include "builtins/simd.h"
#include "builtins/unsupported.h"

#ifdef CUDA_TO_HIP_CHECKED
#include "builtins/checked_barriers.h"
#endif

#pragma clang diagnostic pop
