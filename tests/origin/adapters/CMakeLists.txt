# The adapters' tests and benchmarks, each with its own engine.

# adapter(<engine> <libraries>) makes <engine>_tests and <engine>_benchmark.
function(adapter engine)
  aisle_test(${engine} SOURCES ${engine}_test.cpp LIBRARIES floating_origin::floating_origin ${ARGN})
  origin_benchmark(${engine} SOURCES ${engine}_benchmark.cpp LIBRARIES ${ARGN})
endfunction()

if(TARGET deps::bullet)
  adapter(bullet deps::bullet)
  set(promise bullet_kinds.cpp bullet_promise_test.cpp)
  target_sources(bullet_tests PRIVATE ${promise} bullet_assembly_test.cpp bullet_follower_test.cpp)
  if(NOT MSVC)
    # Without RTTI the adapter recognises Bullet's classes in another way.
    aisle_test(bullet_without_rtti ONE_RUN SOURCES bullet_test.cpp ${promise}
      LIBRARIES floating_origin::floating_origin deps::bullet)
    # These spend their time in Bullet's own libraries, so optimising them saves nothing.
    target_compile_options(bullet_tests PRIVATE -O0)
    target_compile_options(bullet_without_rtti_tests PRIVATE -fno-rtti -O0)
  endif()
endif()

if(Jolt_FOUND)
  # Jolt's package picks its definitions by our build type, but they must match the library's own.
  get_target_property(built_as Jolt::Jolt IMPORTED_CONFIGURATIONS)
  if(built_as STREQUAL "DISTRIBUTION")
    get_target_property(definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
    string(REGEX REPLACE "\\$<\\$<CONFIG:[^>]*>[^>]*>;" "" definitions "${definitions}")
    set_property(TARGET Jolt::Jolt PROPERTY INTERFACE_COMPILE_DEFINITIONS ${definitions} NDEBUG)
  endif()
  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=.*undefined")
    # Jolt is built without RTTI, which this one check needs.
    set_property(TARGET Jolt::Jolt APPEND PROPERTY INTERFACE_COMPILE_OPTIONS -fno-sanitize=vptr)
  endif()
  adapter(jolt Jolt::Jolt)
  target_sources(jolt_tests PRIVATE jolt_assembly_test.cpp jolt_follower_test.cpp jolt_parts.cpp)
else()
  add_test(NAME Jolt.IsNotInstalled COMMAND ${CMAKE_COMMAND} -E false)
  set_tests_properties(Jolt.IsNotInstalled PROPERTIES LABELS jolt SKIP_RETURN_CODE 1)
endif()
