// Thrust's CUDA system is rocThrust's HIP system. Included by thrust/detail/config.h, and so by every Thrust header.
#if defined(THRUST_NAMESPACE_BEGIN) && !defined(CUDA_TO_HIP_DETAIL_THRUST_SYSTEMS)
#define CUDA_TO_HIP_DETAIL_THRUST_SYSTEMS

THRUST_NAMESPACE_BEGIN

namespace hip_rocprim {}
namespace hip {}

namespace cuda_cub {
using namespace hip_rocprim;
}

namespace system {
namespace hip {}
namespace cuda {
using namespace hip;
}
}  // namespace system

namespace cuda {
using namespace hip;
}

THRUST_NAMESPACE_END

#endif
