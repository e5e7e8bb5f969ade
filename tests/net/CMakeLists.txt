if(AISLE_MINIMAL)
  aisle_test(net SOURCES no_network_test.cpp LIBRARIES aisle_net)
  return()
endif()

aisle_test(net
  SOURCES bad_input_test.cpp packet_test.cpp peers_test.cpp session_test.cpp track_test.cpp
  LIBRARIES aisle_peers deps::enet rapidcheck)
