aisle_library(world
  SOURCES building.cpp catalogue.cpp dice.cpp district.cpp furniture.cpp layout.cpp loads.cpp
          racking.cpp
  PUBLIC floating_origin::floating_origin deps::glm
  PRIVATE deps::xxhash)
