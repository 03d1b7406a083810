// Closes begin_clang_math.h, and declares again what it moved. No include guard.
#undef CUDA_TO_HIP_DETAIL_PROBE_MIN_T
#undef CUDA_TO_HIP_DETAIL_PROBE_MAX_T
#undef CUDA_TO_HIP_DETAIL_SECOND
#undef CUDA_TO_HIP_DETAIL_PICK
#undef min
#undef max
#undef powi
#undef powif

namespace cuda_to_hip::detail {

// Always empty. Of two templates that are otherwise as good, the one without a pack of these wins.
template <class>
struct no_argument;

}  // namespace cuda_to_hip::detail

template <class T, class... None>
static __device__ inline __attribute__((always_inline)) T min(T a, T b, cuda_to_hip::detail::no_argument<None>*...) {
  return a < b ? a : b;
}
template <class T, class... None>
static __device__ inline __attribute__((always_inline)) T max(T a, T b, cuda_to_hip::detail::no_argument<None>*...) {
  return a > b ? a : b;
}
template <class... None>
static __device__ inline __attribute__((always_inline)) double powi(double x, int n) {
  return cuda_to_hip_moved_powi(x, n);
}
template <class... None>
static __device__ inline __attribute__((always_inline)) float powif(float x, int n) {
  return cuda_to_hip_moved_powif(x, n);
}

#pragma pop_macro("min")
#pragma pop_macro("max")
#pragma pop_macro("powi")
#pragma pop_macro("powif")
