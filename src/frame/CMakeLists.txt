aisle_library(frame SOURCES *.cpp PUBLIC aisle_hud aisle_platform PRIVATE deps::stb)
