# The simulator: a stand-in for libhsa-runtime64, and the launcher that puts it under a program.
# This folder also builds on its own. The package installs it when CUDA_TO_HIP_SIMULATOR is on.
cmake_minimum_required(VERSION 3.21)
project(CudaToHipSimulator LANGUAGES CXX)

find_package(Threads REQUIRED)
set(rocm_hints ${ROCM_PATH} $ENV{ROCM_PATH} /opt/rocm)
find_path(SIMULATOR_HSA_INCLUDE_DIR hsa/hsa_ext_amd.h HINTS ${rocm_hints} PATH_SUFFIXES include REQUIRED)
find_path(SIMULATOR_COMGR_INCLUDE_DIR amd_comgr/amd_comgr.h HINTS ${rocm_hints} PATH_SUFFIXES include REQUIRED)
find_library(SIMULATOR_COMGR_LIBRARY amd_comgr HINTS ${rocm_hints} PATH_SUFFIXES lib REQUIRED)

add_library(simulator_settings INTERFACE)
target_compile_features(simulator_settings INTERFACE cxx_std_20)
target_include_directories(simulator_settings INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(simulator_settings SYSTEM INTERFACE
  ${SIMULATOR_HSA_INCLUDE_DIR} ${SIMULATOR_COMGR_INCLUDE_DIR})
target_compile_options(simulator_settings INTERFACE -Wall -Wextra)
# A user's newer compiler may have new warnings.
if(NOT CUDA_TO_HIP_SIMULATOR)
  target_compile_options(simulator_settings INTERFACE -Werror)
endif()
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

file(GLOB runtime_sources CONFIGURE_DEPENDS loader/*.cpp memory/*.cpp runtime/*.cpp)
file(GLOB interpreter_sources CONFIGURE_DEPENDS decoding/*.cpp execution/*.cpp instructions/*.cpp)
add_library(simulator_hsa SHARED ${runtime_sources} ${interpreter_sources})
target_compile_options(simulator_hsa PRIVATE -O2 -fno-semantic-interposition)

# Loops over lanes are vectorised for this machine in every build type. Contraction would fuse operations that the
# GPU rounds one by one.
set(interpreter_options -O3 -ffp-contract=off -fno-math-errno -fno-trapping-math -fno-strict-aliasing)
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native SIMULATOR_HAS_MARCH_NATIVE)
if(SIMULATOR_HAS_MARCH_NATIVE)
  list(APPEND interpreter_options -march=native)
endif()
set_source_files_properties(${interpreter_sources} PROPERTIES COMPILE_OPTIONS "${interpreter_options}")

target_link_libraries(simulator_hsa PRIVATE simulator_settings Threads::Threads ${SIMULATOR_COMGR_LIBRARY})
# The library's threads outlive dlclose, so it is never unloaded.
target_link_options(simulator_hsa PRIVATE
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/runtime/exports.map LINKER:--no-undefined LINKER:-z,nodelete)
set_target_properties(simulator_hsa PROPERTIES
  OUTPUT_NAME hsa-runtime64
  SOVERSION 1
  LIBRARY_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}/lib>
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/runtime/exports.map)

add_executable(cuda-to-hip-sim launcher/device_code.cpp launcher/main.cpp)
target_compile_options(cuda-to-hip-sim PRIVATE -O2)
target_link_libraries(cuda-to-hip-sim PRIVATE simulator_settings ${SIMULATOR_COMGR_LIBRARY})
set_target_properties(cuda-to-hip-sim PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)
add_dependencies(cuda-to-hip-sim simulator_hsa)
