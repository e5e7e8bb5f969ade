aisle_test(exhibits
  SOURCES effects_test.cpp floor_plan_test.cpp targets_test.cpp exhibit_set_test.cpp
  LIBRARIES aisle_exhibits)

if(AISLE_WITH_BULLET AND AISLE_WITH_RECAST AND AISLE_WITH_OPENAL)
  target_sources(exhibits_tests PRIVATE crates_test.cpp joints_test.cpp wipe_test.cpp robots_test.cpp sound_test.cpp)

  add_executable(exhibits_benchmark benchmark.cpp)
  target_include_directories(exhibits_benchmark PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(exhibits_benchmark PRIVATE aisle_exhibits benchmark::benchmark_main)
endif()
