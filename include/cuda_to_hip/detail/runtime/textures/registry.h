// The arrays, textures and surfaces of a process. A handle is only ever looked up here, so a wrong one is harmless.
#pragma once

#include "../captures/lifetime.h"
#include "../graphs/executables.h"
#include "types.h"

enum cuda_to_hip_detail_image_kind {
  cuda_to_hip_detail_array_kind,
  cuda_to_hip_detail_mipmap_kind,
  cuda_to_hip_detail_texture_kind,
  cuda_to_hip_detail_surface_kind,
  cuda_to_hip_detail_retired_kind,  // a texture or surface that a checked build has destroyed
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

typedef struct cuda_to_hip_detail_place_in_pool {
  struct cuda_to_hip_detail_place_in_pool* next;
  void* memory;
} cuda_to_hip_detail_place_in_pool;

// One device's places for descriptors. Of all that were ever retired, the first `idle_at` are no longer read.
typedef struct cuda_to_hip_detail_descriptor_pool {
  struct cuda_to_hip_detail_descriptor_pool* next;
  int device;
  hipStream_t stream;
  char* slab;
  size_t unused, retired, idle_at, reused;
  cuda_to_hip_detail_place_in_pool *oldest, *newest;
} cuda_to_hip_detail_descriptor_pool;

typedef struct {
  int lock;
  unsigned long long last_array;
  cuda_to_hip_detail_descriptor_pool* pools;
  cuda_to_hip_detail_image* chains[cuda_to_hip_detail_image_chains];
} cuda_to_hip_detail_image_table;

CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_image_table* cuda_to_hip_detail_images(void) {
  return (cuda_to_hip_detail_image_table*)cuda_to_hip_detail_process_state(cuda_to_hip_detail_images_subject,
                                                                           sizeof(cuda_to_hip_detail_image_table));
}

// The lock is never held across a call of HIP.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_lock_images(void) {
  cuda_to_hip_detail_lock(&cuda_to_hip_detail_images()->lock);
}

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_unlock_images(void) {
  cuda_to_hip_detail_unlock(&cuda_to_hip_detail_images()->lock);
}

// Keeps a copy of `image`. An array gets its handle here: a multiple of 256 that is never given out again.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_add_image(cuda_to_hip_detail_image* image) {
  cuda_to_hip_detail_image* kept = (cuda_to_hip_detail_image*)malloc(sizeof *kept);
  if (!kept) {
    if (!image->handle) (void)hipFree(image->memory);
    return hipErrorOutOfMemory;
  }
  if (image->kind != cuda_to_hip_detail_retired_kind) (void)hipGetDevice(&image->device);
  cuda_to_hip_detail_lock_images();
  if (!image->handle) image->handle = cuda_to_hip_detail_images()->last_array += 256;
  cuda_to_hip_detail_image** chain =
      &cuda_to_hip_detail_images()->chains[image->handle % cuda_to_hip_detail_image_chains];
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
  cuda_to_hip_detail_image** link = &cuda_to_hip_detail_images()->chains[handle % cuda_to_hip_detail_image_chains];
  while (*link && ((*link)->handle != handle || (*link)->kind != kind)) link = &(*link)->next;
  cuda_to_hip_detail_image* entry = *link;
  if (entry) *found = *entry;
  if (entry && taken) *link = entry->next;
  cuda_to_hip_detail_unlock_images();
  if (taken) free(entry);
  return entry ? 1 : 0;
}

// A reset frees all of the current device's memory and streams, so its entries go too.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_reset_images(void) {
  int device = -1;
  (void)hipGetDevice(&device);
  cuda_to_hip_detail_lock_images();
  for (int i = 0; i < cuda_to_hip_detail_image_chains; ++i) {
    for (cuda_to_hip_detail_image **link = &cuda_to_hip_detail_images()->chains[i], *entry; (entry = *link);) {
      if (entry->device == device) {
        *link = entry->next;
        free(entry);
      } else {
        link = &entry->next;
      }
    }
  }
  for (cuda_to_hip_detail_descriptor_pool* pool = cuda_to_hip_detail_images()->pools; pool; pool = pool->next) {
    if (pool->device != device) continue;
    for (cuda_to_hip_detail_place_in_pool* place; (place = pool->oldest); free(place)) pool->oldest = place->next;
    pool->stream = NULL;
    pool->unused = 0;
    pool->idle_at = pool->reused = pool->retired;
  }
  cuda_to_hip_detail_unlock_images();
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_reset_device(void) {
  cuda_to_hip_detail_reset_captures();
  cuda_to_hip_detail_reset_executables();
  cuda_to_hip_detail_reset_images();
  return hipDeviceReset();
}
