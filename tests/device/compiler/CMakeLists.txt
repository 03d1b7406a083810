# The faults of docs/reference/vendor-faults.md.
add_cuda_test_program(compiler_faults SOURCES convergence.cu operands.cu OPTIONS -O3)
add_device_test(compiler_faults)

foreach(mode IN ITEMS managed_atomics host_memory_atomics)
  add_cuda_test_program(${mode} SOURCES atomics.cu OPTIONS -O3 ARCHITECTURES gfx90a ${BOTH_WIDTHS})
  add_device_test(${mode})
endforeach()
target_compile_definitions(host_memory_atomics PRIVATE CUDA_TO_HIP_HOST_MEMORY_ATOMICS)

if(TEST_LANGUAGE STREQUAL "HIP")
  add_cuda_test_program(register_halves SOURCES register_halves.cu OPTIONS -O0)
  add_device_test(register_halves)
endif()
