aisle_library(app
  SOURCES command_line.cpp flag_values.cpp flags.cpp options.cpp platform.cpp saved_state.cpp
          state_format.cpp
  PUBLIC aisle_sim
  PRIVATE deps::cli11 deps::fmt deps::json)
target_compile_definitions(aisle_app PRIVATE AISLE_VERSION="${PROJECT_VERSION}")
# The macros of <windows.h> must not reach the other files of a unity build.
set_source_files_properties(platform.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
