aisle_library(meter SOURCES *.cpp PUBLIC aisle_render PRIVATE aisle_exhibits deps::fmt)
