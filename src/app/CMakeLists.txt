aisle_library(app
  SOURCES command_line.cpp flag_values.cpp flags.cpp options.cpp platform.cpp saved_state.cpp
          state_format.cpp
  PUBLIC aisle_sim
  PRIVATE deps::cli11 deps::fmt deps::json)
target_compile_definitions(aisle_app PRIVATE AISLE_VERSION="${PROJECT_VERSION}")
# The macros of <windows.h> must not reach the other files of a unity build.
set_source_files_properties(platform.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

aisle_library(demo
  SOURCES demo.cpp input.cpp keepsakes.cpp keys.cpp output.cpp telemetry.cpp tour.cpp
  PUBLIC aisle_app aisle_frame aisle_net
  PRIVATE aisle_embedded aisle_exhibits deps::json)

add_executable(warehouse main.cpp)
target_link_libraries(warehouse PRIVATE aisle_demo aisle_lab)
set_target_properties(warehouse PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
