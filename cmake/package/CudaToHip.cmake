# The package, whether installed or added as a subdirectory: the target CudaToHip::CudaToHip and the commands.
# The includer sets _cuda_to_hip_include_dir, _cuda_to_hip_shims_dir and _cuda_to_hip_rule_compiler.
if(CMAKE_VERSION VERSION_LESS 3.21)
  message(FATAL_ERROR "CudaToHip needs CMake 3.21, the first with the HIP language; this is ${CMAKE_VERSION}.")
endif()
if(TARGET CudaToHip::CudaToHip)
  return()
endif()
cmake_policy(VERSION 3.21...4.3)

foreach(_cuda_to_hip_part IN ITEMS Platform Toolkit StandIn generated/Flags NvccFlags OptionLists CarryOver OpenMP Rules
    Rewrite Finish Enable)
  include("${CMAKE_CURRENT_LIST_DIR}/${_cuda_to_hip_part}.cmake")
endforeach()

_cuda_to_hip_enable_host_language()
_cuda_to_hip_choose_platform()

add_library(CudaToHip::CudaToHip INTERFACE IMPORTED GLOBAL)
target_include_directories(CudaToHip::CudaToHip INTERFACE "${_cuda_to_hip_include_dir}")
if(CudaToHip_PLATFORM STREQUAL "amd")
  option(CUDA_TO_HIP_OFFLOAD_COMPRESS "Compress the device code in programs and libraries" OFF)
  set_target_properties(CudaToHip::CudaToHip PROPERTIES
    CUDA_TO_HIP_INCLUDE_DIR "${_cuda_to_hip_include_dir}"
    CUDA_TO_HIP_SHIMS_DIR "${_cuda_to_hip_shims_dir}"
    CUDA_TO_HIP_RULE_COMPILER "${_cuda_to_hip_rule_compiler}")
  # As an imported include folder this would become -isystem, and lose to a CUDA Toolkit on CPATH.
  target_compile_options(CudaToHip::CudaToHip INTERFACE "-I${_cuda_to_hip_shims_dir}")
  # ROCm's own hip::host and hip::device would put HIP's flags on the C++ compiler's command line.
  target_include_directories(CudaToHip::CudaToHip INTERFACE "${CudaToHip_HIP_INCLUDE_DIR}")
  target_link_libraries(CudaToHip::CudaToHip INTERFACE "${CudaToHip_HIP_LIBRARY}")
  # Some ROCm releases have hiprtc inside the runtime.
  if(CudaToHip_HIPRTC_LIBRARY)
    target_link_libraries(CudaToHip::CudaToHip INTERFACE "${CudaToHip_HIPRTC_LIBRARY}")
  endif()
  target_compile_definitions(CudaToHip::CudaToHip INTERFACE __HIP_PLATFORM_AMD__=1)
  set_property(TARGET CudaToHip::CudaToHip PROPERTY INTERFACE_COMPILE_FEATURES
    "$<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_17>")
  _cuda_to_hip_choose_libcudacxx()
  _cuda_to_hip_add_stand_ins()
endif()
