// The arrays, textures and surfaces of a process. A handle is only ever looked up here, so a wrong one is harmless.
#pragma once

#include "types.h"

enum cuda_to_hip_detail_image_kind {
  cuda_to_hip_detail_array_kind,
  cuda_to_hip_detail_mipmap_kind,
  cuda_to_hip_detail_texture_kind,
  cuda_to_hip_detail_surface_kind,
  cuda_to_hip_detail_retired_kind,  // a destroyed texture or surface, which a queued kernel may still read
  cuda_to_hip_detail_tested_kind    // a configuration in which the hardware was seen to interpolate
};

// An array, or one level of a mipmapped one. Its rows and slices are packed.
typedef struct {
  char* data;
  cudaChannelFormatDesc format;
  cudaExtent extent;
  unsigned flags, levels;
} cuda_to_hip_detail_array;

typedef struct cuda_to_hip_detail_image {
  struct cuda_to_hip_detail_image* next;
  unsigned long long handle;
  int kind, device;
  void* memory;
  cuda_to_hip_detail_array array;
  cudaResourceDesc resource;
  cudaTextureDesc texture;
  struct cudaResourceViewDesc view;
} cuda_to_hip_detail_image;

enum { cuda_to_hip_detail_image_chains = 509 };

typedef struct {
  int is_locked, retired;
  unsigned long long last_array;
  cuda_to_hip_detail_image* chains[cuda_to_hip_detail_image_chains];
} cuda_to_hip_detail_image_table;

// NOLINTNEXTLINE(misc-definitions-in-headers)
CUDA_TO_HIP_DETAIL_SHARED(cuda_to_hip_detail_image_table cuda_to_hip_detail_images = {0, 0, 0, {0}})

// The lock is never held across a call of HIP.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_lock_images(void) {
  while (__atomic_exchange_n(&cuda_to_hip_detail_images.is_locked, 1, __ATOMIC_ACQUIRE)) {
  }
}

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_unlock_images(void) {
  __atomic_store_n(&cuda_to_hip_detail_images.is_locked, 0, __ATOMIC_RELEASE);
}

// Keeps a copy of `image`. An array gets its handle here: a multiple of 256 that is never given out again.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_add_image(cuda_to_hip_detail_image* image) {
  cuda_to_hip_detail_image* kept = (cuda_to_hip_detail_image*)malloc(sizeof *kept);
  if (!kept) {
    (void)hipFree(image->memory);
    return hipErrorOutOfMemory;
  }
  if (image->kind != cuda_to_hip_detail_retired_kind) (void)hipGetDevice(&image->device);
  cuda_to_hip_detail_lock_images();
  if (!image->handle) image->handle = cuda_to_hip_detail_images.last_array += 256;
  cuda_to_hip_detail_image** chain = &cuda_to_hip_detail_images.chains[image->handle % cuda_to_hip_detail_image_chains];
  *kept = *image;
  kept->next = *chain;
  *chain = kept;
  cuda_to_hip_detail_unlock_images();
  return hipSuccess;
}

// Copies an entry out, and removes it if it is `taken`. Returns whether there was one.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_find_image(cuda_to_hip_detail_image* found, int kind,
                                                         unsigned long long handle, int taken) {
  cuda_to_hip_detail_lock_images();
  cuda_to_hip_detail_image** link = &cuda_to_hip_detail_images.chains[handle % cuda_to_hip_detail_image_chains];
  while (*link && ((*link)->handle != handle || (*link)->kind != kind)) link = &(*link)->next;
  cuda_to_hip_detail_image* entry = *link;
  if (entry) *found = *entry;
  if (entry && taken) *link = entry->next;
  cuda_to_hip_detail_unlock_images();
  if (taken) free(entry);
  return entry ? 1 : 0;
}

// Removes what the current device has retired, and frees its memory, which waits for the device. Before a reset, which
// frees all memory anyway, it removes everything that the device has.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_sweep_images(int before_reset) {
  int device = -1;
  (void)hipGetDevice(&device);
  cuda_to_hip_detail_image* swept = NULL;
  cuda_to_hip_detail_lock_images();
  for (int i = 0; i < cuda_to_hip_detail_image_chains; ++i) {
    for (cuda_to_hip_detail_image **link = &cuda_to_hip_detail_images.chains[i], *entry; (entry = *link);) {
      if (entry->device == device && (before_reset || entry->kind == cuda_to_hip_detail_retired_kind)) {
        *link = entry->next;
        entry->next = swept;
        swept = entry;
      } else {
        link = &entry->next;
      }
    }
  }
  cuda_to_hip_detail_unlock_images();
  while (swept) {
    cuda_to_hip_detail_image* entry = swept;
    swept = entry->next;
    if (!before_reset) (void)hipFree(entry->memory);
    free(entry);
  }
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_reset_device(void) {
  cuda_to_hip_detail_sweep_images(1);
  return hipDeviceReset();
}
