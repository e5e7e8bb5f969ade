# Compiles each block of C++ on the library's pages as a newcomer would: pasted into an empty file.
# A block with a main is also run. INCLUDES lists the engines' folders, separated by commas, and
# blocks that include a header matching WITHOUT are skipped.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/scratch.cmake)

string(REPLACE "," ";" engine_flags "${INCLUDES}")
list(REMOVE_ITEM engine_flags /usr/include)  # Naming it would reorder the standard headers.
list(TRANSFORM engine_flags PREPEND -isystem)
set(compile ${COMPILER} -std=c++17 -Wall -Wextra -Werror -I${SOURCE_DIR}/src/origin/include
    ${engine_flags})

foreach(page library engines jolt frames servers stored-forms)
  file(READ ${SOURCE_DIR}/docs/${page}.md rest)
  set(blocks 0)
  while(rest MATCHES "```cpp\n(([^`]|`[^`])*)```(.*)")
    set(block "${CMAKE_MATCH_1}")
    set(rest "${CMAKE_MATCH_3}")
    math(EXPR blocks "${blocks} + 1")
    set(name ${page}_${blocks})
    file(WRITE ${work}/${name}.cpp "${block}")
    if(WITHOUT AND block MATCHES "#include <[^>]*(${WITHOUT})")
      message(STATUS "Skipped ${name}, whose engine is not installed")
    elseif(block MATCHES "int main")
      run(${compile} ${name}.cpp -o ${name})
      run(${work}/${name})
    else()
      run(${compile} -fsyntax-only ${name}.cpp)
    endif()
  endwhile()
  if(blocks EQUAL 0)
    message(FATAL_ERROR "Found no C++ in ${page}.md")
  endif()
endforeach()
file(REMOVE_RECURSE ${work})
