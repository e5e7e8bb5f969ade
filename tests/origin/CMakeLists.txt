aisle_test(origin
  SOURCES ../allocation_counter.cpp allocation_test.cpp audit_test.cpp origin_test.cpp
          policy_test.cpp property_test.cpp released/forms_test.cpp
          shift_event_test.cpp text_test.cpp vectors_test.cpp wire_test.cpp world_point_test.cpp
  LIBRARIES floating_origin::floating_origin deps::glm rapidcheck)

add_executable(origin_benchmark benchmark.cpp)
target_link_libraries(origin_benchmark PRIVATE
  aisle_options floating_origin::floating_origin benchmark::benchmark_main)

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
example(flight)
example(forgotten)
example(own_engine deps::glm)
example(save_and_send)

# outside_test(<name> <script> [-D...]) runs one of the scripts in outside/.
function(outside_test name script)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR} ${ARGN}
                                -P ${CMAKE_CURRENT_SOURCE_DIR}/outside/${script}.cmake)
  set_tests_properties(${name} PROPERTIES LABELS origin)
endfunction()

outside_test(Guide.ItsCodeIsTheCompiledExamples guide)
foreach(compiler g++ clang++)
  outside_test(Misuse.DoesNotCompile/${compiler} misuse -DCOMPILER=${compiler})
  foreach(way Copy AddSubdirectory FetchContent FindPackage)
    outside_test(Consumer.BuildsAndRunsBy${way}/${compiler} consumer
                 -DCOMPILER=${compiler} -DWAY=${way} -DGENERATOR=${CMAKE_GENERATOR})
  endforeach()
endforeach()
