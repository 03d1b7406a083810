# The library as its users meet it: installed, through CMake, and through the bare compiler.
if(TEST_BRIEF)
  return()
endif()

set(environment
  "TEST_CMAKE=${CMAKE_COMMAND}"
  "TEST_CXX=${CMAKE_CXX_COMPILER}"
  "TEST_DEVICE_COMPILER=${CMAKE_${TEST_LANGUAGE}_COMPILER}"
  "TEST_HIP_INCLUDE_DIR=${CudaToHip_HIP_INCLUDE_DIR}"
  "TEST_HIP_LIBRARY=${CudaToHip_HIP_LIBRARY}"
  "TEST_HIPCONFIG=${CudaToHip_HIPCONFIG}"
  "TEST_PLATFORM=${CudaToHip_PLATFORM}"
  "PYTHONDONTWRITEBYTECODE=1")
if(TEST_SIMULATOR)
  list(APPEND environment "TEST_SIMULATOR=$<TARGET_FILE:cuda-to-hip-sim>")
endif()

set(modules cmake_package examples)
if(TEST_LANGUAGE STREQUAL "HIP")
  list(APPEND modules carry_over dev dialect flags hipcc layouts macros nvcc released rules simulator toolkit
    unedited_builds)
else()
  list(APPEND modules passthrough wrapped_nvcc)
endif()
foreach(module IN LISTS modules)
  if(NOT TEST_SLOW_BUILDS AND NOT module MATCHES "^(examples|passthrough|toolkit)$")
    add_skipped_test(packaging.${module} "this needs TEST_SLOW_BUILDS")
    continue()
  endif()
  add_test(NAME packaging.${module} COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/test_${module}.py" -v)
  set_tests_properties(packaging.${module} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 900
    SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
endforeach()
