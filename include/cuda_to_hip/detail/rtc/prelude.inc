// What a kernel that is compiled at run time sees before its own first line. tools/generate-names embeds it.
#pragma once

#include "hip.inc"

// Ahead of the builtins, whose own diagnostic settings end with them.
#include "../device/leniency.h"

#define __CUDACC_RTC__ 1

#ifdef NDEBUG
#define assert(...) static_cast<void>(0)
#else
#define assert(...) \
  ((__VA_ARGS__) ? static_cast<void>(0) : __assert_fail(#__VA_ARGS__, __FILE__, __LINE__, __PRETTY_FUNCTION__))
#endif

#include "../device/builtins.h"
#include "../device/compiler_macros.h"
#include "../device/qualifiers.h"
#include "../device/textures/functions.h"
#include "../warp/intrinsics.h"
#include "../warp/position.h"
