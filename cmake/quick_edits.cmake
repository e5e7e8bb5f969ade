# Makes the interface's code quick to compile again: it shares precompiled headers, is joined in small
# batches, and is only lightly optimised. It takes a small part of a frame, so that costs little.

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/common_headers.cpp CONTENT "")
add_library(common_headers OBJECT ${PROJECT_BINARY_DIR}/common_headers.cpp)
target_link_libraries(common_headers PRIVATE aisle_options deps::fmt deps::glm)
target_precompile_headers(common_headers PRIVATE
  <algorithm> <chrono> <cmath> <filesystem> <functional> <map> <memory> <optional> <span> <string>
  <unordered_map> <variant> <vector> <fmt/format.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp>
  <glm/gtc/type_precision.hpp>)

set(interface aisle_net aisle_platform aisle_hud aisle_scenes aisle_frame aisle_cli
              aisle_state aisle_demo warehouse)
foreach(target ${interface})
  target_precompile_headers(${target} REUSE_FROM common_headers)
endforeach()
set_property(TARGET common_headers ${interface} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
set_property(TARGET aisle_hud PROPERTY UNITY_BUILD_BATCH_SIZE 13)
set_property(TARGET aisle_demo PROPERTY UNITY_BUILD_BATCH_SIZE 5)
