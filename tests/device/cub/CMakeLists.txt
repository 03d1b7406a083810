find_path(TEST_HIPCUB_INCLUDE_DIR hipcub/hipcub.hpp)
if(TEST_LANGUAGE STREQUAL "HIP" AND NOT TEST_HIPCUB_INCLUDE_DIR)
  add_skipped_test(cub "hipCUB is not installed")
  return()
endif()

add_cuda_test_program(cub SOURCES collectives.cu algorithms.cu OPTIONS -O1)
add_device_test(cub)
add_variant(cub_every_algorithm SOURCES every_algorithm.cu OPTIONS -O1 ${QUIET_NVIDIA_HEADERS})

if(TEST_LANGUAGE STREQUAL "HIP")
  add_variant(cub_native SOURCES collectives.cu OPTIONS -O1 -DCUDA_TO_HIP_NATIVE_WARP ARCHITECTURES gfx942)
endif()
