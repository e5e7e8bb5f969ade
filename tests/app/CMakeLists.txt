aisle_test(app
  SOURCES coordinates_test.cpp options_test.cpp platform_test.cpp saved_state_test.cpp
  LIBRARIES aisle_state deps::json)
target_compile_definitions(app_tests PRIVATE AISLE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
