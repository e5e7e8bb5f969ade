aisle_library(sim SOURCES *.cpp PUBLIC aisle_world)
