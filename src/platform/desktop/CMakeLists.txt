if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()

aisle_library(platform SOURCES *.cpp ${system}/*.cpp
  PUBLIC deps::glfw deps::glm
  PRIVATE deps::fmt deps::glad)
# The macros of <windows.h> must not reach the other files of a unity build.
file(GLOB windows_sources windows/*.cpp)
set_source_files_properties(${windows_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
