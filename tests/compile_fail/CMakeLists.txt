# Sources that must not build, and must say why. Each line `// expect: TEXT` names text that the compiler has to print,
# `// errors: N` the number of errors, and `// flags: ...` extra flags. Only the syntax is checked,
# unless those include -c.
if(NOT TEST_LANGUAGE STREQUAL "HIP")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cu *.cpp *.c)
foreach(source IN LISTS sources ITEMS "${TEST_GENERATED}/unsupported_host_names.cpp")
  cmake_path(GET source STEM name)
  add_test(NAME compile_fail.${name} COMMAND "${CMAKE_COMMAND}" "-DCOMPILE=${TEST_HIP_COMPILE}" "-DSOURCE=${source}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/expect_errors.cmake")
endforeach()
