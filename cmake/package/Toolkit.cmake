# What find_package(CUDAToolkit) gives: the real thing on NVIDIA, and stand-ins on AMD.

# Sets the toolkit's variables in the caller's scope.
macro(_cuda_to_hip_find_toolkit)
  if(CudaToHip_PLATFORM STREQUAL "amd")
    _cuda_to_hip_describe_stand_ins()
  elseif(NOT CUDAToolkit_FOUND)
    _cuda_to_hip_prepare_cuda()
    find_package(CUDAToolkit QUIET)
  endif()
endmacro()

# Defines a target, unless the project has it, that links CudaToHip and the other arguments.
function(_cuda_to_hip_add_interface target)
  if(NOT TARGET ${target})
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    set_property(TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES CudaToHip::CudaToHip ${ARGN})
  endif()
endfunction()

# Defines CUDA::<name> for each name.
function(_cuda_to_hip_stand_in libraries)
  foreach(name IN LISTS ARGN)
    set_property(GLOBAL APPEND PROPERTY _CUDA_TO_HIP_STAND_INS "${name}")
    _cuda_to_hip_add_interface(CUDA::${name} ${libraries})
  endforeach()
endfunction()

# The same over a ROCm library. A missing one becomes the name of a target that does not exist, which CMake reports
# only to a project that links it.
function(_cuda_to_hip_library_stand_in library)
  get_filename_component(folder "${CudaToHip_HIP_LIBRARY}" DIRECTORY)
  set(variable CudaToHip_${library}_LIBRARY)
  find_library(${variable} "${library}" HINTS "${folder}" DOC "ROCm's ${library}")
  mark_as_advanced(${variable})
  if(${variable})
    _cuda_to_hip_stand_in("${${variable}}" ${ARGN})
  else()
    string(REPLACE _ - package "${library}-dev")
    _cuda_to_hip_stand_in("CUDA::${ARGV1} needs the ROCm package ${package} (Debian: lib${package})" ${ARGN})
  endif()
endfunction()

function(_cuda_to_hip_add_stand_ins)
  if(TARGET CUDA::cudart)
    message(WARNING "CudaToHip builds for AMD, but the CUDA:: targets are already NVIDIA's. Remove the call of "
      "find_package(CUDAToolkit) that comes before CudaToHip.")
  endif()
  _cuda_to_hip_stand_in("" toolkit cudart cudart_static cudadevrt cuda_driver culibos nvrtc nvrtc_static nvrtc_builtins
    nvrtc_builtins_static)
  _cuda_to_hip_library_stand_in(hipblas cublas cublas_static)
  _cuda_to_hip_library_stand_in(hipblaslt cublasLt cublasLt_static)
  _cuda_to_hip_library_stand_in(hipfft cufft cufft_static cufft_static_nocallback)
  _cuda_to_hip_library_stand_in(hiprand curand curand_static)
  _cuda_to_hip_library_stand_in(hipsparse cusparse cusparse_static)
  _cuda_to_hip_library_stand_in(hipsolver cusolver cusolver_static)
  # Programs count on these, which NVIDIA's targets bring.
  set_property(TARGET CUDA::cusolver CUDA::cusolver_static APPEND PROPERTY INTERFACE_LINK_LIBRARIES CUDA::cublas
    CUDA::cusparse)
  _cuda_to_hip_library_stand_in(rccl nccl nccl_static)
  _cuda_to_hip_library_stand_in(amd_smi nvml nvml_static)
  # The NVTX shims load ROCTx when the program runs.
  _cuda_to_hip_stand_in("${CMAKE_DL_LIBS}" nvToolsExt nvtx3)

  # From CMake 3.24 this reaches folders that do not inherit our module path.
  if(CMAKE_FIND_PACKAGE_REDIRECTS_DIR)
    foreach(package IN ITEMS CUDAToolkit CCCL CUB Thrust)
      file(WRITE "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake"
        "include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/modules/Find${package}.cmake]==])\n")
      file(WRITE "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}ConfigVersion.cmake"
        "set(PACKAGE_VERSION_COMPATIBLE TRUE)\nset(PACKAGE_VERSION_EXACT TRUE)\n")
    endforeach()
  endif()
endfunction()

function(_cuda_to_hip_describe_stand_ins)
  get_target_property(include_dir CudaToHip::CudaToHip CUDA_TO_HIP_INCLUDE_DIR)
  get_target_property(shims_dir CudaToHip::CudaToHip CUDA_TO_HIP_SHIMS_DIR)
  set(folders "${shims_dir}" "${include_dir}" "${CudaToHip_HIP_INCLUDE_DIR}")
  file(STRINGS "${include_dir}/cuda_to_hip/config.h" release REGEX "^#define CUDA_TO_HIP_CUDA_VERSION ")
  string(REGEX MATCH "[0-9]+" release "${release}")
  math(EXPR major "${release} / 1000")
  math(EXPR minor "${release} % 1000 / 10")
  get_filename_component(library_dir "${CudaToHip_HIP_LIBRARY}" DIRECTORY)

  set(CUDAToolkit_FOUND TRUE PARENT_SCOPE)
  set(CUDAToolkit_VERSION "${major}.${minor}.0" PARENT_SCOPE)
  set(CUDAToolkit_VERSION_MAJOR "${major}" PARENT_SCOPE)
  set(CUDAToolkit_VERSION_MINOR "${minor}" PARENT_SCOPE)
  set(CUDAToolkit_VERSION_PATCH 0 PARENT_SCOPE)
  set(CUDAToolkit_INCLUDE_DIRS "${folders}" PARENT_SCOPE)
  set(CUDAToolkit_LIBRARY_DIR "${library_dir}" PARENT_SCOPE)
  get_property(names GLOBAL PROPERTY _CUDA_TO_HIP_STAND_INS)
  foreach(name IN LISTS names)
    set(CUDA_${name}_LIBRARY CUDA::${name} PARENT_SCOPE)
  endforeach()
  # Projects choose their nvcc flags by these, and the flags are translated.
  if(NOT CMAKE_CUDA_COMPILER_LOADED)
    set(CMAKE_CUDA_COMPILER_ID NVIDIA PARENT_SCOPE)
    set(CMAKE_CUDA_COMPILER_VERSION "${major}.${minor}.0" PARENT_SCOPE)
    _cuda_to_hip_offer_stand_in(nvcc)
    if(NOT CMAKE_CUDA_COMPILER)
      set(CMAKE_CUDA_COMPILER "${nvcc}" PARENT_SCOPE)
    endif()
    set(CUDAToolkit_NVCC_EXECUTABLE "${nvcc}" PARENT_SCOPE)
  endif()
  set(CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES "${folders}" PARENT_SCOPE)
  if(NOT "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/modules" IN_LIST CMAKE_MODULE_PATH)
    set(CMAKE_MODULE_PATH "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/modules" ${CMAKE_MODULE_PATH} PARENT_SCOPE)
  endif()
endfunction()
