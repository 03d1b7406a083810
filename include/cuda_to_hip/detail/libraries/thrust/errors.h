// Thrust's category of CUDA errors. Included by thrust/system/hip/error.h.
#ifndef CUDA_TO_HIP_DETAIL_THRUST_ERRORS
#define CUDA_TO_HIP_DETAIL_THRUST_ERRORS

THRUST_NAMESPACE_BEGIN

namespace system {

// rocThrust's header includes itself, so these may come before its own declarations.
class error_category;
inline const error_category& hip_category();

inline const error_category& cuda_category() { return hip_category(); }

}  // namespace system

using system::cuda_category;

THRUST_NAMESPACE_END

#endif
