// What each PTX instruction means. tools/ptx_rewriter turns asm statements into calls of these, which
// tables/names/ptx.tsv names, so a file has to include this before it is preprocessed and rewritten.
#pragma once

#include "approximations.h"
#include "atomics.h"
#include "barriers.h"
#include "bits.h"
#include "carries.h"
#include "comparisons.h"
#include "conversions.h"
#include "floats.h"
#include "halves.h"
#include "integers.h"
#include "logic.h"
#include "matrix_moves.h"
#include "matrix_products.h"
#include "memory.h"
#include "registers.h"
#include "special_registers.h"
#include "video.h"
#include "warps.h"

// The rewriter looks for this name. Without it, the text is the host's, where no PTX can run.
#ifdef __HIP_DEVICE_COMPILE__
struct cuda_to_hip_detail_ptx_device_pass;
#endif
