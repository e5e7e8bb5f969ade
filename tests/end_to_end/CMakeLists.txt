# These drive the real program on X servers of their own.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

aisle_test(end_to_end
  SOURCES child.cpp x_server.cpp desktop_test.cpp flight.cpp flying_test.cpp saving_test.cpp
          scripted_test.cpp widget_finder.cpp
  LIBRARIES aisle_demo deps::imgui deps::json deps::stb)
target_compile_definitions(end_to_end_tests PRIVATE AISLE_PROGRAM="$<TARGET_FILE:warehouse>")
add_dependencies(end_to_end_tests warehouse)
