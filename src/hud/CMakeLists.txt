aisle_library(hud
  SOURCES *.cpp docks/*.cpp panels/*.cpp widgets/*.cpp
  PUBLIC aisle_embedded aisle_meter aisle_platform deps::fmt
  PRIVATE deps::imgui)
