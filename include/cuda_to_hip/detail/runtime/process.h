// State that the program and all of its shared libraries have in common.
//
// A weak symbol cannot give that: a program does not export its symbols to what it loads with dlopen. So every file
// leaves an ELF note that points to a slot, the loader lists the notes, and the slots all lead to one list of blocks on
// the heap. Other releases of this library read the same notes, so their form and the block's header never change.
#pragma once

#include "../hip/api.h"
#include "lock.h"

// The state follows its header, and is known by a number and by its size.
typedef struct cuda_to_hip_detail_block {
  struct cuda_to_hip_detail_block* next;
  uint32_t subject, size;
} cuda_to_hip_detail_block;

enum cuda_to_hip_detail_subject {
  cuda_to_hip_detail_images_subject = 1,
  cuda_to_hip_detail_captures_subject,
  cuda_to_hip_detail_executables_subject,
  cuda_to_hip_detail_notices_subject,
  cuda_to_hip_detail_buffer_objects_subject
};

// What this library or program has found so far. The first entry is the head of the list.
// NOLINTNEXTLINE(misc-definitions-in-headers)
CUDA_TO_HIP_DETAIL_SHARED(void* cuda_to_hip_detail_found_state[16] = {NULL})

#if defined(__ELF__) && !defined(__HIP_DEVICE_COMPILE__)
__asm__(
    ".pushsection .bss.cuda_to_hip, \"aw\", %nobits\n.balign 8\n1: .zero 8\n.popsection\n"
    ".pushsection .note.cuda_to_hip, \"a\", %note\n.balign 4\n.long 10, 4, 1\n.asciz \"CudaToHip\"\n.balign 4\n"
    ".long 1b - .\n.popsection");

// <link.h> would give programs thousands of macros, so the little that is needed of it is declared here.
typedef struct {
  uint32_t type, flags;
  uint64_t offset, address, physical_address, size_in_file, size, alignment;
} cuda_to_hip_detail_segment;

typedef struct {
  uintptr_t base;
  const char* name;
  const cuda_to_hip_detail_segment* segments;
  uint16_t segment_count;
} cuda_to_hip_detail_loaded_file;

typedef struct {
  void* head;
  int is_spreading;
} cuda_to_hip_detail_search;

#ifdef __cplusplus
extern "C"
#endif
    __attribute__((visibility("default"))) int cuda_to_hip_detail_each_loaded_file(
        int (*)(cuda_to_hip_detail_loaded_file*, size_t, void*), void*) __asm__("dl_iterate_phdr");

// Takes the head from a slot that has one. While it is spreading, it also gives the head to the slots that have none.
CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_visit_slots(cuda_to_hip_detail_loaded_file* file, size_t size,
                                                          void* data) {
  (void)size;
  cuda_to_hip_detail_search* const search = (cuda_to_hip_detail_search*)data;
  const uint32_t notes = 4;
  for (unsigned i = 0; i < file->segment_count; ++i) {
    const cuda_to_hip_detail_segment* const segment = &file->segments[i];
    if (segment->type != notes || segment->alignment != 4) continue;
    const uint32_t* note = (const uint32_t*)(file->base + segment->address);
    for (const uint32_t* const end = note + segment->size / 4; note + 7 <= end;
         note += 3 + (note[0] + 3) / 4 + (note[1] + 3) / 4) {
      if (note[0] != 10 || note[1] != 4 || note[2] != 1 || memcmp(note + 3, "CudaToHip", 10) != 0) continue;
      void** const slot = (void**)((uintptr_t)(note + 6) + (uintptr_t)(intptr_t)(int32_t)note[6]);
      void* found = NULL;
      void* const offered = search->is_spreading ? search->head : NULL;
      if (!__atomic_compare_exchange_n(slot, &found, offered, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) {
        search->head = found;
      }
    }
  }
  return 0;
}

// The head of the process's list, which is `fresh` if there is none yet.
CUDA_TO_HIP_DETAIL_API void* cuda_to_hip_detail_agree_on_head(void* fresh) {
  cuda_to_hip_detail_search search = {fresh, 0};
  for (; search.is_spreading < 2; ++search.is_spreading) {
    (void)cuda_to_hip_detail_each_loaded_file(cuda_to_hip_detail_visit_slots, &search);
  }
  return search.head;
}
#else
CUDA_TO_HIP_DETAIL_API void* cuda_to_hip_detail_agree_on_head(void* fresh) { return fresh; }
#endif

CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_block* cuda_to_hip_detail_new_block(uint32_t subject, uint32_t size) {
  cuda_to_hip_detail_block* const block = (cuda_to_hip_detail_block*)calloc(1, sizeof *block + size);
  if (!block) abort();
  block->subject = subject;
  block->size = size;
  return block;
}

CUDA_TO_HIP_DETAIL_API __attribute__((cold)) void* cuda_to_hip_detail_find_state(uint32_t subject, uint32_t size) {
  cuda_to_hip_detail_block* fresh = cuda_to_hip_detail_new_block(0, 0);
  void* head = cuda_to_hip_detail_agree_on_head(fresh);
  void* known = NULL;
  if (!__atomic_compare_exchange_n(cuda_to_hip_detail_found_state, &known, head, 0, __ATOMIC_ACQ_REL,
                                   __ATOMIC_ACQUIRE)) {
    head = known;
  }
  if (head != fresh) free(fresh);
  fresh = cuda_to_hip_detail_new_block(subject, size);
  cuda_to_hip_detail_block* block = (cuda_to_hip_detail_block*)head;
  while (block->subject != subject || block->size != size) {
    cuda_to_hip_detail_block* next = NULL;
    block =
        __atomic_compare_exchange_n(&block->next, &next, fresh, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE) ? fresh : next;
  }
  if (block != fresh) free(fresh);
  __atomic_store_n(&cuda_to_hip_detail_found_state[subject], (void*)(block + 1), __ATOMIC_RELEASE);
  return block + 1;
}

// The process's one state of a subject. It starts as zeros, and is never freed.
CUDA_TO_HIP_DETAIL_API void* cuda_to_hip_detail_process_state(enum cuda_to_hip_detail_subject subject, uint32_t size) {
  void* const state = __atomic_load_n(&cuda_to_hip_detail_found_state[subject], __ATOMIC_ACQUIRE);
  return state ? state : cuda_to_hip_detail_find_state((uint32_t)subject, size);
}
