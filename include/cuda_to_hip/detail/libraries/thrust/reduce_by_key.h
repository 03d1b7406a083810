// reduce_by_key with a program's own test of equality. On NVIDIA's device the test need not be const, and each run is
// named by its last key, whatever the manual says. Included by thrust/reduce.h.
#ifndef CUDA_TO_HIP_DETAIL_THRUST_REDUCE_BY_KEY
#define CUDA_TO_HIP_DETAIL_THRUST_REDUCE_BY_KEY

#include <thrust/detail/type_traits/iterator/is_output_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/pair.h>
#include <thrust/system/hip/detail/execution_policy.h>

#include "comparisons.h"

namespace cuda_to_hip::detail::thrust_keys {

struct later {
  template <class Key>
  __host__ __device__ Key operator()(const Key& /*earlier*/, const Key& key) const {
    return key;
  }
};

}  // namespace cuda_to_hip::detail::thrust_keys

THRUST_NAMESPACE_BEGIN
namespace hip_rocprim {

template <class Derived, class Keys, class Values, class KeysOut, class ValuesOut, class Equal, class Combine,
          std::enable_if_t<cuda_to_hip::detail::thrust_keys::is_programs<Equal>, int> = 0>
__attribute__((enable_if(true, ""))) __host__ __device__ pair<KeysOut, ValuesOut> reduce_by_key(
    execution_policy<Derived>& policy, Keys first, Keys last, Values values, KeysOut keys_out, ValuesOut values_out,
    Equal equal, Combine combine) {
  namespace keys = cuda_to_hip::detail::thrust_keys;
  const keys::as_const<Equal> same{equal};
  // The keys go last, since a program may write them over its input.
  values_out = reduce_by_key(policy, first, last, values, discard_iterator<>(), values_out, same, combine).second;
  return {reduce_by_key(policy, first, last, first, discard_iterator<>(), keys_out, same, keys::later()).second,
          values_out};
}

template <class Derived, class Keys, class Values, class KeysOut, class ValuesOut, class Equal,
          std::enable_if_t<cuda_to_hip::detail::thrust_keys::is_programs<Equal>, int> = 0>
__attribute__((enable_if(true, ""))) __host__ __device__ pair<KeysOut, ValuesOut> reduce_by_key(
    execution_policy<Derived>& policy, Keys first, Keys last, Values values, KeysOut keys_out, ValuesOut values_out,
    Equal equal) {
  using sum = typename iterator_traits<
      std::conditional_t<::thrust::detail::is_output_iterator<ValuesOut>::value, Values, ValuesOut>>::value_type;
  return reduce_by_key(policy, first, last, values, keys_out, values_out, equal, plus<sum>());
}

}  // namespace hip_rocprim
THRUST_NAMESPACE_END

#endif
