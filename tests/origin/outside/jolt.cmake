# Checks what COMPILER makes of the Jolt adapter's headers. A stand-in for Jolt.h gives the version,
# so this needs no Jolt.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/scratch.cmake)

set(headers ${SOURCE_DIR}/src/origin/include/floating_origin)
set(compile ${COMPILER} -std=c++17 -I${work} -xc++)
file(WRITE ${work}/Jolt/Jolt.h "")

function(expect_one_error words)
  execute_process(COMMAND ${compile} -fsyntax-only ${ARGN} ${headers}/jolt.hpp ERROR_VARIABLE output)
  string(REGEX MATCHALL "error: " errors "${output}")
  if(NOT errors STREQUAL "error: " OR NOT output MATCHES "${words}")
    message(SEND_ERROR "With ${ARGN}, expected only the error '${words}' in:\n${output}")
  endif()
endfunction()

expect_one_error("Jolt 5.0 to 5.5" -DJPH_VERSION_MAJOR=4 -DJPH_VERSION_MINOR=0)
expect_one_error("Jolt 5.0 to 5.5" -DJPH_VERSION_MAJOR=5 -DJPH_VERSION_MINOR=6)
expect_one_error("float build" -DJPH_VERSION_MAJOR=5 -DJPH_VERSION_MINOR=5 -DJPH_DOUBLE_PRECISION)

# Someone who only shifts positions compiles nothing that moves or turns.
execute_process(COMMAND ${compile} -MM -MG -DJPH_VERSION_MAJOR=5 -DJPH_VERSION_MINOR=5
                        ${headers}/jolt/shift.hpp
                OUTPUT_VARIABLE included COMMAND_ERROR_IS_FATAL ANY)
if(NOT included MATCHES "positions.hpp"
   OR included MATCHES "/(frames|follower|moving_origin|turns|joints|velocities)[a-z_/]*.hpp")
  message(SEND_ERROR "jolt/shift.hpp must include only what positions need:\n${included}")
endif()
file(REMOVE_RECURSE ${work})
