# Checks that every header of the library is ASCII, and uses no name from macros.hpp. It only
# preprocesses, so it covers the adapters without their engines, and both sides of every #if.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/scratch.cmake)

# Sets `clashes` to the macros that would expand in some code.
function(find_clashes code)
  string(REGEX REPLACE "\n *# *(include|pragma|error|undef)[^\n]*" "\n" code "${code}")
  string(REGEX REPLACE "\n *#|__has_include" "\n" code "${code}")
  file(WRITE ${work}/code.cpp "${undefine}\n${code}")
  run(${COMPILER} -std=c++17 -w -E -P -include ${CMAKE_CURRENT_LIST_DIR}/macros.hpp code.cpp -o out)
  file(READ ${work}/out expanded)
  string(REGEX MATCHALL "@clash\\([A-Za-z]+\\)" found "${expanded}")
  set(clashes "${found}" PARENT_SCOPE)
endfunction()

find_clashes("\n#if 0\nint slots = std::max(1, 2);  // near\n#endif\n")
if(NOT clashes STREQUAL "@clash(slots);@clash(max)")
  message(FATAL_ERROR "The search must find two clashes in its sample, and found '${clashes}'")
endif()

file(GLOB_RECURSE headers ${SOURCE_DIR}/src/origin/include/*)
if(NOT headers)
  message(FATAL_ERROR "Found no headers")
endif()
foreach(header IN LISTS headers)
  file(READ ${header} code)
  if(code MATCHES "[^\r\n -~]")
    message(SEND_ERROR "${header} is not ASCII, so MSVC warns of it in some locales")
  endif()
  # Jolt's own headers use some of the names, so its adapter puts those macros aside.
  set(undefine "")
  if(header MATCHES "floating_origin/(detail/)?jolt[./]")
    file(STRINGS ${SOURCE_DIR}/src/origin/include/floating_origin/detail/jolt/begin.hpp undefine
         REGEX "^#undef")
    list(JOIN undefine "\n" undefine)
  endif()
  find_clashes("${code}")
  if(clashes)
    message(SEND_ERROR "${header} uses the names of common macros: ${clashes}")
  endif()
endforeach()
file(REMOVE_RECURSE ${work})
