// Remembers which threads a call should have waited for.
//
// A lane that is not at a call has either exited, which is valid, or is in another branch. The hardware does not say
// which. So the lanes that are present write down the absent ones, and a thread that later finds its own name has
// proved that it had not exited.
//
// The notes are in global memory: shared memory would change how much of it a kernel may use. A note names one thread
// of one launch, so nothing has to be cleared, and a note that another overwrites only goes unread.
#pragma once

#include "report.h"

namespace cuda_to_hip::detail {

// The launch's number in its queue, for which clang has no builtin.
__device__ unsigned long long dispatch_id() __asm__("llvm.amdgcn.dispatch.id");

// hsa_queue_t::id, which no other queue of the process ever has. It is in host memory, and slow to read.
__device__ inline unsigned long long queue_id() {
  return ((const __attribute__((address_space(4))) unsigned long long*)__builtin_amdgcn_queue_ptr())[4];
}

// Wavefronts are made of consecutive threads in this order.
__device__ inline unsigned thread_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

enum class absent_from { warp_call, barrier };

class absences {
 public:
  __device__ explicit absences(absent_from kind) {
    const unsigned long long parts[] = {dispatch_id(), (unsigned long long)__builtin_amdgcn_queue_ptr(), blockIdx.x,
                                        blockIdx.y | blockIdx.z << 16, static_cast<unsigned long long>(kind)};
    for (const unsigned long long part : parts) {
      block_key_ = (block_key_ ^ part) * 0x9e3779b97f4a7c15ull;
      block_key_ ^= block_key_ >> 32;
    }
  }

  // `lanes` are lanes of the caller's wavefront. A thread keeps its first note.
  __device__ void write(wave_mask lanes, const char* call, call_site site) const {
    const unsigned first = thread_in_block() - lane_in_wave();
    const unsigned existing = blockDim.x * blockDim.y * blockDim.z - first;
    if (existing < 64) lanes &= (1ull << existing) - 1;
    if (lanes == 0) return;
    const unsigned long long queue = queue_id();
    for (; lanes != 0; lanes &= lanes - 1) {
      const unsigned long long key = block_key_ + first + lowest_lane(lanes);
      note& slot = slot_of(key);
      if (load(slot.key) == key && load(slot.queue) == queue) continue;
      store(slot.queue, queue);
      store(slot.call, call);
      store(slot.file, site.file);
      store(slot.line, site.line);
      store(slot.key, key);
    }
  }

  // Whether the caller has been written down, and if so at which call.
  __device__ bool find_caller(const char*& call, call_site& site) const {
    const unsigned long long key = block_key_ + thread_in_block();
    const note& slot = slot_of(key);
    if (load(slot.key) != key || load(slot.queue) != queue_id()) return false;
    call = load(slot.call);
    site = {load(slot.file), load(slot.line)};
    return true;
  }

 private:
  struct note {
    unsigned long long key;
    unsigned long long queue;
    const char* call;
    const char* file;
    unsigned line;
  };

  __device__ static note& slot_of(unsigned long long key) {
    constexpr unsigned slots = 8192;
    static note notes[slots];
    return notes[key % slots];
  }

  template <class T>
  __device__ static T load(const T& field) {
    return __hip_atomic_load(&field, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  }
  template <class T>
  __device__ static void store(T& field, T value) {
    __hip_atomic_store(&field, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  }

  unsigned long long block_key_ = 1;
};

}  // namespace cuda_to_hip::detail
