aisle_test(origin
  SOURCES ../allocation_counter.cpp allocation_test.cpp audit_test.cpp origin_test.cpp
          policy_test.cpp property_test.cpp
          shift_event_test.cpp text_test.cpp vectors_test.cpp wire_test.cpp world_point_test.cpp
  LIBRARIES floating_origin::floating_origin deps::glm rapidcheck)

add_executable(origin_benchmark benchmark.cpp)
target_link_libraries(origin_benchmark PRIVATE
  aisle_options floating_origin::floating_origin benchmark::benchmark_main)

# The examples, built as an engine would build them. Each exits 0 only if its result is right.
foreach(example flight forgotten own_engine save_and_send)
  add_executable(example_${example} ${PROJECT_SOURCE_DIR}/examples/${example}.cpp)
  set_target_properties(example_${example} PROPERTIES CXX_STANDARD 17)
  target_link_libraries(example_${example} PRIVATE aisle_options floating_origin::floating_origin)
  if(NOT MSVC)
    target_compile_options(example_${example} PRIVATE -fno-exceptions -fno-rtti -pedantic-errors)
  endif()
  add_test(NAME Example.${example} COMMAND example_${example})
  set_tests_properties(Example.${example} PROPERTIES LABELS origin)
endforeach()
target_link_libraries(example_own_engine PRIVATE deps::glm)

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
