// __half2 for the compilers and releases whose HIP has none with __half members. To be read after __half and
// __half2_raw. No include guard.
struct alignas(4) __half2 {
  __half x, y;

  __half2() = default;
  __host__ __device__ constexpr __half2(const __half& low, const __half& high) : x(low), y(high) {}
  __host__ __device__ __half2(const __half2_raw& raw) { __builtin_memcpy(static_cast<void*>(this), &raw, sizeof(raw)); }
  __host__ __device__ operator __half2_raw() const {
    __half2_raw raw;
    __builtin_memcpy(&raw, this, sizeof(raw));
    return raw;
  }
};

using half2 = __half2;
