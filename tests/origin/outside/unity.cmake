# Checks that the Unity package is whole. Then it compiles the package and the manual's C# against
# the stand-in, as C# 6, and runs the tests with and without the packages that it can work with.
# With -DCOST=ON it also times a shift.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/scratch.cmake)
get_filename_component(SOURCE_DIR ${SOURCE_DIR} ABSOLUTE)
set(package ${SOURCE_DIR}/examples/unity)

# Unity ignores whatever has no .meta file in a package that comes from git.
file(GLOB_RECURSE assets LIST_DIRECTORIES true ${package}/*)
list(TRANSFORM assets REPLACE "\\.meta$" "")
list(REMOVE_DUPLICATES assets)
foreach(asset IN LISTS assets)
  if(NOT EXISTS ${asset} OR NOT EXISTS ${asset}.meta)
    message(FATAL_ERROR "${asset} and its .meta file must both exist")
  endif()
  file(STRINGS ${asset}.meta guid REGEX "^guid: [0-9a-f]+$" LENGTH_MINIMUM 38 LENGTH_MAXIMUM 38)
  if(NOT guid OR guid IN_LIST guids)
    message(FATAL_ERROR "${asset}.meta needs a GUID of its own, of 32 hexadecimal digits")
  endif()
  list(APPEND guids "${guid}")
endforeach()

file(READ ${package}/package.json manifest)
string(JSON name GET "${manifest}" name)
string(JSON version GET "${manifest}" version)
if(NOT "${name} ${version}" MATCHES "^com\\.[a-z0-9.-]+ [0-9]+\\.[0-9]+\\.[0-9]+$")
  message(FATAL_ERROR "Unity would refuse the name or the version in package.json")
endif()

# The symbols come from the assembly definition, so that the code is built as Unity would build it.
file(READ ${package}/Runtime/EndlessAisle.FloatingOrigin.asmdef assembly)
string(JSON navigation GET "${assembly}" versionDefines 0 define)
string(JSON cinemachine GET "${assembly}" versionDefines 1 define)
string(JSON cinemachine_3 GET "${assembly}" versionDefines 2 define)
string(JSON renamed_in GET "${assembly}" versionDefines 2 expression)
if(NOT renamed_in STREQUAL "3.0.0-pre.5")
  message(FATAL_ERROR "Cinemachine's namespace changed in 3.0.0-pre.5, not in ${renamed_in}")
endif()

file(READ ${SOURCE_DIR}/docs/unity.md manual)
if(NOT manual MATCHES "```csharp\n([^`]*)```")
  message(FATAL_ERROR "Found no C# in docs/unity.md")
endif()
file(WRITE ${work}/Manual.cs "${CMAKE_MATCH_1}")

file(GLOB_RECURSE sources ${package}/*.cs ${SOURCE_DIR}/tests/origin/unity/*.cs)
foreach(symbols NO_PACKAGES ${cinemachine} ${navigation},${cinemachine},${cinemachine_3})
  run(mcs -langversion:6 -warnaserror -optimize -define:${symbols} -out:tests.exe
      ${sources} Manual.cs)
  run(mono tests.exe)
endforeach()
if(COST)
  run(mono tests.exe --cost)
endif()
file(REMOVE_RECURSE ${work})
