if(NOT AISLE_WITH_ENET)
  aisle_test(net SOURCES no_network_test.cpp LIBRARIES aisle_net)
  return()
endif()

aisle_test(net
  SOURCES bad_input_test.cpp packet_test.cpp peers_test.cpp session_test.cpp track_test.cpp
  LIBRARIES aisle_peers deps::enet rapidcheck)

aisle_test(net_processes SOURCES two_processes_test.cpp LIBRARIES aisle_net deps::enet deps::json)
target_compile_definitions(net_processes_tests PRIVATE AISLE_WAREHOUSE="$<TARGET_FILE:warehouse>")
add_dependencies(net_processes_tests warehouse)
