# What `cmake --install` and `cpack` ship beside the library. The executable embeds its assets.

include(GNUInstallDirs)

if(WIN32)
  set(doc_dir .)
  include(windows.cmake)
else()
  set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/endless-aisle)
  # An executable built against conda-forge's libraries must still find them once installed.
  set_target_properties(warehouse PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS warehouse)
endif()
if(UNIX AND NOT APPLE)
  install(FILES endless-aisle.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES endless-aisle.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        DESTINATION ${doc_dir})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_dir})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_dir}
        RENAME $<IF:$<BOOL:${WIN32}>,LICENSE.txt,copyright>)
include(licences.cmake)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME endless-aisle)
set(CPACK_PACKAGE_VENDOR "The Endless Aisle authors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION
    "Fly to 1e20 m, switch rebasing off, and measure what 32-bit floats do.\n\
Includes the header-only C++ library floating_origin.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_FILE_NAME
    endless-aisle-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW opens OpenGL at run time, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_PACKAGE_FILE_NAME endless-aisle-${PROJECT_VERSION}-windows)
elseif(NOT EXISTS /etc/debian_version)
  set(CPACK_GENERATOR TGZ)
endif()
include(CPack)
