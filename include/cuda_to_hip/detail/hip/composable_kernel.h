// Composable Kernel means the wavefront wherever it says warp. Included by ck/ck.hpp, which precedes all its code.
#if defined(CUDA_TO_HIP_DETAIL_HAS_WARP_NAMES) && !defined(CUDA_TO_HIP_DETAIL_CK_NAMES)
#define CUDA_TO_HIP_DETAIL_CK_NAMES

namespace ck {
#include "wave_names.h"
}

#endif
