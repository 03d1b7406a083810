// Where hipCUB's searches for a minimum or maximum of __nv_bfloat16 start: left to std::numeric_limits, at zero.
// Included once, by cub/device/device_reduce.cuh.
#include <hipcub/device/device_reduce.hpp>

template <>
__host__ __device__ inline __nv_bfloat16 hipcub::detail::get_lowest_value<__nv_bfloat16>() {
  return FpLimits<__nv_bfloat16>::Lowest();
}
template <>
__host__ __device__ inline __nv_bfloat16 hipcub::detail::get_max_value<__nv_bfloat16>() {
  return FpLimits<__nv_bfloat16>::Max();
}
template <>
inline __nv_bfloat16 hipcub::detail::get_lowest_special_value<__nv_bfloat16>() {
  return __nv_bfloat16_raw{0xff80};
}
template <>
inline __nv_bfloat16 hipcub::detail::get_max_special_value<__nv_bfloat16>() {
  return __nv_bfloat16_raw{0x7f80};
}
