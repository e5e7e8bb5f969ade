# The header-only library. It needs nothing but a C++17 compiler.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(floating_origin_version 1.3.0)  # As FLOATING_ORIGIN_VERSION in floating_origin.hpp.

add_library(floating_origin INTERFACE)
add_library(floating_origin::floating_origin ALIAS floating_origin)
target_compile_features(floating_origin INTERFACE cxx_std_17)
target_include_directories(floating_origin INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# A project that only builds against the library does not want these headers in its own install.
option(FLOATING_ORIGIN_INSTALL "Install the library's headers and CMake package"
       ${PROJECT_IS_TOP_LEVEL})
if(FLOATING_ORIGIN_INSTALL)
  set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/floating_origin)
  set(version_file ${CMAKE_CURRENT_BINARY_DIR}/floating_origin-config-version.cmake)
  write_basic_package_version_file(${version_file} VERSION ${floating_origin_version}
                                   COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
  install(TARGETS floating_origin EXPORT floating_origin)
  install(EXPORT floating_origin NAMESPACE floating_origin:: FILE floating_origin-config.cmake
          DESTINATION ${package_dir} COMPONENT floating_origin)
  install(FILES ${version_file} DESTINATION ${package_dir} COMPONENT floating_origin)
  install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} COMPONENT floating_origin)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE
          DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/floating_origin COMPONENT floating_origin)
endif()
