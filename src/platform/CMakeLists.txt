aisle_library(platform SOURCES *.cpp PUBLIC deps::glfw deps::glm PRIVATE deps::fmt deps::glad)
# The macros of <windows.h> must not reach the other files of a unity build.
set_source_files_properties(system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
