aisle_test(render ONE_RUN
  SOURCES aerial_photo_test.cpp auto_quality_test.cpp quality_control_test.cpp coverage_test.cpp endless_test.cpp horizon_test.cpp light_test.cpp
          mode_test.cpp occlusion_buffer_test.cpp render_test.cpp roof_test.cpp scale_grid_test.cpp scanner_test.cpp shift_test.cpp soft_layer_test.cpp submission_test.cpp sway_test.cpp
          ../meter/advisor_test.cpp ../meter/frame_rate_test.cpp ../meter/meter_test.cpp
          ../meter/loupe_test.cpp ../meter/machine_report_test.cpp ../meter/trials_test.cpp
  LIBRARIES aisle_tools aisle_scenes rapidcheck)

# scripts/compare-speed compiles this by itself. It is a target so that it is checked with the rest.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_library(frame_gauge OBJECT frame_gauge.cpp)
  target_link_libraries(frame_gauge PRIVATE aisle_options)
endif()
