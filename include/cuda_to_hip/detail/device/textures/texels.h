// Loads texels of any format, and converts or blends their channels.
#pragma once

#include "addressing.h"
#include "srgb.h"

namespace cuda_to_hip::detail::textures {

using texel_format = cuda_to_hip_detail_texel_format;

// A stored texel with zeros after it, or the four 32-bit channels of a result.
using words = unsigned __attribute__((ext_vector_type(4)));

template <class T, int Count>
using packed = T __attribute__((ext_vector_type(Count)));

template <class T>
using whole_texel = packed<channel_t<T>, channels<T>>;

template <class T>
using in_memory = __attribute__((address_space(1))) T;

template <class T>
__device__ __forceinline__ in_memory<T>& stored_at(unsigned long long start, unsigned long long offset = 0) {
  return *reinterpret_cast<in_memory<T>*>(reinterpret_cast<in_memory<char>*>(start) + offset);
}

template <class T>
__device__ __forceinline__ unsigned bits_of(T value) {
  return __builtin_bit_cast(unsigned, value);
}

template <class T>
__device__ __forceinline__ T as_texel(words result) {
  channel_t<T> narrow[channels<T>];
  for (int i = 0; i < channels<T>; ++i) {
    const unsigned word = result[i];
    __builtin_memcpy(&narrow[i], &word, sizeof narrow[i]);
  }
  return __builtin_bit_cast(T, narrow);
}

template <int Count>
__device__ __forceinline__ void load(words (&texels)[Count], const unsigned long long (&at)[Count], int bytes) {
  const auto each = [&](auto read) {
    for (int i = 0; i < Count; ++i) texels[i] = read(at[i]);
  };
  if (bytes == 4) return each([](auto from) { return words{stored_at<unsigned>(from)}; });
  if (bytes == 16) return each([](auto from) { return stored_at<words>(from); });
  if (bytes == 1) return each([](auto from) { return words{stored_at<unsigned char>(from)}; });
  if (bytes == 2) return each([](auto from) { return words{stored_at<unsigned short>(from)}; });
  each([](auto from) { return words{stored_at<unsigned>(from), stored_at<unsigned>(from, 4)}; });
}

// A channel of 8 or 16 bits.
template <bool Signed>
__device__ __forceinline__ int narrow_channel(words texel, int channel, int bits) {
  const unsigned word = channel * bits < 32 ? texel.x : texel.y;
  return Signed ? __builtin_amdgcn_sbfe(word, channel * bits, bits) : __builtin_amdgcn_ubfe(word, channel * bits, bits);
}

template <class = void>
__device__ __forceinline__ float half_channel(words texel, int channel) {
  return __builtin_bit_cast(_Float16, static_cast<unsigned short>(narrow_channel<false>(texel, channel, 16)));
}

// The correctly rounded quotient, from a reciprocal in two parts.
template <int Highest>
__device__ __forceinline__ float normalized(int value) {
  constexpr auto coarse = static_cast<float>(1.0 / Highest), fine = static_cast<float>(1.0 / Highest - coarse);
  const auto real = static_cast<float>(value < -Highest ? -Highest : value);
  return __builtin_fmaf(real, coarse, real * fine);
}

template <int Channels, class Rule>
__device__ __forceinline__ words each_channel(Rule rule) {
  words result = {};
#pragma unroll
  for (int channel = 0; channel < Channels; ++channel) result[channel] = bits_of(rule(channel));
  return result;
}

template <int Channels>
__device__ __forceinline__ words converted(texel_format format, words texel) {
  const int bits = format.channel_bits;
  if (bits == 32) return texel;
  if (format.reading == cuda_to_hip_detail_read_half) {
    return each_channel<Channels>([&](int c) { return half_channel(texel, c); });
  }
  const bool is_integer = format.reading == cuda_to_hip_detail_read_integer;
  if (format.is_signed) {
    if (is_integer) return each_channel<Channels>([&](int c) { return narrow_channel<true>(texel, c, bits); });
    if (bits == 8)
      return each_channel<Channels>([&](int c) { return normalized<127>(narrow_channel<true>(texel, c, 8)); });
    return each_channel<Channels>([&](int c) { return normalized<32767>(narrow_channel<true>(texel, c, 16)); });
  }
  if (is_integer) return each_channel<Channels>([&](int c) { return narrow_channel<false>(texel, c, bits); });
  if (bits == 16)
    return each_channel<Channels>([&](int c) { return normalized<65535>(narrow_channel<false>(texel, c, 16)); });
  words result = each_channel<Channels>([&](int c) { return normalized<255>(narrow_channel<false>(texel, c, 8)); });
  if (format.reading != cuda_to_hip_detail_read_srgb) return result;
  return each_channel<Channels>([&](int c) {
    return c < format.srgb_channels ? bits_of(linear_light(narrow_channel<false>(texel, c, 8))) : result[c];
  });
}

// Floats are blended as doubles, in which every product is exact: the hardware rounds once, so a flat image stays flat.
// The addend lets an infinity through whose weight has been rounded to zero.
template <class = void>
__device__ __forceinline__ double real_weight(int weight) {
  return weight + 0x1p-400;
}

// The factor sends ties away from zero.
template <class = void>
__device__ __forceinline__ float rounded_blend(double sum) {
  return static_cast<float>(sum * (0x1p-8 + 0x1p-48));
}

// A weighted sum of texels whose weights come to 256.
template <int Channels>
class blend {
 public:
  __device__ __forceinline__ explicit blend(texel_format format) : format_(format) {}

