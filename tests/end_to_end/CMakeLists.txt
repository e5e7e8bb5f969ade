# These drive the real program on X servers of their own.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

add_library(end_to_end_rig STATIC child.cpp flight.cpp widget_finder.cpp x_server.cpp)
target_include_directories(end_to_end_rig PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(end_to_end_rig PUBLIC aisle_demo GTest::gtest deps::json
                                     PRIVATE deps::stb)
target_compile_definitions(end_to_end_rig PUBLIC AISLE_PROGRAM="$<TARGET_FILE:warehouse>")
target_compile_options(end_to_end_rig PRIVATE $<$<CONFIG:Release>:-O1>)
add_dependencies(end_to_end_rig warehouse)

aisle_test(end_to_end
  SOURCES desktop_test.cpp flying_test.cpp hardship_test.cpp saving_test.cpp scripted_test.cpp
          measuring_test.cpp video_test.cpp
  LIBRARIES end_to_end_rig $<$<BOOL:${AISLE_WITH_ENET}>:deps::enet>)
