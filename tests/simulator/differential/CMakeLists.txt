# Seeded random programs, compiled for the host and for the device, must agree.
include(../targets.cmake)
set(DIFFERENTIAL_SEED 1 CACHE STRING "The seed of the differential test's programs")
set(DIFFERENTIAL_PROGRAMS 24 CACHE STRING "How many programs the differential test generates")

add_executable(generate_programs generate.cpp)
add_custom_command(OUTPUT programs.h
  COMMAND generate_programs ${DIFFERENTIAL_SEED} ${DIFFERENTIAL_PROGRAMS} programs.h
  DEPENDS generate_programs
  VERBATIM)

# Fusing a multiplication with an addition, or keeping halves in floats, would give each side answers of its own.
add_hip_test_program(differential SOURCES differential.hip programs.h ARCHITECTURES ${BOTH_WIDTHS} ${LATER_TARGETS}
  OPTIONS -O3 -Xarch_host -O0 -ffp-contract=off -Xclang -ffloat16-excess-precision=none)
_cuda_to_hip_avoid_compiler_faults(differential)
target_include_directories(differential PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
add_device_test(differential)
