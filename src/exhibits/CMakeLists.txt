aisle_library(exhibits SOURCES exhibits.cpp PUBLIC aisle_sim)

if(NOT AISLE_MINIMAL)
  add_subdirectory(peers)
  target_link_libraries(aisle_exhibits PRIVATE aisle_peers)
endif()
