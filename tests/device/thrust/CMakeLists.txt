find_path(TEST_ROCTHRUST_INCLUDE_DIR thrust/rocthrust_version.hpp)
if(TEST_LANGUAGE STREQUAL "HIP" AND NOT TEST_ROCTHRUST_INCLUDE_DIR)
  add_skipped_test(thrust "rocThrust is not installed")
  return()
endif()

add_cuda_test_program(thrust SOURCES systems.cu OPTIONS -O1 -DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CUDA)
add_device_test(thrust)

add_variant(thrust_every_algorithm SOURCES reordering.cu transforming.cu $<$<STREQUAL:${TEST_LANGUAGE},HIP>:iterators.cu>
  OPTIONS -O1 ${QUIET_NVIDIA_HEADERS})
