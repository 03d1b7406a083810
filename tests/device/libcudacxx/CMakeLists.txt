add_cuda_test_program(libcudacxx SOURCES host.cpp synchronisation.cu target.cu values.cu OPTIONS -O3)
if(TEST_LANGUAGE STREQUAL "CUDA")
  # CUDA 13 keeps libcu++ in a folder that only nvcc searches.
  list(TRANSFORM CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES APPEND /cccl OUTPUT_VARIABLE folders)
  target_include_directories(libcudacxx SYSTEM PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${folders}>")
  # NVIDIA's awbarrier, built for an older GPU, starts from a count that Hopper refuses.
  if(CMAKE_CUDA_ARCHITECTURES STREQUAL "80")
    set_target_properties(libcudacxx PROPERTIES CUDA_ARCHITECTURES "80-real;90")
  endif()
endif()
add_device_test(libcudacxx)

if(TEST_SIMULATOR AND NOT TEST_BRIEF)
  add_cuda_test_program(libcudacxx_rivals SOURCES rivals.cu OPTIONS -O1 -DCUDA_TO_HIP_CHECKED OWN_MAIN SIMULATED
    ARCHITECTURES gfx942)
  add_device_test(libcudacxx_rivals
    PROPERTIES PASS_REGULAR_EXPRESSION "the same binary semaphore" FAIL_REGULAR_EXPRESSION "ran to its end")
endif()
