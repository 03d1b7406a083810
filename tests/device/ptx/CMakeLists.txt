# Inline PTX. On AMD these sources go through the rewriter.
function(add_ptx_program name)
  add_cuda_test_program(${name} ${ARGN})
  if(TEST_LANGUAGE STREQUAL "HIP")
    set_property(TARGET ${name} PROPERTY _CUDA_TO_HIP_REWRITE ON)
    _cuda_to_hip_apply_rewriting(${name})
  else()
    # Some forms need compute capability 9.0.
    set_property(TARGET ${name} PROPERTY CUDA_ARCHITECTURES 90)
  endif()
endfunction()

set(targets ${BOTH_WIDTHS})
set(every "")
if(TEST_SLOW_BUILDS AND NOT TEST_BRIEF)
  list(APPEND targets gfx1201)
  set(every --every)
  add_ptx_program(ptx_statements_O0 SOURCES statements.cu OPTIONS -O0 $<$<COMPILE_LANGUAGE:CUDA>:-G>)
  add_device_test(ptx_statements_O0)
elseif(NOT TEST_BRIEF)
  add_skipped_test(ptx_statements_O0 "this needs TEST_SLOW_BUILDS")
  add_skipped_test(ptx_forms.every_spelling "this needs TEST_SLOW_BUILDS; ptx_forms tries each modifier once")
endif()

add_ptx_program(ptx_statements SOURCES statements.cu OPTIONS -O3 ARCHITECTURES ${targets})
add_device_test(ptx_statements)
add_device_test(ptx_statements NAME ptx_statements.trap ARGS "[trap]")
if(TEST_DEVICE STREQUAL "simulator")
  add_device_test(ptx_statements NAME ptx_statements.half_wavefront ARCHITECTURES gfx942 ARGS "[half]"
    PROPERTIES PASS_REGULAR_EXPRESSION "both warps of a 64-lane wavefront must come")
endif()

# A second toolchain that can only compile has shown enough with the statements.
if(TEST_BRIEF AND TEST_LANGUAGE STREQUAL "HIP" AND NOT TEST_SIMULATOR)
  return()
endif()

set(environment "PYTHONPATH=${PROJECT_SOURCE_DIR}/tools")
file(GLOB inputs CONFIGURE_DEPENDS *.py "${PROJECT_SOURCE_DIR}/tools/ptx_rewriter/*.py")
add_custom_command(OUTPUT forms.cu
  COMMAND "${CMAKE_COMMAND}" -E env "${environment}" "${Python3_EXECUTABLE}" -B
    "${CMAKE_CURRENT_SOURCE_DIR}/write_forms.py" forms.cu ${every}
  DEPENDS ${inputs} "${PROJECT_SOURCE_DIR}/tables/names/ptx.tsv" VERBATIM)
add_ptx_program(ptx_forms SOURCES recorded.cpp "${CMAKE_CURRENT_BINARY_DIR}/forms.cu" OPTIONS -O3)
target_compile_definitions(ptx_forms PRIVATE "RECORDING=\"${CMAKE_CURRENT_SOURCE_DIR}/recording.txt\"")
add_device_test(ptx_forms)

if(TEST_LANGUAGE STREQUAL "HIP" AND NOT TEST_BRIEF)
  add_test(NAME ptx_refusals COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_refusals.py"
    ${TEST_HIP_COMPILE})
endif()
