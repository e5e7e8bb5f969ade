aisle_library(tools SOURCES *.cpp PUBLIC aisle_frame PRIVATE aisle_exhibits deps::json)
