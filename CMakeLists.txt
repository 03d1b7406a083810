cmake_minimum_required(VERSION 3.21...4.3)

file(STRINGS include/cuda_to_hip/config.h version REGEX "^#define CUDA_TO_HIP_VERSION_")
list(TRANSFORM version REPLACE ".* " "")
list(JOIN version "." version)
project(CudaToHip VERSION ${version} DESCRIPTION "Builds unedited CUDA source for AMD GPUs" LANGUAGES CXX)

option(CUDA_TO_HIP_BUILD_TESTS "Build CudaToHip's tests" ${PROJECT_IS_TOP_LEVEL})
option(CUDA_TO_HIP_INSTALL "Install CudaToHip with the project" ${PROJECT_IS_TOP_LEVEL})
option(CUDA_TO_HIP_SIMULATOR "Build cuda-to-hip-sim, and install it as the component `simulator`" OFF)

if(CUDA_TO_HIP_SIMULATOR)
  add_subdirectory(simulator)
  include(cmake/InstallSimulator.cmake)
endif()

if(CUDA_TO_HIP_INSTALL)
  include(cmake/Install.cmake)
endif()

# Installing copies files, and needs neither ROCm nor CUDA.
if(CUDA_TO_HIP_BUILD_TESTS OR NOT PROJECT_IS_TOP_LEVEL)
  set(_cuda_to_hip_include_dir "${PROJECT_SOURCE_DIR}/include")
  set(_cuda_to_hip_shims_dir "${PROJECT_SOURCE_DIR}/shims")
  set(_cuda_to_hip_rule_compiler "${PROJECT_SOURCE_DIR}/tools/cuda-to-hip-rules")
  include(cmake/package/CudaToHip.cmake)
endif()

if(CUDA_TO_HIP_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
