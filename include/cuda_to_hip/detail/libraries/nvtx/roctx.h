// Reaches roctx at run time. NVTX needs no library to link, and does nothing without a tool; so it is here.
#pragma once

#include <stdint.h>
#include <string.h>

#if !defined(NVTX_DISABLE) && __has_include(<dlfcn.h>)
#include <dlfcn.h>
#define CUDA_TO_HIP_DETAIL_LOADS_ROCTX
#endif

// A roctx that is already in the process comes first, then the one that rocprofv3 reads, then the older one.
static inline void* cuda_to_hip_detail_find_roctx(const char* name) {
#ifdef CUDA_TO_HIP_DETAIL_LOADS_ROCTX
  const char* const libraries[] = {NULL, "librocprofiler-sdk-roctx.so.1", "librocprofiler-sdk-roctx.so.0",
                                   "libroctx64.so.4"};
  for (size_t i = 0; i < sizeof libraries / sizeof *libraries; ++i) {
    void* const library = dlopen(libraries[i], RTLD_LAZY);
    void* const function = library ? dlsym(library, name) : NULL;
    if (function) return function;
  }
#endif
  (void)name;
  return NULL;
}

// Sets the function pointer at `function`, and says whether there is one. `cache` holds its own address if not.
static inline int cuda_to_hip_detail_roctx(void* function, void** cache, const char* name) {
  void* found = __atomic_load_n(cache, __ATOMIC_ACQUIRE);
  if (!found) {
    found = cuda_to_hip_detail_find_roctx(name);
    if (!found) found = cache;
    __atomic_store_n(cache, found, __ATOMIC_RELEASE);
  }
  memcpy(function, &found, sizeof found);
  return found != cache;
}
