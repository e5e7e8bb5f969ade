aisle_library(cli SOURCES cli/*.cpp PUBLIC aisle_scenes)

# The advice links to the manual. A web page knows its own site. A desktop program links to the site
# named here, and otherwise to docs/ in the sources that it was built from.
set(AISLE_SITE "$ENV{AISLE_SITE}" CACHE STRING "The URL at which build-web is hosted")
if(AISLE_SITE OR EMSCRIPTEN)
  string(REGEX REPLACE "/$" "" project_url "${AISLE_SITE}")
else()
  string(REGEX REPLACE "^/" "" project_url "${PROJECT_SOURCE_DIR}")
  string(REPLACE " " "%20" project_url "file:///${project_url}")
endif()
target_compile_definitions(aisle_cli PRIVATE
  AISLE_VERSION="${PROJECT_VERSION}" AISLE_PROJECT_URL="${project_url}/")

aisle_library(state SOURCES state/*.cpp PUBLIC aisle_cli aisle_platform PRIVATE deps::fmt deps::json)

aisle_library(demo
  SOURCES demo.cpp director.cpp input.cpp recorder.cpp start.cpp
          telemetry.cpp video.cpp
  PUBLIC aisle_state aisle_frame aisle_net
  PRIVATE aisle_embedded aisle_exhibits deps::json)

add_executable(warehouse main.cpp)
target_link_libraries(warehouse PRIVATE aisle_demo aisle_tools)
set_target_properties(warehouse PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
