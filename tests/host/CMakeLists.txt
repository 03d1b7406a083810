# The host API: every name compiles as CUDA declares it, and every wrapper with behaviour runs.
enable_language(C)

add_cuda_test_program(host_runtime SOURCES graph_order.cu handles.cpp launches.cu per_thread_stream.cu runtime.cu
  OPTIONS -O1)
set_source_files_properties(per_thread_stream.cu PROPERTIES COMPILE_DEFINITIONS CUDA_API_PER_THREAD_DEFAULT_STREAM)
add_device_test(host_runtime)

add_library(host_plugin MODULE plugin.cpp)
_cuda_to_hip_enable_target(host_plugin)
add_cuda_test_program(host_state SOURCES captures.cu graph_memsets.cu limits.cu plugins.cpp printing.cu OPTIONS -O1)
set_source_files_properties(plugins.cpp PROPERTIES COMPILE_DEFINITIONS "TEST_PLUGIN=\"$<TARGET_FILE:host_plugin>\"")
target_link_libraries(host_state PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(host_state host_plugin)
add_device_test(host_state)

if(TEST_LANGUAGE STREQUAL "HIP")
  add_cuda_test_program(host_over_hip SOURCES api_level.cpp buffer_objects.cpp)
  add_device_test(host_over_hip)
endif()

add_cuda_test_program(host_driver SOURCES driver.cpp modules.cpp)
add_custom_target(every_name)
set(users_of_driver host_driver)
foreach(language IN ITEMS c cpp cu)
  add_cuda_test_program(every_name_${language} SOURCES every_name.${language} OWN_MAIN ARCHITECTURES gfx942)
  add_dependencies(every_name every_name_${language})
  list(APPEND users_of_driver every_name_${language})
endforeach()

if(TEST_LANGUAGE STREQUAL "CUDA")
  find_package(CUDAToolkit REQUIRED)
  target_link_libraries(host_plugin PRIVATE CUDA::cudart_static)
  foreach(program IN LISTS users_of_driver)
    target_link_libraries(${program} PRIVATE CUDA::cuda_driver CUDA::cudart_static CUDA::nvrtc)
    # Programs still call what CUDA has deprecated.
    target_compile_options(${program} PRIVATE -Wno-deprecated-declarations)
  endforeach()
endif()

# Without NVIDIA's driver the program cannot even start, and so cannot say that it is skipped.
if(TEST_LANGUAGE STREQUAL "CUDA" AND NOT EXISTS /dev/nvidiactl)
  add_skipped_test(host_driver "there is no NVIDIA driver")
else()
  add_device_test(host_driver PROPERTIES ENVIRONMENT CUDA_TO_HIP_SIM_DEVICES=2)
endif()
