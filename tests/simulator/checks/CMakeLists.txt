# The simulator's own tests: how much of HIP it runs, what it refuses, and what it costs.
include(../targets.cmake)
find_library(TEST_HIPRTC_LIBRARY hiprtc REQUIRED)

function(add_reach_test name)
  add_hip_test_program(${name} SIMULATED SOURCES reach_launches.hip reach_memory.hip ${ARGN})
  target_link_libraries(${name} PRIVATE ${TEST_HIPRTC_LIBRARY})
  add_device_test(${name} PROPERTIES ENVIRONMENT CUDA_TO_HIP_SIM_DEVICES=2)
endfunction()

add_reach_test(simulator_reach ARCHITECTURES ${SIMULATED_TARGETS} OPTIONS -O1)
# HIP 6's headers refuse RDNA with 64-lane wavefronts.
file(STRINGS "${CudaToHip_HIP_INCLUDE_DIR}/hip/hip_version.h" is_hip_6 REGEX "^#define HIP_VERSION_MAJOR 6$")
if(NOT is_hip_6)
  add_reach_test(simulator_reach_wave64 ARCHITECTURES gfx1100 OPTIONS -O1 -mwavefrontsize64 -DBUILT_FOR_WAVE64)
endif()
# The launcher turns off HIP 7's suballocator for stream-ordered memory. It must work when it is on, too.
add_device_test(simulator_reach NAME simulator_reach_suballocated ARCHITECTURES gfx942 ARGS "stream-ordered*"
  PROPERTIES ENVIRONMENT DEBUG_HIP_MEM_POOL_VMHEAP=1)

add_hip_test_program(simulator_scenarios SIMULATED OWN_MAIN SOURCES scenarios.hip OPTIONS -O1 -g -UNDEBUG
  ARCHITECTURES ${BOTH_WIDTHS} ${LATER_TARGETS})
target_link_libraries(simulator_scenarios PRIVATE simulator_hsa)
add_hip_test_program(simulator_plain SIMULATED OWN_MAIN SOURCES one_kernel.hip ARCHITECTURES gfx942)
add_hip_test_program(simulator_compressed SIMULATED OWN_MAIN SOURCES one_kernel.hip ARCHITECTURES gfx942
  OPTIONS --offload-compress)

# The other members of each family differ only in their rows of target.h and part.h.
if(LATER_TARGETS)
  add_hip_test_program(simulator_members SIMULATED OWN_MAIN SOURCES one_kernel.hip OPTIONS -DANSWER=0
    ARCHITECTURES gfx1031 gfx1032 gfx1034 gfx1035 gfx1036 gfx1101 gfx1102 gfx1103 gfx1150 gfx1152 gfx1200)
  add_device_test(simulator_members)
endif()

add_executable(simulator_reports launcher.cpp strictness.cpp)
target_link_libraries(simulator_reports PRIVATE Catch2::Catch2WithMain)
target_compile_definitions(simulator_reports PRIVATE
  LAUNCHER="$<TARGET_FILE:cuda-to-hip-sim>"
  SCENARIOS="$<TARGET_FILE:simulator_scenarios>"
  SCENARIOS_SOURCE="${CMAKE_CURRENT_SOURCE_DIR}/scenarios.hip"
  PLAIN_GFX942_PROGRAM="$<TARGET_FILE:simulator_plain>"
  COMPRESSED_GFX942_PROGRAM="$<TARGET_FILE:simulator_compressed>")
add_dependencies(simulator_reports simulator_scenarios simulator_plain simulator_compressed)

add_test(NAME simulator_launcher COMMAND simulator_reports --filenames-as-tags "[#launcher]")
set_tests_properties(simulator_launcher PROPERTIES TIMEOUT 600)
foreach(architecture IN LISTS BOTH_WIDTHS LATER_TARGETS)
  set(name simulator_strictness.${architecture}.simulated)
  add_test(NAME ${name} COMMAND simulator_reports --filenames-as-tags "[#strictness]")
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT CUDA_TO_HIP_SIM_ARCH=${architecture})
endforeach()

add_hip_test_program(simulator_resources SIMULATED OWN_MAIN ARCHITECTURES gfx942
  SOURCES "${PROJECT_SOURCE_DIR}/benchmarks/simulator_resources/resources.hip" OPTIONS -O1)
add_device_test(simulator_resources)
