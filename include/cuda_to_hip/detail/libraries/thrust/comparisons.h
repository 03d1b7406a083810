// Thrust calls a program's comparison of keys as it is, and some of rocThrust's algorithms need it to be const.
#ifndef CUDA_TO_HIP_DETAIL_THRUST_COMPARISONS
#define CUDA_TO_HIP_DETAIL_THRUST_COMPARISONS

#include <thrust/functional.h>

namespace cuda_to_hip::detail::thrust_keys {

template <class Compare>
struct as_const {
  template <class First, class Second>
  __host__ __device__ bool operator()(const First& a, const Second& b) const {
    return compare(a, b);
  }

  mutable Compare compare;
};

template <class Compare>
constexpr bool is_programs = true;
template <class Key>
constexpr bool is_programs<::thrust::equal_to<Key>> = false;
template <class Key>
constexpr bool is_programs<::thrust::less<Key>> = false;
template <class Compare>
constexpr bool is_programs<as_const<Compare>> = false;

}  // namespace cuda_to_hip::detail::thrust_keys

#endif
