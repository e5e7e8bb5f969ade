add_library(aisle_embedded STATIC)
target_link_libraries(aisle_embedded PUBLIC aisle_options)
set_target_properties(aisle_embedded PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)

# The arguments after the function's name are <name>=<path>.
function(aisle_embed function)
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  list(TRANSFORM ARGN REPLACE "^[^=]+=(.+)$" "\\1" OUTPUT_VARIABLE paths)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DOUTPUT=${output} "-DFILES=${ARGN}" -P ${script}
    DEPENDS ${script} ${paths}
    VERBATIM)
  target_sources(aisle_embedded PRIVATE ${output})
endfunction()

foreach(kind shader asset)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${kind}s/*)
  list(TRANSFORM files REPLACE "^.*/([^/]+)$" "\\1=\\0")
  aisle_embed(embedded_${kind} ${files})
endforeach()

set(fonts text=${AISLE_FONT_TEXT} bold=${AISLE_FONT_BOLD} mono=${AISLE_FONT_MONO})
list(FILTER fonts EXCLUDE REGEX "(=|-NOTFOUND)$")
aisle_embed(embedded_font ${fonts})
