// __half2 over HIP's class, which has been read under another name. It hides HIP's assignment from __half2_raw, which
// makes `pair = {}` and `pair = {low, high}` ambiguous. No include guard.
struct __half2 : cuda_to_hip_moved_half2 {
  using cuda_to_hip_moved_half2::cuda_to_hip_moved_half2;

  __half2() = default;
  __host__ __device__ __half2(const cuda_to_hip_moved_half2& pair) : cuda_to_hip_moved_half2(pair) {}
};

using half2 = __half2;
