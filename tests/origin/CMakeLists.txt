set(sources audit_test.cpp cells_test.cpp moving_origin_test.cpp origin_test.cpp policy_test.cpp
    region_bodies_test.cpp region_property_test.cpp regions_test.cpp released/forms_test.cpp result_test.cpp
    shift_event_test.cpp text_test.cpp vectors_test.cpp wire_test.cpp world_point_test.cpp)
aisle_test(origin
  SOURCES ${sources} ../allocation_counter.cpp allocation_test.cpp follower_test.cpp property_test.cpp
  LIBRARIES floating_origin::floating_origin deps::glm rapidcheck)

# origin_benchmark(<name> SOURCES ... [LIBRARIES ...]) makes <name>_benchmark.
function(origin_benchmark name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}_benchmark ${arg_SOURCES})
  target_include_directories(${name}_benchmark PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_benchmark PRIVATE
    aisle_options floating_origin::floating_origin benchmark::benchmark_main ${arg_LIBRARIES})
endfunction()

origin_benchmark(origin SOURCES benchmark.cpp regions_benchmark.cpp)
find_package(Jolt CONFIG QUIET)
add_subdirectory(adapters)
add_subdirectory(frames)

# program_test(<test> <source> [libraries]) builds a program as an engine would build it. It exits 0
# only if its result is right.
function(program_test name source)
  string(REPLACE "." "_" target ${name})
  string(TOLOWER ${target} target)
  add_executable(${target} ${source})
  set_target_properties(${target} PROPERTIES CXX_STANDARD 17)
  target_link_libraries(${target} PRIVATE aisle_options floating_origin::floating_origin ${ARGN})
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti -pedantic-errors)
  endif()
  add_test(NAME ${name} COMMAND ${target})
  set_tests_properties(${name} PROPERTIES LABELS origin)
endfunction()

function(example name)
  program_test(Example.${name} ${PROJECT_SOURCE_DIR}/examples/${name}.cpp ${ARGN})
endfunction()

program_test(Released.program released/program.cpp)
example(chunks)
example(flight)
example(own_engine deps::glm)
if(TARGET deps::bullet)
  example(bullet_shift deps::bullet)
  example(fast_ship deps::bullet)
  example(launch deps::bullet)
  example(planet deps::bullet)
  example(server deps::bullet)
  example(station deps::bullet)
endif()
if(NOT AISLE_MINIMAL)
  aisle_plain_dependency(box2d HEADER box2d/box2d.h LIBRARIES box2d)
  example(box2d deps::box2d)
endif()

# outside_test(<name> <script> [-D...]) runs one of the scripts in outside/. They start compilers,
# so they run last: ctest takes the highest COST first.
function(outside_test name script)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR} ${ARGN}
                                -P ${CMAKE_CURRENT_SOURCE_DIR}/outside/${script}.cmake)
  set_tests_properties(${name} PROPERTIES LABELS origin COST -1)
endfunction()

# guide_needs(<word in its headers> <target>) lets the guide's code use an engine, if it is here.
macro(guide_needs word target)
  if(TARGET ${target})
    list(APPEND guide_includes
      "$<JOIN:$<TARGET_PROPERTY:${target},INTERFACE_INCLUDE_DIRECTORIES>,$<COMMA>>")
  else()
    list(APPEND guide_lacks ${word})
  endif()
endmacro()
guide_needs(bullet deps::bullet)
guide_needs(box2d deps::box2d)
guide_needs(jolt Jolt::Jolt)
list(JOIN guide_includes "," guide_includes)
list(JOIN guide_lacks "|" guide_lacks)
outside_test(Guide.ItsCodeCompilesAsPasted guide -DCOMPILER=${CMAKE_CXX_COMPILER}
             -DINCLUDES=${guide_includes} -DWITHOUT=${guide_lacks})
if(TARGET deps::bullet)
  outside_test(Bullet.RefusesOldVersionsAndComesInParts bullet -DCOMPILER=${CMAKE_CXX_COMPILER}
               -DINCLUDES=${guide_includes})
endif()
outside_test(Headers.AreAsciiAndAvoidCommonMacros headers -DCOMPILER=${CMAKE_CXX_COMPILER})
outside_test(Unity.PassesItsTestsUnderMono unity)
outside_test(Jolt.RefusesOtherVersionsAndComesInParts jolt -DCOMPILER=${CMAKE_CXX_COMPILER})
foreach(compiler g++ clang++)
  outside_test(Misuse.DoesNotCompile/${compiler} misuse -DCOMPILER=${compiler})
  outside_test(Diagnostics.SayWhatToWrite/${compiler} diagnostics -DCOMPILER=${compiler})
  outside_test(Results.AreTheSameBitsWithAnyInstructions/${compiler} reproducible
               -DCOMPILER=${compiler})
  string(REPLACE ";" "," names "${sources};frames/tree_test.cpp")
  outside_test(FastMath.PassesTheTests/${compiler} fast_math -DCOMPILER=${compiler} -DTESTS=${names})
  foreach(way Copy AddSubdirectory FetchContent FindPackage)
    outside_test(Consumer.BuildsAndRunsBy${way}/${compiler} consumer
                 -DCOMPILER=${compiler} -DWAY=${way} -DGENERATOR=${CMAKE_GENERATOR})
  endforeach()
endforeach()
