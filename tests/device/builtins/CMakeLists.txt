add_device_suite(builtins SOURCES accuracy.cu effects.cu recorded.cu
  OPTIONS "-DRECORDING=\"${CMAKE_CURRENT_SOURCE_DIR}/recording.txt\"")
add_device_test(builtins NAME builtins_trap ARGS "[trap]")
