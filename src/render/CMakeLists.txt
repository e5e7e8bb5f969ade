aisle_library(render
  SOURCES *.cpp gl/*.cpp bake/*.cpp draw/*.cpp
  PUBLIC aisle_sim deps::glad
  PRIVATE aisle_embedded deps::fmt)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(aisle_render PRIVATE Threads::Threads)
endif()
