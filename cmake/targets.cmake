# How every target of the demo is compiled.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(EMSCRIPTEN)
  # Libraries that are built from source need this too.
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
endif()

add_library(aisle_options INTERFACE)
target_include_directories(aisle_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
foreach(option AISLE_MINIMAL AISLE_WITH_BULLET AISLE_WITH_RECAST AISLE_WITH_OPENAL AISLE_WITH_ENET)
  target_compile_definitions(aisle_options INTERFACE ${option}=$<BOOL:${${option}}>)
endforeach()
if(MSVC)
  target_compile_options(aisle_options INTERFACE /W4 /utf-8 /fp:precise)
else()
  # A fused multiply-add rounds differently, and rounding is what this program shows.
  target_compile_options(aisle_options INTERFACE
    -ffp-contract=off -fno-math-errno
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wformat=2 -Wno-missing-field-initializers
    $<$<BOOL:${AISLE_STRICT}>:-Werror>)
  # GCC 12's vectoriser can drop the rounding from a double-to-float-to-double round trip, and
  # its -Wrestrict fires on the standard library's own string concatenation.
  target_compile_options(aisle_options INTERFACE
    "$<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize;-Wno-restrict>")
endif()

# aisle_library(<name> SOURCES ... [PUBLIC <libraries>] [PRIVATE <libraries>]) makes aisle_<name>.
# A source may be a pattern, such as panels/*.cpp.
function(aisle_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
  add_library(aisle_${name} STATIC ${sources})
  target_link_libraries(aisle_${name} PUBLIC aisle_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
  add_library(aisle_stay_loaded OBJECT ${PROJECT_SOURCE_DIR}/tests/stay_loaded.cpp)
  target_link_libraries(aisle_options INTERFACE $<TARGET_OBJECTS:aisle_stay_loaded>)
endif()
