find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_package(benchmark CONFIG REQUIRED)
include(GoogleTest)

# aisle_test(<name> SOURCES ... LIBRARIES ...) makes the GoogleTest program <name>_tests.
function(aisle_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}_tests ${arg_SOURCES})
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_tests PRIVATE aisle_options GTest::gtest_main ${arg_LIBRARIES})
  if(NOT MSVC)
    # Optimising test code any further takes longer than it saves.
    target_compile_options(${name}_tests PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST
                       PROPERTIES LABELS ${name} ENVIRONMENT RC_PARAMS=seed=42)
endfunction()
add_subdirectory(origin)
add_subdirectory(app)
add_subdirectory(world)
add_subdirectory(sim)
add_subdirectory(net)
add_subdirectory(exhibits)
