# Short stories of the runtime and the driver, whose results and errors are NVIDIA's.
add_cuda_test_program(scenarios OPTIONS -O1
  SOURCES copies.cpp devices.cpp graph_nodes.cpp graphs.cpp kernels.cu memory.cpp modules.cpp processes.cpp streams.cpp)

if(TEST_LANGUAGE STREQUAL "CUDA")
  find_package(CUDAToolkit REQUIRED)
  target_link_libraries(scenarios PRIVATE CUDA::cuda_driver CUDA::cudart_static CUDA::nvrtc)
  # Programs still call what CUDA has deprecated.
  target_compile_options(scenarios PRIVATE -Wno-deprecated-declarations)
endif()

# Without NVIDIA's driver the program cannot even start, and so cannot say that it is skipped.
if(TEST_LANGUAGE STREQUAL "CUDA" AND NOT EXISTS /dev/nvidiactl)
  add_skipped_test(scenarios "there is no NVIDIA driver")
else()
  add_device_test(scenarios)
endif()
