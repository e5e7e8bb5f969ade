aisle_library(scenes
  SOURCES *.cpp figures/*.cpp shift/*.cpp
  PUBLIC aisle_exhibits aisle_hud
  PRIVATE deps::imgui)
