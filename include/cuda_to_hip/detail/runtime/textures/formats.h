// Channel formats, and border colours as texels of them.
#pragma once

#include "types.h"

CUDA_TO_HIP_DETAIL_API cudaChannelFormatDesc cuda_to_hip_detail_channel_desc(int x, int y, int z, int w,
                                                                             cudaChannelFormatKind kind) {
  const cudaChannelFormatDesc format = {x, y, z, w, kind};
  return format;
}

CUDA_TO_HIP_DETAIL_API cudaChannelFormatDesc cuda_to_hip_detail_format(int bits, int channels, int kind) {
  const cudaChannelFormatDesc format = {bits, channels > 1 ? bits : 0, channels > 2 ? bits : 0, channels > 3 ? bits : 0,
                                        (cudaChannelFormatKind)kind};
  return format;
}

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_texel_bytes(const cudaChannelFormatDesc* format) {
  return (format->x + format->y + format->z + format->w) / 8;
}

// The normalised kinds count through 1, 2 and 4 channels, then 8 and 16 bits, then unsigned and signed. This is the
// place among them, and is negative for the plain kinds.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_normalized_rank(const cudaChannelFormatDesc* format) {
  return (int)format->f - (int)cudaChannelFormatKindUnsignedNormalized8X1;
}

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_is_signed(const cudaChannelFormatDesc* format) {
  return format->f == cudaChannelFormatKindSigned || cuda_to_hip_detail_normalized_rank(format) >= 6;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_check_format(const cudaChannelFormatDesc* format) {
  if (!format) return hipErrorInvalidValue;
  const int bits = format->x, channels = format->z ? 4 : format->y ? 2 : 1, kind = (int)format->f;
  const int rank = cuda_to_hip_detail_normalized_rank(format);
  const cudaChannelFormatDesc even = cuda_to_hip_detail_format(bits, channels, kind);
  const int fits_kind =
      rank >= 0 ? rank < 12 && channels == 1 << rank % 3 && bits == 8 << rank / 3 % 2
                : kind >= 0 && kind <= (bits == 8 ? cudaChannelFormatKindUnsigned : cudaChannelFormatKindFloat);
  const int is_valid = fits_kind && (bits == 8 || bits == 16 || bits == 32) && memcmp(&even, format, sizeof even) == 0;
  return is_valid ? hipSuccess : cudaErrorInvalidChannelDescriptor;
}

// The view formats count through 1, 2 and 4 channels too, and then through the types.
CUDA_TO_HIP_DETAIL_API cudaChannelFormatDesc cuda_to_hip_detail_view_format(int view) {
  const int type = (view - 1) / 3;
  return cuda_to_hip_detail_format(type < 6 ? 8 << type / 2 : 16 << type % 2, 1 << (view - 1) % 3,
                                   type < 6 ? 1 - type % 2 : (int)cudaChannelFormatKindFloat);
}

// Rounded towards zero.
CUDA_TO_HIP_DETAIL_API unsigned cuda_to_hip_detail_half_bits(unsigned float_bits, float magnitude) {
  const unsigned rest = float_bits & 0x7fffffff;
  const unsigned half = rest > 0x7f800000          ? 0x7e00
                        : rest == 0x7f800000       ? 0x7c00
                        : magnitude > 65504        ? 0x7bff
                        : magnitude < 1.0F / 16384 ? (unsigned)(magnitude * 16777216)
                                                   : (rest - 0x38000000) >> 13;
  return (float_bits >> 16 & 0x8000) | half;
}

// The nearest sRGB code. Powers are compared so that no program needs the maths library for this.
CUDA_TO_HIP_DETAIL_API unsigned cuda_to_hip_detail_srgb_code(double light) {
  unsigned code = 0;
  for (; code < 255; ++code) {
    const double between = (code + 0.5) / 255, base = (between + 0.055) / 1.055, fourth = base * base * base * base;
    if (between < 0.04045 ? light < between / 12.92 : light * light * light * light * light < fourth * fourth * fourth)
      break;
  }
  return code;
}

// The hardware keeps a border colour in the texture's format. For an integer that is the float's low bits, and for a
// normalised one it rounds twice: down to four more bits than it needs, and then to nearest with ties down.
CUDA_TO_HIP_DETAIL_API unsigned cuda_to_hip_detail_border_channel(float colour, const cudaChannelFormatDesc* format,
                                                                  int is_normalized, int is_srgb) {
  unsigned bits;
  memcpy(&bits, &colour, sizeof bits);
  const float magnitude = colour < 0 ? -colour : colour;
  if (format->f == cudaChannelFormatKindFloat && format->x == 16) return cuda_to_hip_detail_half_bits(bits, magnitude);
  if (!is_normalized) return bits;
  const int is_signed = cuda_to_hip_detail_is_signed(format), width = format->x - is_signed;
  if (!(magnitude > 0) || (colour < 0 && !is_signed)) return 0;
  if (is_srgb) return cuda_to_hip_detail_srgb_code(magnitude);
  const long long one = 16LL << width, fixed = magnitude < 1 ? (long long)(magnitude * (float)one) : one;
  const long long nearest = (fixed * ((1LL << width) - 1) + one / 2 - 1) / one;
  return (unsigned)(colour < 0 ? -nearest : nearest);
}
