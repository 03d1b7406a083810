// What a texture or surface handle points to. The host writes it to device memory once, and kernels only read it.
#pragma once

// Fetches of one family work on each other's resources, and read zeros from those of another, as on NVIDIA.
enum cuda_to_hip_detail_family {
  cuda_to_hip_detail_family_empty,
  cuda_to_hip_detail_family_buffer,
  cuda_to_hip_detail_family_planes,  // 1-D, 2-D and layered 2-D
  cuda_to_hip_detail_family_rows,    // layered 1-D
  cuda_to_hip_detail_family_volume,
  cuda_to_hip_detail_family_cubes
};

// How a stored channel becomes a result.
enum cuda_to_hip_detail_reading {
  cuda_to_hip_detail_read_float,
  cuda_to_hip_detail_read_half,
  cuda_to_hip_detail_read_srgb,
  cuda_to_hip_detail_read_integer,
  cuda_to_hip_detail_read_normalized
};

// One number for a family and a format, so that a fetch can recognise the common ones with one comparison.
#define CUDA_TO_HIP_DETAIL_TEXTURE_KEY(family, variant, channel_bits, channels) \
  ((family) | (channels) << 3 | (channel_bits) << 6 | (variant) << 12)

typedef struct {
  int reading, channel_bits, texel_bytes, is_signed, srgb_channels;
} cuda_to_hip_detail_texel_format;

// One axis of one mipmap level, with its address mode as numbers, so that the sampler needs no jumps.
typedef struct {
  // A coordinate is multiplied by `steps` and rounded down. If the texture repeats, that is multiplied by `period`, and
  // only the fraction is kept. Times `scale`, and times `size` / 2^32, it is a position in 512ths of a texel.
  float steps, period, scale;
  int size;
  // The range of positions, in 256ths from the first texel's centre.
  int lowest, highest;
  // An index i becomes `mirror` - i if that is less. Then one below zero becomes `below`, and one above `last`
  // becomes `above`. The border is at -1.
  int mirror, last, below, above;
} cuda_to_hip_detail_axis;

typedef struct {
  unsigned long long data;
  int pitch, height;  // in bytes, and in rows
  cuda_to_hip_detail_axis axes[3];
} cuda_to_hip_detail_level;

typedef struct {
  unsigned long long data;  // this and the sizes are the first level's
  // The key without its variant, in the field for the texture's filter, if a fetch needs no call: the texture has less
  // than 4 GiB, clamps coordinates that are not normalised, and stores texels as it returns them. Otherwise zero.
  int point_route, filtered_route;
  int pitch;
  float limit[3];  // what such a fetch clamps to: the last texel, or for filtering its centre in 512ths
  int height;
  int last[3];  // the highest column, row and slice. Layers and cube faces are slices

  int key;  // its variant is twice the reading, plus one if that is signed
  int is_linear, blends_levels;
  int lowest, highest, level_bias;  // in 256ths of a level
  int family, is_seamless;
  __attribute__((aligned(16))) unsigned border[4];  // as a stored texel
  cuda_to_hip_detail_texel_format format;
  cuda_to_hip_detail_level levels[16];
} cuda_to_hip_detail_descriptor;

// Added to a family, these tell the kernel that tests the hardware's filter which fetch to use.
enum { cuda_to_hip_detail_ramp_has_layers = 8, cuda_to_hip_detail_ramp_has_rows = 16 };
