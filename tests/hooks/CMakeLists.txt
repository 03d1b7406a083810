# The seam with ROCm's and clang's headers.
if(TEST_LANGUAGE STREQUAL "HIP" AND NOT TEST_BRIEF)
  add_test(NAME hooks COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_hooks.py"
    "${CudaToHip_HIP_INCLUDE_DIR}" "${CMAKE_CXX_COMPILER}" ${TEST_HIP_COMPILE})
  set_tests_properties(hooks PROPERTIES ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/tools")
endif()
