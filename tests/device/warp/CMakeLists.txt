set(sources collectives.cu lanes.cu shuffle.cu)

add_device_suite(warp SOURCES ${sources} own_definitions.cu ALSO_UNOPTIMISED)

if(TEST_LANGUAGE STREQUAL "HIP")
  add_variant(warp_native SOURCES ${sources} OPTIONS -O3 -DCUDA_TO_HIP_NATIVE_WARP)
  add_variant(warp_general SOURCES ${sources} OPTIONS -O3 -DCUDA_TO_HIP_NO_FAST_PATH)
endif()
if(TEST_SIMULATOR)
  add_variant(warp_rdna_wave64 SOURCES ${sources} SIMULATED ARCHITECTURES gfx1100
    OPTIONS -O3 -mwavefrontsize64 -DTEST_WAVEFRONT_SIZE=64)
endif()
