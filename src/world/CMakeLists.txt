aisle_library(world
  SOURCES *.cpp
  PUBLIC floating_origin::floating_origin deps::glm
  PRIVATE deps::xxhash)
