# Installs the simulator. Its stand-in for the HSA runtime stays out of lib/, where every HIP program would load it.
include(GNUInstallDirs)

set(simulator_dir "${CMAKE_INSTALL_LIBEXECDIR}/cuda-to-hip")
set_target_properties(cuda-to-hip-sim simulator_hsa PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS cuda-to-hip-sim RUNTIME DESTINATION "${simulator_dir}" COMPONENT simulator)
install(TARGETS simulator_hsa LIBRARY DESTINATION "${simulator_dir}/lib" COMPONENT simulator NAMELINK_SKIP)

file(RELATIVE_PATH launcher "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBEXECDIR}/cuda-to-hip/cuda-to-hip-sim")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/installed")
file(CREATE_LINK "${launcher}" "${PROJECT_BINARY_DIR}/installed/cuda-to-hip-sim" SYMBOLIC)
install(FILES "${PROJECT_BINARY_DIR}/installed/cuda-to-hip-sim" DESTINATION "${CMAKE_INSTALL_BINDIR}" COMPONENT simulator)
