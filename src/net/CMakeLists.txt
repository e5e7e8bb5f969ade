if(AISLE_MINIMAL)
  aisle_library(net SOURCES no_network.cpp PUBLIC aisle_sim)
else()
  include(${PROJECT_SOURCE_DIR}/third_party/enet.cmake)
  aisle_library(net
    SOURCES guest.cpp host.cpp link.cpp packet.cpp socket.cpp
    PUBLIC aisle_sim
    PRIVATE deps::enet deps::fmt Threads::Threads)
endif()
