// merge_by_key with a comparison that is not const. Included by thrust/merge.h.
#ifndef CUDA_TO_HIP_DETAIL_THRUST_MERGE_BY_KEY
#define CUDA_TO_HIP_DETAIL_THRUST_MERGE_BY_KEY

#include <thrust/pair.h>
#include <thrust/system/hip/detail/execution_policy.h>

#include "comparisons.h"

THRUST_NAMESPACE_BEGIN
namespace hip_rocprim {

template <class Derived, class Keys, class OtherKeys, class Values, class OtherValues, class KeysOut, class ValuesOut,
          class Less, std::enable_if_t<cuda_to_hip::detail::thrust_keys::is_programs<Less>, int> = 0>
__attribute__((enable_if(true, ""))) __host__ __device__ pair<KeysOut, ValuesOut> merge_by_key(
    execution_policy<Derived>& policy, Keys first, Keys last, OtherKeys other_first, OtherKeys other_last,
    Values values, OtherValues other_values, KeysOut keys_out, ValuesOut values_out, Less less) {
  return merge_by_key(policy, first, last, other_first, other_last, values, other_values, keys_out, values_out,
                      cuda_to_hip::detail::thrust_keys::as_const<Less>{less});
}

}  // namespace hip_rocprim
THRUST_NAMESPACE_END

#endif
