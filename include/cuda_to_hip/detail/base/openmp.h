// Read ahead of a CUDA file that is compiled with -fopenmp.
#pragma once

#ifdef __HIP_DEVICE_COMPILE__
// nvcc gives the host compiler's flags to the preprocessor of both passes.
#ifndef _OPENMP
#define _OPENMP 201511
#endif
#elif defined(__HIP__) && defined(__ELF__)
// clang's parallel regions run in LLVM's runtime, and a project links GCC's, where omp_get_thread_num would be 0 in
// every thread. Only LLVM's has this version of the functions.
asm(".irp name, get_thread_num, get_num_threads, set_num_threads, get_max_threads, in_parallel, in_final, get_level,"
    "get_active_level, get_ancestor_thread_num, get_team_size, get_thread_limit, get_dynamic, set_dynamic, get_nested,"
    "set_nested, get_schedule, set_schedule, get_max_active_levels, set_max_active_levels, get_proc_bind, "
    "get_place_num\n"
    ".symver omp_\\name, omp_\\name@VERSION\n"
    ".endr");
#endif
