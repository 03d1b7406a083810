# Writes the tests that use every name of the tables. That happens while configuring, so that lint finds them too.
set(TEST_GENERATED "${CMAKE_CURRENT_BINARY_DIR}/generated")
file(GLOB inputs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tables/names/*.tsv"
  "${PROJECT_SOURCE_DIR}/tools/generator/*.py" "${PROJECT_SOURCE_DIR}/tools/name_table/*.py")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
execute_process(COMMAND "${Python3_EXECUTABLE}" -B "${PROJECT_SOURCE_DIR}/tools/generate-names" --tests "${TEST_GENERATED}"
  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
include_directories("${TEST_GENERATED}")
list(APPEND TEST_HIP_COMPILE "-I${TEST_GENERATED}")
