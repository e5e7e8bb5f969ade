aisle_library(frame
  SOURCES frame.cpp png.cpp window.cpp
  PUBLIC aisle_hud deps::glfw
  PRIVATE deps::stb)
