aisle_test(hud ONE_RUN
  SOURCES format_test.cpp layout_test.cpp text_test.cpp tour_test.cpp
  LIBRARIES aisle_demo aisle_exhibits aisle_embedded)
