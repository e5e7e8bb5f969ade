# On Windows the program stands at the top of a folder, with all that it needs beside it.

enable_language(RC)
add_library(warehouse_resources OBJECT warehouse.rc)
target_include_directories(warehouse_resources PRIVATE .)
target_sources(warehouse PRIVATE $<TARGET_OBJECTS:warehouse_resources>)

# A windowed program, for which a double click opens no console.
set_target_properties(warehouse PROPERTIES WIN32_EXECUTABLE ON)
if(MSVC)
  target_link_options(warehouse PRIVATE /ENTRY:mainCRTStartup)
  set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
  include(InstallRequiredSystemLibraries)
endif()

if(CMAKE_CROSSCOMPILING)
  install(TARGETS warehouse RUNTIME DESTINATION .)  # It is linked statically.
else()
  # Read from the executable itself: TARGET_RUNTIME_DLLS misses whatever find_library found.
  list(TRANSFORM CMAKE_PREFIX_PATH APPEND /bin OUTPUT_VARIABLE dll_folders)
  install(TARGETS warehouse
          RUNTIME_DEPENDENCIES DIRECTORIES ${PROJECT_BINARY_DIR} ${dll_folders}
            PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-"
            POST_EXCLUDE_REGEXES "[/\\\\][Ss]ystem32[/\\\\]"
          RUNTIME DESTINATION .)
endif()
