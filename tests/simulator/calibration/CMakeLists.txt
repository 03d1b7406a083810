# Code that is known to work on AMD GPUs, and that this project did not write, must work in the simulator.
include(../targets.cmake)
set(quick_host -Xarch_host -O0)
# By default LLVM combines a wave's atomics with a loop. This makes it use DPP and permlane instead.
set(atomics_by_dpp -mllvm -amdgpu-atomic-optimizer-strategy=DPP)

function(add_calibration name source)
  add_hip_test_program(${name} SOURCES ${source} ${ARGN})
  add_device_test(${name})
endfunction()

add_calibration(calibration_O3 calibration.hip ARCHITECTURES ${SIMULATED_TARGETS}
  OPTIONS -O3 ${quick_host} ${atomics_by_dpp})
add_calibration(calibration_O0 calibration.hip ARCHITECTURES ${SIMULATED_TARGETS} OPTIONS -O0 -DUNOPTIMISED)
add_calibration(algorithms_O3 algorithms.hip ARCHITECTURES ${SIMULATED_TARGETS} OPTIONS -O3 ${quick_host})
add_calibration(algorithms_O0 algorithms.hip OPTIONS -O0)

if(NOT TEST_DEVICE STREQUAL "simulator")
  return()
endif()

# HIP 6's headers refuse RDNA with 64-lane wavefronts, and so does rocPRIM.
file(STRINGS "${CudaToHip_HIP_INCLUDE_DIR}/hip/hip_version.h" is_hip_6 REGEX "^#define HIP_VERSION_MAJOR 6$")
if(NOT is_hip_6)
  set(wave64_targets ${SIMULATED_TARGETS})
  list(FILTER wave64_targets INCLUDE REGEX "^gfx1(030|100|201)$")
  add_calibration(calibration_wave64_O3 calibration.hip ARCHITECTURES ${wave64_targets}
    OPTIONS -mwavefrontsize64 -O3 ${quick_host} ${atomics_by_dpp})
  add_calibration(calibration_wave64_O0 calibration.hip ARCHITECTURES gfx1100
    OPTIONS -mwavefrontsize64 -O0 -DUNOPTIMISED)
endif()

# Code for a generic target runs on each generation that it covers.
if(LATER_TARGETS AND NOT is_hip_6)
  add_hip_test_program(calibration_generic SOURCES calibration.hip OPTIONS -O3 ${quick_host} -DGENERIC_TARGET
    ARCHITECTURES gfx9-4-generic gfx10-3-generic gfx11-generic gfx12-generic)
  add_device_test(calibration_generic ARCHITECTURES gfx942 gfx950 gfx1031 gfx1101 gfx1150 gfx1200)
endif()

add_device_test(algorithms_O3 NAME algorithms_O3_shuffled PROPERTIES ENVIRONMENT CUDA_TO_HIP_SIM_SEED=7)

# Evidence for an instruction: the test case must pass, and the simulator's counts must show that one
# of its kernels executed every instruction and DPP control that is named.
function(add_evidence program target test_case)
  list(SORT ARGN)
  list(JOIN ARGN "=[^\n]* " executed)
  string(MAKE_C_IDENTIFIER "${program} ${test_case}" name)
  add_device_test(${program} NAME evidence.${name} ARCHITECTURES ${target} ARGS "${test_case}"
    PROPERTIES ENVIRONMENT CUDA_TO_HIP_SIM_COUNTS=1 PASS_REGULAR_EXPRESSION " ${executed}=.*All tests passed")
endfunction()

set(row_shl row_shl:1 row_shl:2 row_shl:4 row_shl:8)
set(row_shr row_shr:1 row_shr:2 row_shr:4 row_shr:8)
set(row_bcast row_bcast:15 row_bcast:31)
add_evidence(calibration_O3 gfx942 "HIP shuffles" ds_bpermute_b32 v_mbcnt_lo_u32_b32 v_mbcnt_hi_u32_b32)
add_evidence(calibration_O3 gfx1100 "HIP shuffles" ds_bpermute_b32 v_mbcnt_lo_u32_b32)
add_evidence(calibration_O3 gfx942 "OCKL reductions and scans"
  ${row_shl} ${row_shr} ${row_bcast} row_mirror wave_shl:1 wave_shr:1 v_readlane_b32)
add_evidence(calibration_O3 gfx1100 "OCKL reductions and scans" ${row_shl} ${row_shr} row_share:0 v_permlanex16_b32)
add_evidence(calibration_O3 gfx942 "atomic reservations" ${row_shr} ${row_bcast} wave_shr:1 v_readfirstlane_b32)
add_evidence(calibration_O3 gfx1100 "atomic reservations" ${row_shr} v_permlanex16_b32 v_readlane_b32 v_writelane_b32)
add_evidence(calibration_O3 gfx1100 "atomic totals" row_xmask:1 row_xmask:2 row_xmask:4 row_xmask:8 v_permlanex16_b32)
add_evidence(algorithms_O3 gfx942 "rocPRIM warp reduce" quad_perm row_ror:4 row_ror:8 ${row_bcast})
add_evidence(algorithms_O3 gfx1100 "rocPRIM warp reduce" quad_perm ds_swizzle_b32 row_ror:4 row_ror:8)
add_evidence(algorithms_O3 gfx942 "rocPRIM warp sort" ds_swizzle_b32)
if(NOT is_hip_6)
  add_evidence(calibration_wave64_O3 gfx1100 "atomic totals" v_permlane64_b32)
endif()

if(gfx950 IN_LIST LATER_TARGETS)
  add_evidence(calibration_O3 gfx950 "OCKL reductions and scans"
    ${row_shl} ${row_shr} ${row_bcast} row_mirror wave_shl:1 wave_shr:1 v_readlane_b32)
  add_evidence(calibration_O3 gfx950 "pairs of floats*" v_cvt_pk_bf16_f32 v_cvt_pk_f16_f32)
endif()
foreach(target IN ITEMS gfx1030 gfx1151 gfx1201)
  if(target IN_LIST LATER_TARGETS)
    add_evidence(calibration_O3 ${target} "OCKL reductions and scans" ${row_shl} ${row_shr} v_permlanex16_b32)
    add_evidence(calibration_O3 ${target} "atomic totals" row_xmask:1 row_xmask:2 row_xmask:4 row_xmask:8)
    add_evidence(algorithms_O3 ${target} "rocPRIM warp reduce" quad_perm ds_swizzle_b32 row_ror:4 row_ror:8)
  endif()
endforeach()
if(gfx1201 IN_LIST LATER_TARGETS)
  add_evidence(calibration_O3 gfx1201 "uniform floats" s_add_f32 s_cmp_lt_f32 s_cvt_f16_f32 s_fmac_f32 v_s_sqrt_f32)
  add_evidence(calibration_O3 gfx1201 "uniform integers" s_add_nc_u64 s_mul_u64)
  add_evidence(calibration_O3 gfx1201 "LDS and barriers*" s_barrier_signal s_barrier_wait)
endif()
