enable_language(C)

# On NVIDIA the macros do nothing, and the near misses show that they are valid CUDA.
add_cuda_test_program(checked SOURCES near_misses.cu plain.c OPTIONS -O2)
set_source_files_properties(near_misses.cu poison.cpp PROPERTIES COMPILE_DEFINITIONS CUDA_TO_HIP_CHECKED)
set_source_files_properties(zeros.cpp PROPERTIES COMPILE_DEFINITIONS CUDA_TO_HIP_ZERO_ALLOCATIONS)
add_device_test(checked PROPERTIES FAIL_REGULAR_EXPRESSION "warning:")
if(NOT TEST_LANGUAGE STREQUAL "HIP")
  return()
endif()
target_sources(checked PRIVATE poison.cpp zeros.cpp)

add_cuda_test_program(checked_faults SOURCES faults.cu OWN_MAIN
  OPTIONS -O2 -DNDEBUG -DCUDA_TO_HIP_CHECKED -DTEST_SKIPPED=${TEST_SKIPPED})
set(driver Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_faults.py")
if(TEST_DEVICE STREQUAL "simulator")
  get_target_property(architectures checked_faults HIP_ARCHITECTURES)
  foreach(architecture IN LISTS architectures)
    add_test(NAME checked_faults.${architecture}.simulated
      COMMAND ${driver} $<TARGET_FILE:cuda-to-hip-sim> --arch ${architecture} $<TARGET_FILE:checked_faults>)
    set_tests_properties(checked_faults.${architecture}.simulated PROPERTIES LABELS checked_faults)
  endforeach()
else()
  add_test(NAME checked_faults COMMAND ${driver} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:checked_faults>)
  set_tests_properties(checked_faults PROPERTIES SKIP_RETURN_CODE ${TEST_SKIPPED} LABELS checked_faults)
endif()
