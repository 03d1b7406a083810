// C++ that nvcc accepts, at most with a warning, and that clang refuses unless told otherwise. These settings last to
// the end of the file, and change the meaning of no program that builds without them.
#pragma once

#include "../../config.h"

#if CUDA_TO_HIP_DEVICE_LANGUAGE
// dim3 grid{count, rows}, from signed or 64-bit numbers.
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#pragma clang diagnostic ignored "-Wregister"
// "%"PRIu64, without a space.
#pragma clang diagnostic ignored "-Wreserved-user-defined-literal"
// A::template f(x), without the angle brackets.
#if __has_warning("-Wmissing-template-arg-list-after-template-kw")
#pragma clang diagnostic ignored "-Wmissing-template-arg-list-after-template-kw"
#endif
#endif
