// Completes HIP's half classes, which have just been read without their operators. No include guard.
namespace cuda_to_hip::detail {

template <class T, class = void>
constexpr bool has_own_comparison = false;
template <class T>
constexpr bool has_own_comparison<T, decltype(void(operator<=(T(), T())))> = true;

}  // namespace cuda_to_hip::detail

CUDA_TO_HIP_DETAIL_HOOK(half_operators, !cuda_to_hip::detail::has_own_comparison<__half>);

#if CUDA_TO_HIP_DETAIL_HIP_HALF2_HOLDS_BITS
#include "half_pair.h"
#else
#include "hip_half_pair.h"
#endif

#include "half_operators.h"