  __device__ __forceinline__ void add(const words (&texels)[4], const quad_weights& weights) {
    const auto each = [&](auto step) {
#pragma unroll
      for (int i = 0; i < 4 * Channels; ++i) step(texels[i / Channels], i % Channels, weights.of[i / Channels]);
    };
    const auto add_real = [&](auto value) {
      each([&](words texel, int c, int weight) {
        real_[c] = __builtin_fma(value(texel, c), real_weight(weight), real_[c]);
      });
    };
    const int bits = format_.channel_bits;
    if (format_.reading == cuda_to_hip_detail_read_float) {
      add_real([](words texel, int c) { return __builtin_bit_cast(float, +texel[c]); });
    } else if (format_.reading == cuda_to_hip_detail_read_half) {
      add_real([](words texel, int c) { return half_channel(texel, c); });
    } else if (format_.reading == cuda_to_hip_detail_read_srgb) {
      add_real([&](words texel, int c) {
        const int code = narrow_channel<false>(texel, c, 8);
        return c < format_.srgb_channels ? linear_light(code) : normalized<255>(code);
      });
    } else if (bits == 32) {
      add_real(
          [&](words texel, int c) { return format_.is_signed ? 1.0 * static_cast<int>(texel[c]) : 1.0 * texel[c]; });
    } else if (format_.is_signed) {
      each([&](words texel, int c, int weight) { whole_[c] += __mul24(narrow_channel<true>(texel, c, bits), weight); });
    } else {
      each(
          [&](words texel, int c, int weight) { whole_[c] += __mul24(narrow_channel<false>(texel, c, bits), weight); });
    }
  }

  // Narrow formats are filtered to 16 bits, as a half or in fixed point.
  __device__ __forceinline__ words result() const {
    const int reading = format_.reading, bits = format_.channel_bits;
    if (reading == cuda_to_hip_detail_read_float)
      return each_channel<Channels>([&](int c) { return rounded_blend(real_[c]); });
    if (reading == cuda_to_hip_detail_read_normalized) {
      if (!format_.is_signed) {
        return each_channel<Channels>(
            [&](int c) { return normalized<65535>((whole_[c] * (bits == 8 ? 257 : 1) + 128) >> 8); });
      }
      return each_channel<Channels>([&](int c) {
        const int sum = whole_[c];
        return normalized<32767>(bits == 8 ? sum + (((sum & ~15) * 257 + 16384) >> 15) : (sum + 128) >> 8);
      });
    }
    if (reading == cuda_to_hip_detail_read_integer) {
      return each_channel<Channels>([&](int c) {
        return bits == 32 ? static_cast<int>((static_cast<long long>(real_[c]) + 128) >> 8) : (whole_[c] + 128) >> 8;
      });
    }
    return each_channel<Channels>([&](int c) {
      return static_cast<float>(static_cast<_Float16>(opaque(static_cast<float>(real_[c] * (0x1p-8 + 0x1p-31)))));
    });
  }

 private:
  texel_format format_;
  packed<double, Channels> real_ = -0.0;
  packed<int, Channels> whole_ = 0;
};

}  // namespace cuda_to_hip::detail::textures
