# Builds test programs and registers their runs.
find_package(Catch2 3 REQUIRED)
find_package(Python3 COMPONENTS Interpreter REQUIRED)

foreach(language IN ITEMS CXX HIP CUDA)
  set(CMAKE_${language}_STANDARD 17)
  set(CMAKE_${language}_EXTENSIONS OFF)
endforeach()
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(
  "$<$<COMPILE_LANGUAGE:C,CXX,HIP>:-Wall;-Wextra;-Werror>"
  "$<$<COMPILE_LANGUAGE:CUDA>:-Werror=all-warnings;-Xcompiler=-Wall,-Wextra,-Werror>")

option(TEST_BRIEF "Leave out what says nothing new about a second toolchain: packaging, and most ways of building" OFF)
option(TEST_SLOW_BUILDS "Also build the suites for every target and in every mode, and test the packaging in full" ON)
set(TEST_ARCHITECTURE "" CACHE STRING "The one target to simulate, in place of each test's own")
set(EVERY_TARGET ${BOTH_WIDTHS})
if(TEST_SLOW_BUILDS AND NOT TEST_BRIEF)
  set(EVERY_TARGET gfx90a gfx942 gfx950 gfx1030 gfx1100 gfx1151 gfx1201)
endif()

# NVIDIA's own headers draw these warnings from the host compiler.
set(QUIET_NVIDIA_HEADERS "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-Wno-maybe-uninitialized$<COMMA>-Wno-unused-parameter>")

# The exit status with which a test says that it was skipped.
set(TEST_SKIPPED 77)

# add_hip_test_program(<name> SOURCES <file>... [ARCHITECTURES <target>...] [OPTIONS <flag>...] [OWN_MAIN] [SIMULATED])
#
# A plain HIP program, without the library. It gets Catch2 and its main() unless OWN_MAIN is given. ARCHITECTURES,
# both widths by default, apply in the simulator; a real GPU gets its own, unless the program is only ever SIMULATED.
function(add_hip_test_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "OWN_MAIN;SIMULATED" "" "SOURCES;ARCHITECTURES;OPTIONS")
  add_executable(${name} ${arg_SOURCES})
  target_compile_options(${name} PRIVATE "$<$<COMPILE_LANGUAGE:HIP,CUDA>:${arg_OPTIONS}>")
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  if(NOT arg_OWN_MAIN)
    target_link_libraries(${name} PRIVATE test_main)
  endif()
  if(TEST_DEVICE STREQUAL "simulator" OR arg_SIMULATED)
    # A test that names one target is about that target.
    list(LENGTH arg_ARCHITECTURES count)
    if(TEST_ARCHITECTURE AND NOT count EQUAL 1)
      set(arg_ARCHITECTURES ${TEST_ARCHITECTURE})
    elseif(NOT arg_ARCHITECTURES)
      set(arg_ARCHITECTURES ${BOTH_WIDTHS})
    endif()
    set_target_properties(${name} PROPERTIES HIP_ARCHITECTURES "${arg_ARCHITECTURES}" TEST_SIMULATED ON)
  endif()
endfunction()

# The same for CUDA source, which builds with the library on both platforms.
function(add_cuda_test_program name)
  add_hip_test_program(${name} ${ARGN})
  _cuda_to_hip_enable_target(${name})
  # The library's own warnings must show, so its headers are not system headers here.
  set_target_properties(${name} PROPERTIES NO_SYSTEM_FROM_IMPORTED ON)
endfunction()

# add_device_test(<program> [NAME <name>] [ARCHITECTURES <target>...] [ARGS <word>...] [PROPERTIES <key> <value>...])
#
# Runs a program once for each of its simulated targets, as <name>.<target>.simulated, or else directly, as <name>.
# A test's LABELS are the targets that `tools/dev test NAME` builds for it.
function(add_device_test program)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME" "ARCHITECTURES;ARGS;PROPERTIES")
  if(NOT arg_NAME)
    set(arg_NAME ${program})
  endif()
  get_target_property(simulated ${program} TEST_SIMULATED)
  if(simulated)
    if(NOT arg_ARCHITECTURES)
      get_target_property(arg_ARCHITECTURES ${program} HIP_ARCHITECTURES)
    endif()
    if(TEST_ARCHITECTURE)
      list(FILTER arg_ARCHITECTURES INCLUDE REGEX "^${TEST_ARCHITECTURE}$")
    endif()
    foreach(architecture IN LISTS arg_ARCHITECTURES)
      list(APPEND tests ${arg_NAME}.${architecture}.simulated)
      add_test(NAME ${arg_NAME}.${architecture}.simulated
        COMMAND cuda-to-hip-sim --arch ${architecture} $<TARGET_FILE:${program}> ${arg_ARGS})
    endforeach()
  else()
    set(tests ${arg_NAME})
    add_test(NAME ${arg_NAME} COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${program}> ${arg_ARGS})
  endif()
  set_tests_properties(${tests} PROPERTIES SKIP_RETURN_CODE ${TEST_SKIPPED} TIMEOUT 600 LABELS ${program}
    FAIL_REGULAR_EXPRESSION "simulator: warning" ${arg_PROPERTIES})
endfunction()

# add_device_suite(<name> SOURCES <file>... [OPTIONS <flag>...] [ALSO_UNOPTIMISED])
#
# Builds and runs CUDA tests at -O3 for EVERY_TARGET, and on both widths as <name>_O0 if asked.
function(add_device_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ALSO_UNOPTIMISED" "" "SOURCES;OPTIONS")
  add_cuda_test_program(${name} SOURCES ${arg_SOURCES} OPTIONS -O3 ${arg_OPTIONS} ARCHITECTURES ${EVERY_TARGET})
  add_device_test(${name})
  if(arg_ALSO_UNOPTIMISED)
    add_variant(${name}_O0 SOURCES ${arg_SOURCES} OPTIONS -O0 $<$<COMPILE_LANGUAGE:CUDA>:-G> ${arg_OPTIONS})
  endif()
endfunction()

# Builds and runs a suite's sources in another mode, which is a slow build.
function(add_variant name)
  if(TEST_SLOW_BUILDS AND NOT TEST_BRIEF)
    add_cuda_test_program(${name} ${ARGN})
    add_device_test(${name})
  elseif(NOT TEST_BRIEF)
    add_skipped_test(${name} "this needs TEST_SLOW_BUILDS")
  endif()
endfunction()

# The bare compiler with the library on its include path, for tests that compile when they run.
if(TEST_LANGUAGE STREQUAL "HIP")
  set(TEST_HIP_COMPILE "${CMAKE_HIP_COMPILER}" "-I${PROJECT_SOURCE_DIR}/include" "-I${PROJECT_SOURCE_DIR}/shims"
    "-idirafter${CudaToHip_HIP_INCLUDE_DIR}")
endif()

function(add_skipped_test name reason)
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped")
endfunction()
