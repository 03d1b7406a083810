# The seam with ROCm's and clang's headers.
if(NOT TEST_LANGUAGE STREQUAL "HIP" OR TEST_BRIEF)
  return()
elseif(NOT TEST_SLOW_BUILDS)
  add_skipped_test(hooks "this needs TEST_SLOW_BUILDS")
else()
  add_test(NAME hooks COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_hooks.py"
    "${CudaToHip_HIP_INCLUDE_DIR}" "${CMAKE_CXX_COMPILER}" ${TEST_HIP_COMPILE})
  set_tests_properties(hooks PROPERTIES ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/tools")
endif()
