# Checks what COMPILER says about diagnostics.cpp, and that it takes the headers after <windows.h>.
cmake_minimum_required(VERSION 3.22)

# An installed library is a system header, where a compiler keeps warnings to itself.
set(compile ${COMPILER} -std=c++17 -fsyntax-only -isystem ${SOURCE_DIR}/src/origin/include)
execute_process(COMMAND ${compile} ${CMAKE_CURRENT_LIST_DIR}/windows_macros.cpp
                COMMAND_ERROR_IS_FATAL ANY)

set(file ${CMAKE_CURRENT_LIST_DIR}/diagnostics.cpp)
execute_process(COMMAND ${compile} ${file} ERROR_VARIABLE output)
string(REGEX REPLACE "[][;]" "" output "${output}")
file(READ ${file} source)
foreach(kind warning error)
  string(REGEX MATCHALL "// ${kind}: [^\n]*" expected "${source}")
  string(REGEX MATCHALL ":[0-9]+: ${kind}: [^\n]*" said "${output}")
  if(kind STREQUAL "warning")  # clang++ gives one for a template and again for its instance.
    list(FILTER said EXCLUDE REGEX "'(apply|WorldPoint)<")
  endif()
  if(NOT expected)
    message(FATAL_ERROR "Found no ${kind} to expect in ${file}")
  endif()
  foreach(words message IN ZIP_LISTS expected said)
    string(REPLACE "// ${kind}: " "" words "${words}")
    if(NOT words OR NOT message MATCHES "${words}")
      message(FATAL_ERROR "Expected the ${kind} '${words}' and got '${message}' in:\n${output}")
    endif()
  endforeach()
endforeach()
