# The tests and the benchmark of frames.hpp and globe.hpp.

aisle_test(frames
  SOURCES frame_origin_test.cpp globe_test.cpp handedness_test.cpp property_test.cpp
          snapshot_test.cpp tree_test.cpp ../../allocation_counter.cpp
  LIBRARIES floating_origin::floating_origin deps::glm)
if(NOT AISLE_MINIMAL)
  aisle_plain_dependency(geographiclib HEADER GeographicLib/Geocentric.hpp LIBRARIES GeographicLib)
  target_sources(frames_tests PRIVATE geographiclib_test.cpp)
  target_link_libraries(frames_tests PRIVATE deps::geographiclib)
endif()

origin_benchmark(frames SOURCES benchmark.cpp)
