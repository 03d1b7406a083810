// Read ahead of a CUDA file that is compiled with -fopenmp.
#pragma once

#ifdef __HIP_DEVICE_COMPILE__

// nvcc gives the host compiler's flags to the preprocessor of both passes.
#ifndef _OPENMP
#define _OPENMP 201511
#endif

#elif defined(__HIP__) && defined(__linux__) && __has_include(<omp.h>)

#include <dlfcn.h>
#include <omp.h>

// clang's parallel regions run in LLVM's runtime. A project may link GCC's ahead of it, whose omp_get_thread_num would
// be 0 in every thread. Only LLVM's has the symbol version below. It is looked up as the program runs, because GNU ld
// writes a broken relocation for a versioned reference to a name that both define.
namespace cuda_to_hip::detail {

inline void* llvm_openmp_function(const char* name) {
  static_cast<void>(kmp_get_stacksize());  // Makes the program depend on LLVM's runtime.
  return dlvsym(RTLD_DEFAULT, name, "VERSION");
}

}  // namespace cuda_to_hip::detail

#define CUDA_TO_HIP_DETAIL_OPENMP(result, name, parameters, ...)                                          \
  extern "C" inline __attribute__((gnu_inline, always_inline)) result omp_##name parameters {             \
    static auto* const function =                                                                         \
        reinterpret_cast<decltype(&omp_##name)>(cuda_to_hip::detail::llvm_openmp_function("omp_" #name)); \
    return function(__VA_ARGS__);                                                                         \
  }

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Weverything"
CUDA_TO_HIP_DETAIL_OPENMP(int, get_thread_num, (), )
CUDA_TO_HIP_DETAIL_OPENMP(int, get_num_threads, (), )
CUDA_TO_HIP_DETAIL_OPENMP(int, get_max_threads, (), )
CUDA_TO_HIP_DETAIL_OPENMP(int, in_parallel, (), )
CUDA_TO_HIP_DETAIL_OPENMP(int, in_final, (), )
CUDA_TO_HIP_DETAIL_OPENMP(int, get_level, (), )
CUDA_TO_HIP_DETAIL_OPENMP(int, get_active_level, (), )
CUDA_TO_HIP_DETAIL_OPENMP(int, get_dynamic, (), )
CUDA_TO_HIP_DETAIL_OPENMP(int, get_nested, (), )
CUDA_TO_HIP_DETAIL_OPENMP(int, get_max_active_levels, (), )
CUDA_TO_HIP_DETAIL_OPENMP(int, get_place_num, (), )
CUDA_TO_HIP_DETAIL_OPENMP(int, get_ancestor_thread_num, (int level), level)
CUDA_TO_HIP_DETAIL_OPENMP(int, get_team_size, (int level), level)
CUDA_TO_HIP_DETAIL_OPENMP(void, set_num_threads, (int count), count)
CUDA_TO_HIP_DETAIL_OPENMP(void, set_dynamic, (int wanted), wanted)
CUDA_TO_HIP_DETAIL_OPENMP(void, set_nested, (int wanted), wanted)
CUDA_TO_HIP_DETAIL_OPENMP(void, set_max_active_levels, (int levels), levels)
CUDA_TO_HIP_DETAIL_OPENMP(void, set_schedule, (omp_sched_t kind, int chunk), kind, chunk)
CUDA_TO_HIP_DETAIL_OPENMP(void, get_schedule, (omp_sched_t * kind, int* chunk), kind, chunk)
// GCC's nested lock is larger than LLVM's.
CUDA_TO_HIP_DETAIL_OPENMP(void, init_nest_lock, (omp_nest_lock_t * lock), lock)
CUDA_TO_HIP_DETAIL_OPENMP(void, destroy_nest_lock, (omp_nest_lock_t * lock), lock)
CUDA_TO_HIP_DETAIL_OPENMP(void, set_nest_lock, (omp_nest_lock_t * lock), lock)
CUDA_TO_HIP_DETAIL_OPENMP(void, unset_nest_lock, (omp_nest_lock_t * lock), lock)
CUDA_TO_HIP_DETAIL_OPENMP(int, test_nest_lock, (omp_nest_lock_t * lock), lock)
#pragma clang diagnostic pop
#undef CUDA_TO_HIP_DETAIL_OPENMP

#endif
