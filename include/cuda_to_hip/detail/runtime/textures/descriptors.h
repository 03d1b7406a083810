// The device memory of descriptors. Making or destroying an object waits for none of the program's work, and leaves
// its captures alone.
//
// CUDA programs destroy textures that a queued kernel will read. So a descriptor's place is used again only after the
// device has been idle, which is waited for if the program has not done so by the time that many are retired.
#pragma once

#include "describe.h"

enum { cuda_to_hip_detail_places_per_slab = 64, cuda_to_hip_detail_most_retired = 65536 };

// Needs the lock, as do the next two.
CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_descriptor_pool* cuda_to_hip_detail_pool_of(int device) {
  cuda_to_hip_detail_descriptor_pool** link = &cuda_to_hip_detail_images()->pools;
  while (*link && (*link)->device != device) link = &(*link)->next;
  if (!*link) *link = (cuda_to_hip_detail_descriptor_pool*)calloc(1, sizeof **link);
  if (*link) (*link)->device = device;
  return *link;
}

// Null if there is none.
CUDA_TO_HIP_DETAIL_API void* cuda_to_hip_detail_take_place(cuda_to_hip_detail_descriptor_pool* pool) {
  cuda_to_hip_detail_place_in_pool* const oldest = pool->oldest;
  if (oldest && pool->reused < pool->idle_at) {
    void* const place = oldest->memory;
    pool->oldest = oldest->next;
    ++pool->reused;
    free(oldest);
    return place;
  }
  if (pool->unused == 0) return NULL;
  return pool->slab + --pool->unused * sizeof(cuda_to_hip_detail_descriptor);
}

// A place that cannot be noted is never used again.
CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_retire_place(int device, void* memory) {
  cuda_to_hip_detail_descriptor_pool* const pool = cuda_to_hip_detail_pool_of(device);
  cuda_to_hip_detail_place_in_pool* const place = (cuda_to_hip_detail_place_in_pool*)calloc(1, sizeof *place);
  if (!pool || !place) {
    free(place);
    return;
  }
  place->memory = memory;
  *(pool->oldest ? &pool->newest->next : &pool->oldest) = place;
  pool->newest = place;
  ++pool->retired;
}

// Waits for the current device, which frees the places that were retired before.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_synchronize_and_recycle(void) {
  if (!__atomic_load_n(&cuda_to_hip_detail_images()->pools, __ATOMIC_RELAXED)) return hipDeviceSynchronize();
  int device = 0;
  CUDA_TO_HIP_DETAIL_TRY(hipGetDevice(&device));
  cuda_to_hip_detail_lock_images();
  cuda_to_hip_detail_descriptor_pool* const pool = cuda_to_hip_detail_pool_of(device);
  const size_t retired = pool ? pool->retired : 0;
  cuda_to_hip_detail_unlock_images();
  CUDA_TO_HIP_DETAIL_TRY(hipDeviceSynchronize());
  cuda_to_hip_detail_lock_images();
  if (pool && pool->idle_at < retired) pool->idle_at = retired;
  cuda_to_hip_detail_unlock_images();
  return hipSuccess;
}

// The stream has the highest priority because HIP gives those hardware queues of their own. An ordinary one could share
// its queue with a kernel that is waiting for this thread.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_upload_stream(hipStream_t* stream,
                                                                   cuda_to_hip_detail_descriptor_pool* pool) {
  *stream = __atomic_load_n(&pool->stream, __ATOMIC_ACQUIRE);
  if (*stream) return hipSuccess;
  int lowest = 0, highest = 0;
  hipStream_t made = NULL;
  CUDA_TO_HIP_DETAIL_TRY(hipDeviceGetStreamPriorityRange(&lowest, &highest));
  CUDA_TO_HIP_DETAIL_TRY(hipStreamCreateWithPriority(&made, hipStreamNonBlocking, highest));
  if (!__atomic_compare_exchange_n(&pool->stream, stream, made, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) {
    return hipStreamDestroy(made);
  }
  *stream = made;
  return hipSuccess;
}

// Gives the image its memory and its handle.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_upload(cuda_to_hip_detail_image* image,
                                                            const cuda_to_hip_detail_descriptor* descriptor) {
  int device = 0;
  CUDA_TO_HIP_DETAIL_TRY(hipGetDevice(&device));
  cuda_to_hip_detail_lock_images();
  cuda_to_hip_detail_descriptor_pool* const pool = cuda_to_hip_detail_pool_of(device);
  const int is_full = pool && pool->retired - pool->idle_at >= cuda_to_hip_detail_most_retired;
  cuda_to_hip_detail_unlock_images();
  if (!pool) return hipErrorOutOfMemory;
  if (is_full && !cuda_to_hip_detail_any_capture())
    CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_synchronize_and_recycle());
  hipStream_t stream = NULL;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_upload_stream(&stream, pool));
  cuda_to_hip_detail_lock_images();
  image->memory = cuda_to_hip_detail_take_place(pool);
  cuda_to_hip_detail_unlock_images();
  if (!image->memory) {
    // The parentheses keep the slab from being filled as the program's fresh memory is, which waits.
    CUDA_TO_HIP_DETAIL_TRY((hipMalloc)(&image->memory, cuda_to_hip_detail_places_per_slab * sizeof *descriptor));
    cuda_to_hip_detail_lock_images();
    pool->slab = (char*)image->memory + sizeof *descriptor;
    pool->unused = cuda_to_hip_detail_places_per_slab - 1;
    cuda_to_hip_detail_unlock_images();
  }
  image->handle = (uintptr_t)image->memory;
  CUDA_TO_HIP_DETAIL_TRY(hipMemcpyAsync(image->memory, descriptor, sizeof *descriptor, hipMemcpyHostToDevice, stream));
  return hipStreamSynchronize(stream);
}
