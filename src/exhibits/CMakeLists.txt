aisle_library(exhibits SOURCES exhibits.cpp PUBLIC aisle_sim)
