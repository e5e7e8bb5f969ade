aisle_library(peers SOURCES companion.cpp drone.cpp peers.cpp track.cpp PUBLIC aisle_net)
