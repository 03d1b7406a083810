// Declares again what the fence clang_maths moved, in forms that give way to a program's own. No include guard.
#include "../base/hook.h"

CUDA_TO_HIP_DETAIL_HOOK(clang_maths, sizeof(cuda_to_hip_moved_min(1, 1) + cuda_to_hip_moved_powif(1, 1)) != 0);

// A program may have macros of these names.
#include "../../generated/hip/begin_clang_maths.h"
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

#include "../../generated/hip/end_clang_maths.h"
