# Seeded random warp programs must agree with a model of CUDA.
set(WARP_SEED 1 CACHE STRING "The seed of the random warp programs")
set(WARP_PROGRAMS 25 CACHE STRING "How many random warp programs are tested, in files of 25")

math(EXPR last "${WARP_PROGRAMS} - 1")
foreach(first RANGE 0 ${last} 25)
  add_custom_command(OUTPUT programs_${first}.cu
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/generate.py" ${WARP_SEED} ${first} 25 programs_${first}.cu
    DEPENDS generate.py model.py programs.py VERBATIM)
  list(APPEND sources "${CMAKE_CURRENT_BINARY_DIR}/programs_${first}.cu")
endforeach()
add_cuda_test_program(random_warps SOURCES ${sources} OPTIONS -O3 -w)
add_device_test(random_warps)
