add_cuda_test_program(porting OPTIONS -O3
  SOURCES helpers.cu leniency.cu own_names.cu pitfalls.cu transitive_includes.cu undefined.cu waiting.cu)
add_device_test(porting)
if(TEST_LANGUAGE STREQUAL "CUDA")
  # No pragma reaches this warning of g++'s preprocessor.
  set_source_files_properties(leniency.cu PROPERTIES COMPILE_OPTIONS -Xcompiler=-Wno-literal-suffix)
endif()

add_test(NAME porting_guide COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_guide.py")
