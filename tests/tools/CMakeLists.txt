# The project's own tools, as far as they need no compiler.
foreach(module IN ITEMS layers nvcc_flags ptx_rewriter source_rewriter tables toolchains)
  add_test(NAME tools.${module} COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${module}.py")
  set_tests_properties(tools.${module} PROPERTIES ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/tools")
endforeach()
