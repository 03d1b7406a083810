set(sources collectives.cu whole_groups.cu)

add_device_suite(groups SOURCES ${sources} ALSO_UNOPTIMISED)

if(TEST_LANGUAGE STREQUAL "HIP")
  add_variant(groups_native SOURCES collectives.cu OPTIONS -O1 -DCUDA_TO_HIP_NATIVE_WARP)

  add_hip_test_program(groups_beside_hip SOURCES hip_first.hip ours_first.hip OPTIONS -O1)
  target_link_libraries(groups_beside_hip PRIVATE CudaToHip::CudaToHip)
  add_device_test(groups_beside_hip)

  foreach(architecture IN ITEMS gfx942 gfx1100)
    add_test(NAME groups_fast_path.${architecture} COMMAND ${TEST_HIP_COMPILE} -x hip -std=c++17 -O3
      --offload-arch=${architecture} --offload-device-only -S -o - "${CMAKE_CURRENT_SOURCE_DIR}/fast_path.cu")
    set_tests_properties(groups_fast_path.${architecture} PROPERTIES
      PASS_REGULAR_EXPRESSION "_dpp" FAIL_REGULAR_EXPRESSION "ds_bpermute")
  endforeach()
endif()
if(TEST_SIMULATOR)
  add_cuda_test_program(groups_misuse SOURCES misuse.cu OPTIONS -O1 -DCUDA_TO_HIP_CHECKED OWN_MAIN SIMULATED
    ARCHITECTURES gfx942)
  foreach(misuse IN ITEMS "grid;only under cudaLaunchCooperativeKernel" "size;must be a power of two"
      "warps;must reach the same call")
    list(POP_FRONT misuse name)
    add_device_test(groups_misuse NAME groups_misuse_${name} ARGS ${name}
      PROPERTIES PASS_REGULAR_EXPRESSION "${misuse}" FAIL_REGULAR_EXPRESSION "ran to its end")
  endforeach()
endif()
