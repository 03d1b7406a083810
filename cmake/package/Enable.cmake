# The commands that a project calls. They are macros because CMake enables a language only at file scope.

# CMake finds libraries only once it has a host language, which a project written for CUDA alone lacks.
macro(_cuda_to_hip_enable_host_language)
  if(NOT CMAKE_C_COMPILER_LOADED AND NOT CMAKE_CXX_COMPILER_LOADED)
    enable_language(CXX)
  endif()
endmacro()

# In place of enable_language(CUDA) and find_package(CUDAToolkit): enables CUDA on NVIDIA and HIP on AMD, with the
# CUDA:: targets and the toolkit's variables.
macro(cuda_to_hip_enable_language)
  _cuda_to_hip_enable_host_language()
  if(CudaToHip_PLATFORM STREQUAL "amd")
    if(NOT CMAKE_HIP_COMPILER_LOADED)
      _cuda_to_hip_prepare_hip()
      # CMake takes a `native` here for HIP's too, and then checks the compiler with no architecture.
      set(_cuda_to_hip_cuda_architectures "${CMAKE_CUDA_ARCHITECTURES}")
      if(_cuda_to_hip_cuda_architectures STREQUAL "native")
        set(CMAKE_CUDA_ARCHITECTURES "")
      endif()
      enable_language(HIP)
      if(_cuda_to_hip_cuda_architectures STREQUAL "native")
        set(CMAKE_CUDA_ARCHITECTURES native)
      endif()
    endif()
    _cuda_to_hip_schedule()
  elseif(NOT CMAKE_CUDA_COMPILER_LOADED)
    _cuda_to_hip_prepare_cuda()
    enable_language(CUDA)
  endif()
  _cuda_to_hip_find_toolkit()
endmacro()

# cuda_to_hip_enable(<target> [REWRITE] [RULES <file>...])
#
# Compiles a target's CUDA files as CUDA on NVIDIA, and as HIP with cuda_to_hip.h on AMD. REWRITE also takes what only
# nvcc accepts, and needs Python.
macro(cuda_to_hip_enable)
  cuda_to_hip_enable_language()
  _cuda_to_hip_request(${ARGV})
endmacro()

function(_cuda_to_hip_request)
  cmake_parse_arguments(PARSE_ARGV 1 arg REWRITE "" RULES)
  if(ARGC EQUAL 0 OR NOT TARGET "${ARGV0}")
    message(FATAL_ERROR
      "cuda_to_hip_enable: \"${ARGV0}\" is not a target. Call it after add_executable or add_library.")
  elseif(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "cuda_to_hip_enable: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  get_property(target TARGET "${ARGV0}" PROPERTY NAME)
  get_property(imported TARGET "${target}" PROPERTY IMPORTED)
  if(imported)
    message(FATAL_ERROR "cuda_to_hip_enable: \"${target}\" is imported. Enable the targets that link it.")
  endif()
  foreach(file IN LISTS arg_RULES)
    cmake_path(ABSOLUTE_PATH file NORMALIZE)
    set_property(TARGET "${target}" APPEND PROPERTY _CUDA_TO_HIP_RULES "${file}")
  endforeach()
  if(arg_REWRITE)
    set_property(TARGET "${target}" PROPERTY _CUDA_TO_HIP_REWRITE ON)
  endif()
  set_property(TARGET "${target}" PROPERTY _CUDA_TO_HIP_REQUESTED ON)
  get_property(type TARGET "${target}" PROPERTY TYPE)
  if(type STREQUAL "INTERFACE_LIBRARY")
    target_link_libraries("${target}" INTERFACE CudaToHip::CudaToHip)
    set_property(GLOBAL APPEND PROPERTY _CUDA_TO_HIP_INTERFACES "${target}")
  else()
    _cuda_to_hip_link_target("${target}")
  endif()
endfunction()

# Gives a target the headers, the runtime and the architectures.
function(_cuda_to_hip_link_target target)
  get_property(done TARGET "${target}" PROPERTY _CUDA_TO_HIP_LINKED)
  if(done)
    return()
  endif()
  set_property(TARGET "${target}" PROPERTY _CUDA_TO_HIP_LINKED ON)
  # target_link_libraries would forbid whichever of its two signatures the project uses itself.
  set_property(TARGET "${target}" APPEND PROPERTY LINK_LIBRARIES CudaToHip::CudaToHip)

  if(CudaToHip_PLATFORM STREQUAL "amd")
    set(language HIP)
    _cuda_to_hip_add_compiler_flags("${target}" "^[0-9]")
    get_property(type TARGET "${target}" PROPERTY TYPE)
    if(type MATCHES "^(STATIC|OBJECT)_LIBRARY$")
      set_property(TARGET "${target}" APPEND PROPERTY INTERFACE_LINK_LIBRARIES "$<LINK_ONLY:CudaToHip::CudaToHip>")
    endif()
  else()
    set(language CUDA)
    target_include_directories("${target}" SYSTEM PRIVATE
      "$<$<COMPILE_LANGUAGE:C,CXX>:${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES}>")
  endif()
  _cuda_to_hip_default_architectures("${target}" ${language})
endfunction()

# A target that was made before its language was enabled missed the default.
function(_cuda_to_hip_default_architectures target language)
  get_property(is_set TARGET "${target}" PROPERTY ${language}_ARCHITECTURES SET)
  if(NOT is_set)
    set_property(TARGET "${target}" PROPERTY ${language}_ARCHITECTURES "${CMAKE_${language}_ARCHITECTURES}")
  endif()
endfunction()

# Adds the lines of compiler.flags that match <pattern> and concern this clang. The project's own options come later.
function(_cuda_to_hip_add_compiler_flags target pattern)
  get_property(version GLOBAL PROPERTY _CUDA_TO_HIP_CLANG_VERSION)
  file(STRINGS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/compiler.flags" lines REGEX "${pattern}")
  foreach(line IN LISTS lines)
    string(REGEX MATCH "^([0-9]+) (.*)$" line "${line}")
    if(version VERSION_GREATER_EQUAL CMAKE_MATCH_1)
      target_compile_options("${target}" BEFORE PRIVATE "$<$<COMPILE_LANGUAGE:HIP>:SHELL:${CMAKE_MATCH_2}>")
    endif()
  endforeach()
endfunction()

# For plain HIP, which needs only the flags that are tied to a release of clang.
function(_cuda_to_hip_avoid_compiler_faults target)
  _cuda_to_hip_add_compiler_flags("${target}" "^[1-9]")
endfunction()

# For a target whose options are already HIP's: takes the sources that it has now, and translates nothing else.
function(_cuda_to_hip_enable_target target)
  _cuda_to_hip_link_target("${target}")
  if(CudaToHip_PLATFORM STREQUAL "amd")
    get_property(sources TARGET "${target}" PROPERTY SOURCES)
    _cuda_to_hip_convert_sources("${target}" "${sources}")
  endif()
endfunction()
