aisle_library(render
  SOURCES *.cpp gl/*.cpp bake/*.cpp draw/*.cpp
  PUBLIC aisle_sim deps::glad
  PRIVATE aisle_embedded deps::fmt)
