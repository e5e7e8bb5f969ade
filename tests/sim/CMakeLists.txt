aisle_test(sim
  SOURCES camera_test.cpp exhibit_test.cpp mode_test.cpp rebaser_test.cpp reset_origin_test.cpp
          streamer_test.cpp
  LIBRARIES aisle_sim rapidcheck)

# It replaces operator new, so it is a program of its own.
aisle_test(sim_allocation SOURCES ../allocation_counter.cpp allocation_test.cpp LIBRARIES aisle_sim)
if(NOT AISLE_MINIMAL)
  target_link_libraries(sim_allocation_tests PRIVATE aisle_peers)
endif()
