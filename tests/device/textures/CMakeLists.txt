# To record again, run `RECORD_TEXTURES=recording.inc textures` from an nvcc build in this folder.
add_cuda_test_program(textures
  SOURCES driver_api.cpp fetch.cu host_api.cpp kernels.cu recording.cpp sampling.cpp OPTIONS -O2)

if(TEST_LANGUAGE STREQUAL "CUDA")
  find_package(CUDAToolkit REQUIRED)
  target_link_libraries(textures PRIVATE CUDA::cuda_driver CUDA::cudart_static CUDA::nvrtc)
  # Without NVIDIA's driver the program cannot even start, and so cannot say that it is skipped.
  if(EXISTS /dev/nvidiactl)
    add_device_test(textures)
  else()
    add_skipped_test(textures "there is no NVIDIA driver")
  endif()
  return()
endif()

add_device_test(textures)
add_device_test(textures NAME textures.reset ARCHITECTURES gfx942 ARGS [reset])
# ROCm 7 returns an error for a kernel that traps, and ROCm 6 ends the process.
add_test(NAME textures.trap COMMAND sh -c [["$@" 2>&1 || true]] sh
  $<$<STREQUAL:${TEST_DEVICE},simulator>:$<TARGET_FILE:cuda-to-hip-sim>$<SEMICOLON>--arch$<SEMICOLON>gfx1100>
  $<TARGET_FILE:textures> [trap] COMMAND_EXPAND_LISTS)
set_tests_properties(textures.trap PROPERTIES LABELS textures SKIP_REGULAR_EXPRESSION "Skipped"
  PASS_REGULAR_EXPRESSION "The kernel was stopped|HSA_STATUS_ERROR_EXCEPTION")

# The texture unit's code is only compiled: gfx1100 gets it, and gfx942 falls back on the software.
add_cuda_test_program(textures_hardware SOURCES hardware.cu OPTIONS -O1 -DCUDA_TO_HIP_HARDWARE_TEXTURES)
add_device_test(textures_hardware ARCHITECTURES gfx942)

# add_listing_test(<name> <pattern> <flag>...): hip_handles.cu compiles, to code that matches the pattern.
function(add_listing_test name pattern)
  add_test(NAME textures.${name} COMMAND ${TEST_HIP_COMPILE} -x hip -std=c++17 -O1 --offload-arch=gfx1100
    --offload-device-only -S -o - ${ARGN} "${CMAKE_CURRENT_SOURCE_DIR}/hip_handles.cu")
  set_tests_properties(textures.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${pattern}"
    FAIL_REGULAR_EXPRESSION "error:")
endfunction()
add_listing_test(hip_handles "with_hip_handles.*image_sample.*with_cuda_handles.*image_sample"
  -DCUDA_TO_HIP_HARDWARE_TEXTURES)
if(NOT TEST_BRIEF)
  add_listing_test(hip_first "with_hip_handles.*image_sample" -DHIP_FIRST)
endif()

if(NOT TEST_BRIEF)
  add_test(NAME textures.modes_do_not_mix COMMAND sh -c [[
      "$@" -x c -c -fPIC -include cuda_runtime_api.h /dev/null -o software.o &&
      "$@" -x c -c -fPIC -include cuda_runtime_api.h /dev/null -o hardware.o -DCUDA_TO_HIP_HARDWARE_TEXTURES &&
      "$@" -shared software.o hardware.o -o mixed.so]] sh ${TEST_HIP_COMPILE})
  set_tests_properties(textures.modes_do_not_mix PROPERTIES
    PASS_REGULAR_EXPRESSION every_file_must_agree_on_CUDA_TO_HIP_HARDWARE_TEXTURES)
endif()
