cmake_minimum_required(VERSION 3.22)
project(endless_aisle VERSION 1.2.0 LANGUAGES CXX
        DESCRIPTION "The floating-origin technique in an infinite warehouse")

# Pulled into another project, this is the header-only library and nothing else.
option(AISLE_DEMO "Build the demo as well as the library" ${PROJECT_IS_TOP_LEVEL})
add_subdirectory(src/origin)
if(NOT AISLE_DEMO)
  return()
endif()

include(CMakeDependentOption)
option(AISLE_MINIMAL "Leave out Bullet, Recast, OpenAL and ENet, and their exhibits" OFF)
cmake_dependent_option(AISLE_WITH_BULLET "Physics, with Bullet" ON "NOT AISLE_MINIMAL" OFF)
cmake_dependent_option(AISLE_WITH_RECAST "Robots, with Recast" ON "NOT AISLE_MINIMAL" OFF)
cmake_dependent_option(AISLE_WITH_OPENAL "Sound, with OpenAL" ON "NOT AISLE_MINIMAL" OFF)
cmake_dependent_option(AISLE_WITH_ENET "Other players, with ENet" ON "NOT AISLE_MINIMAL" OFF)
option(AISLE_TESTS "Build the tests and micro-benchmarks" OFF)
option(AISLE_QUICK_EDITS "Make the HUD and the app quick to compile again" OFF)
option(AISLE_STRICT "Treat compiler warnings as errors" OFF)

include(cmake/targets.cmake)
include(third_party/dependencies.cmake)

# Each folder depends only on those before it.
add_subdirectory(src/world)
add_subdirectory(src/sim)
add_subdirectory(src/net)
add_subdirectory(src/exhibits)
add_subdirectory(src/embedded)
add_subdirectory(src/render)
add_subdirectory(src/meter)
add_subdirectory(src/platform)
add_subdirectory(src/hud)
add_subdirectory(src/scenes)
add_subdirectory(src/frame)
add_subdirectory(src/tools)
add_subdirectory(src/app)
if(AISLE_QUICK_EDITS AND NOT MSVC)
  include(cmake/quick_edits.cmake)
endif()

add_subdirectory(packaging)

if(AISLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
