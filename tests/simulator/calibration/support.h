// What the calibration and differential tests share.
#pragma once

#include <hip/hip_runtime.h>

#include <catch2/catch_test_macros.hpp>
#include <cstdint>
#include <cstring>
#include <random>
#include <string>
#include <vector>

inline void require_success(hipError_t status) { REQUIRE(std::string(hipGetErrorName(status)) == "hipSuccess"); }

template <class T>
class DeviceArray {
 public:
  explicit DeviceArray(std::size_t count) : count_(count) { require_success(hipMalloc(&data_, count * sizeof(T))); }
  explicit DeviceArray(const std::vector<T>& values) : DeviceArray(values.size()) {
    require_success(hipMemcpy(data_, values.data(), count_ * sizeof(T), hipMemcpyHostToDevice));
  }
  DeviceArray(const DeviceArray&) = delete;
  DeviceArray& operator=(const DeviceArray&) = delete;
  ~DeviceArray() { static_cast<void>(hipFree(data_)); }

  T* data() const { return data_; }

  std::vector<T> values() const {
    std::vector<T> values(count_);
    require_success(hipGetLastError());
    require_success(hipMemcpy(values.data(), data_, count_ * sizeof(T), hipMemcpyDeviceToHost));
    return values;
  }

 private:
  T* data_ = nullptr;
  std::size_t count_;
};

template <class To, class From>
__host__ __device__ To bit_cast(From from) {
  return __builtin_bit_cast(To, from);
}

// Values whose bits are all random. They are the same on every run.
template <class T>
std::vector<T> random_bits(std::size_t count, std::uint64_t seed = 1) {
  std::mt19937_64 random(seed);
  std::vector<unsigned char> bytes(count * sizeof(T));
  for (unsigned char& byte : bytes) {
    byte = static_cast<unsigned char>(random());
  }
  std::vector<T> values(count);
  std::memcpy(static_cast<void*>(values.data()), bytes.data(), bytes.size());
  return values;
}

inline constexpr unsigned block_size = 128;

template <class Function, class In, class Out>
__global__ void apply_kernel(Function function, const In* inputs, Out* outputs, unsigned count) {
  const unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count) {
    outputs[index] = function(inputs[index]);
  }
}

// Applies `function` to each input in a thread of its own.
template <class Out, class In, class Function>
std::vector<Out> on_device(const std::vector<In>& inputs, Function function) {
  const DeviceArray<In> in(inputs);
  const DeviceArray<Out> out(inputs.size());
  const auto count = static_cast<unsigned>(inputs.size());
  apply_kernel<<<(count + block_size - 1) / block_size, block_size>>>(function, in.data(), out.data(), count);
  return out.values();
}

// Compares with `expected(index)`, and reports the first difference.
template <class T, class Expected>
void check_each(const std::vector<T>& actual, const Expected& expected) {
  std::size_t index = 0;
  while (index + 1 < actual.size() && actual[index] == static_cast<T>(expected(index))) {
    ++index;
  }
  CAPTURE(index);
  CHECK(actual.at(index) == static_cast<T>(expected(index)));
}

// The reference is the same source, compiled for the host.
template <class In, class Function>
void check_against_host(const std::vector<In>& inputs, Function function) {
  check_each(on_device<std::uint64_t>(inputs, function), [&](std::size_t i) { return function(inputs[i]); });
}

// Folds a value into a digest. Every NaN counts as the same value.
template <class T>
__host__ __device__ std::uint64_t digest(std::uint64_t so_far, T value) {
  std::uint64_t bits = 0;
  if constexpr (std::is_integral_v<T>) {
    bits = static_cast<std::make_unsigned_t<T>>(value);
  } else {
    using Bits =
        std::conditional_t<sizeof(T) == 8, std::uint64_t, std::conditional_t<sizeof(T) == 4, unsigned, ushort>>;
    bits = __builtin_isnan(value) ? 1 : bit_cast<Bits>(value);
  }
  return (so_far << 7 | so_far >> 57) + bits;
}

// Whether the name of the device's target starts with `start`.
inline bool device_is(const char* start) {
  hipDeviceProp_t properties;
  require_success(hipGetDeviceProperties(&properties, 0));
  return std::string(properties.gcnArchName).rfind(start, 0) == 0;
}

// The width of the waves that this program's kernels run in, which -mwavefrontsize64 can change.
inline unsigned wave_width() {
  static const unsigned width = on_device<unsigned>(
      std::vector<int>(64), [] __device__(int) { return static_cast<unsigned>(__popcll(__ballot(1))); })[0];
  return width;
}

// On gfx10 and gfx11, ds_permute and ds_bpermute do not cross from one half of a wave64 to the other.
inline unsigned permute_reach() { return device_is("gfx10") || device_is("gfx11") ? 32 : wave_width(); }
