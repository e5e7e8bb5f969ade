aisle_library(cli SOURCES cli/*.cpp PUBLIC aisle_scenes)
target_compile_definitions(aisle_cli PRIVATE AISLE_VERSION="${PROJECT_VERSION}")

aisle_library(state SOURCES state/*.cpp PUBLIC aisle_cli aisle_platform PRIVATE deps::fmt deps::json)

aisle_library(demo
  SOURCES demo.cpp director.cpp input.cpp recorder.cpp start.cpp
          telemetry.cpp video.cpp
  PUBLIC aisle_state aisle_frame aisle_net
  PRIVATE aisle_embedded aisle_exhibits deps::json)

add_executable(warehouse main.cpp)
target_link_libraries(warehouse PRIVATE aisle_demo aisle_tools)
set_target_properties(warehouse PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
