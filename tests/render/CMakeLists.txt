aisle_test(render ONE_RUN
  SOURCES coverage_test.cpp horizon_test.cpp ../meter/meter_test.cpp mode_test.cpp shift_test.cpp render_test.cpp
  LIBRARIES aisle_frame aisle_exhibits rapidcheck)
