aisle_test(hud ONE_RUN
  SOURCES advice_text_test.cpp bug_demo_test.cpp controls_test.cpp director_test.cpp drawer_test.cpp
          figure_test.cpp first_minute_test.cpp format_test.cpp inspector_test.cpp lab_test.cpp
          layout_test.cpp scene_stack_test.cpp text_test.cpp tour_test.cpp
  LIBRARIES aisle_demo aisle_exhibits deps::imgui)
target_compile_definitions(hud_tests PRIVATE AISLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_executable(scenes_benchmark scenes_benchmark.cpp)
  target_link_libraries(scenes_benchmark PRIVATE aisle_demo benchmark::benchmark_main)
endif()
