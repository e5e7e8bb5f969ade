aisle_library(exhibits SOURCES exhibits.cpp common/floor_plan.cpp PUBLIC aisle_sim)

# aisle_exhibit(<folder> [<libraries>]) adds that folder's sources.
function(aisle_exhibit folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(aisle_exhibits PRIVATE ${sources})
  target_link_libraries(aisle_exhibits PUBLIC ${ARGN})
endfunction()

aisle_exhibit(sparks)
aisle_exhibit(trails)
aisle_exhibit(targets)

if(NOT AISLE_MINIMAL)
  include(${PROJECT_SOURCE_DIR}/third_party/exhibit_dependencies.cmake)
  aisle_exhibit(crates deps::bullet)
  aisle_exhibit(robots deps::recast)
  aisle_exhibit(sound deps::openal)
  add_subdirectory(peers)
  target_link_libraries(aisle_exhibits PRIVATE aisle_peers)
endif()
