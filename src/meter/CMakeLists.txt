aisle_library(meter SOURCES *.cpp PUBLIC aisle_render)
