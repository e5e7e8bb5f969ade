aisle_library(hud
  SOURCES *.cpp panels/*.cpp widgets/*.cpp
  PUBLIC aisle_meter aisle_platform deps::fmt
  PRIVATE aisle_embedded deps::imgui)
