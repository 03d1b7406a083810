# The device suite: the same sources on AMD and on NVIDIA.
if(TEST_LANGUAGE STREQUAL "CUDA" AND NOT TEST_SLOW_BUILDS AND NOT EXISTS /dev/nvidiactl)
  add_skipped_test(device_suite "there is no NVIDIA GPU, and compiling for one all the same needs TEST_SLOW_BUILDS")
  return()
endif()

# Through assembly files, the assembler refuses what the compiler should not have emitted.
add_compile_options("$<$<COMPILE_LANGUAGE:HIP>:-via-file-asm>")
if(TEST_LANGUAGE STREQUAL "HIP")
  add_test(NAME device_listings COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/compiler/test_listings.py"
    "${CMAKE_CURRENT_BINARY_DIR}" ${TEST_HIP_COMPILE})
  set_tests_properties(device_listings PROPERTIES LABELS warp)
endif()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
