# Installs the headers, the CMake and pkg-config packages and the tools.
# Nothing in them depends on the machine that installs them.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/CudaToHip")
set(include_dir "${CMAKE_INSTALL_INCLUDEDIR}")
# A folder of their own keeps the shadow headers off NVIDIA's include path.
set(shims_dir "${CMAKE_INSTALL_INCLUDEDIR}/cuda_to_hip/shims")
set(data_dir "${CMAKE_INSTALL_DATADIR}/cuda-to-hip")
set(tools_dir "${data_dir}/tools")
set(pkgconfig_dir "${CMAKE_INSTALL_DATADIR}/pkgconfig")

configure_package_config_file(cmake/CudaToHipConfig.cmake.in CudaToHipConfig.cmake
  INSTALL_DESTINATION "${package_dir}" PATH_VARS include_dir shims_dir tools_dir NO_CHECK_REQUIRED_COMPONENTS_MACRO)
# Every release keeps working with programs written for an earlier one.
write_basic_package_version_file(CudaToHipConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

install(DIRECTORY include/ DESTINATION "${include_dir}")
install(DIRECTORY shims/ DESTINATION "${shims_dir}")
install(DIRECTORY cmake/package/ DESTINATION "${package_dir}")
install(FILES "${PROJECT_BINARY_DIR}/CudaToHipConfig.cmake" "${PROJECT_BINARY_DIR}/CudaToHipConfigVersion.cmake"
  DESTINATION "${package_dir}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/cuda-to-hip")

# Installed files find each other by relative paths, so that the whole can be moved.
file(RELATIVE_PATH tools_from_bin "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/cuda-to-hip/tools")
file(RELATIVE_PATH prefix_from_pc "${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig" "${CMAKE_INSTALL_FULL_DATADIR}/..")
file(RELATIVE_PATH include_from_prefix "${CMAKE_INSTALL_FULL_DATADIR}/.." "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
file(RELATIVE_PATH bin_from_prefix "${CMAKE_INSTALL_FULL_DATADIR}/.." "${CMAKE_INSTALL_FULL_BINDIR}")
string(REGEX REPLACE "/$" "" prefix_from_pc "${prefix_from_pc}")

foreach(tool IN ITEMS cuda-to-hip-rules cuda-to-hip-rewrite cuda-to-hip-toolkit)
  configure_file(cmake/tool.in installed/${tool} @ONLY)
  install(PROGRAMS "${PROJECT_BINARY_DIR}/installed/${tool}" DESTINATION "${CMAKE_INSTALL_BINDIR}")
  install(PROGRAMS tools/${tool} DESTINATION "${tools_dir}")
endforeach()
install(DIRECTORY tools/migration_rules tools/name_table tools/nvcc_stand_in tools/source_rewriter tools/toolkit_maker
  tools/ptx_rewriter DESTINATION "${tools_dir}" PATTERN __pycache__ EXCLUDE)
install(DIRECTORY tables/names DESTINATION "${data_dir}/tables")
install(FILES tables/nvcc_flags.tsv tables/host_flags.tsv DESTINATION "${data_dir}/tables")

# pkg-config cannot ask which clang it serves, so it gives the flags of all. An older one prints a note and goes on.
file(STRINGS cmake/package/compiler.flags compiler_flags REGEX "^[0-9]")
list(TRANSFORM compiler_flags REPLACE "^[0-9]+ " "")
set(link_flags "${compiler_flags}")
list(FILTER link_flags INCLUDE REGEX -Xoffload-linker)
list(JOIN compiler_flags " " compiler_flags)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cmake/package/compiler.flags)
configure_file(cmake/cuda-to-hip.pc.in installed/cuda-to-hip.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/installed/cuda-to-hip.pc" DESTINATION "${pkgconfig_dir}")

file(READ cuda_to_hip.cfg configuration)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cuda_to_hip.cfg)
string(REPLACE "<CFGDIR>/include" "<CFGDIR>/../../${include_from_prefix}" configuration "${configuration}")
string(REPLACE "<CFGDIR>/shims" "<CFGDIR>/../../${include_from_prefix}/cuda_to_hip/shims" configuration
  "${configuration}")
file(WRITE "${PROJECT_BINARY_DIR}/installed/cuda_to_hip.cfg" "${configuration}")
install(FILES "${PROJECT_BINARY_DIR}/installed/cuda_to_hip.cfg" cuda_to_hip_fast_math.cfg DESTINATION "${data_dir}")

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_PACKAGE_NAME cuda-to-hip)
  set(CPACK_PACKAGE_FILE_NAME "cuda-to-hip-${PROJECT_VERSION}")
  set(CPACK_PACKAGE_VENDOR CudaToHip)
  set(CPACK_PACKAGE_CONTACT "The CudaToHip project" CACHE STRING "The maintainer that the .deb names")
  set(CPACK_PACKAGE_DESCRIPTION "Headers, a CMake package and a pkg-config file that give CUDA's names to ROCm.")
  set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE all)
  set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake (>= 3.21), hipcc, python3-yaml")
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "/build/" /__pycache__/)
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
