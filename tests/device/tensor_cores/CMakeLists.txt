# mma.h and PTX's matrix instructions. add_ptx_program comes from ../ptx, which is read first.
if(TEST_LANGUAGE STREQUAL "HIP")
  # clang 17 crashes on any checked build for gfx11 at -O0.
  add_cuda_test_program(tensor_misuse SOURCES misuse.cu OWN_MAIN
    OPTIONS -O$<BOOL:${TEST_BRIEF}> -DCUDA_TO_HIP_CHECKED)
  add_device_test(tensor_misuse NAME tensor_misuse.none ARGS none PROPERTIES PASS_REGULAR_EXPRESSION "with 97")
  foreach(misuse IN ITEMS "address;cu:18: .*multiples of 16 bytes" "stride;cu:18: .*multiples of 16 bytes"
      "lanes;cu:21: .*needs all 32 lanes")
    list(POP_FRONT misuse name)
    add_device_test(tensor_misuse NAME tensor_misuse.${name} ARGS ${name}
      PROPERTIES PASS_REGULAR_EXPRESSION "${misuse}" FAIL_REGULAR_EXPRESSION "ran to its end")
  endforeach()
  # That product is enough for a second ROCm.
  if(TEST_BRIEF)
    return()
  endif()
endif()

# gfx1151 has gfx1100's matrix unit.
set(targets ${EVERY_TARGET})
list(REMOVE_ITEM targets gfx1151)
set(sources fragments.cu instructions.cu model.cpp moves.cu)
add_ptx_program(tensor_cores SOURCES ${sources} OPTIONS -O3 ARCHITECTURES ${targets})
add_device_test(tensor_cores)
if(NOT TEST_DEVICE STREQUAL "simulator")
  return()
endif()

# The matrix units must do the work.
foreach(unit IN ITEMS "gfx90a;v_mfma_f32_4x4x1f32;v_mfma_i32_4x4x4i8"
    "gfx942;4x4x4_16b_f16;4x4x4_16b_bf16;4x4x1_16b_f32;4x4x4_16b_i8" "gfx950;4x4x4_16b_f16"
    "gfx1100;16x16x16_f16;16x16x16_bf16;16x16x16_iu8" "gfx1201;16x16x16_f16;16x16x16_bf16;16x16x16_iu8")
  list(POP_FRONT unit target)
  if(target IN_LIST targets)
    foreach(instruction IN LISTS unit)
      add_device_test(tensor_cores NAME tensor_cores.uses_${instruction} ARCHITECTURES ${target} ARGS "[whole]"
        PROPERTIES ENVIRONMENT CUDA_TO_HIP_SIM_COUNTS=1 PASS_REGULAR_EXPRESSION "${instruction}=.*All tests passed")
    endforeach()
  endif()
endforeach()

# gfx1030 has only the plain path, and this is the same with two warps in a wavefront.
if(TEST_SLOW_BUILDS)
  add_ptx_program(tensor_cores_plain SOURCES ${sources} OPTIONS -O1 -DCUDA_TO_HIP_NO_FAST_PATH ARCHITECTURES gfx942)
  add_device_test(tensor_cores_plain)
else()
  add_skipped_test(tensor_cores_plain "this needs TEST_SLOW_BUILDS")
endif()
