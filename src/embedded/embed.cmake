# Writes OUTPUT, which defines FUNCTION over FILES, a list of <name>=<path>.

set(arrays "")
set(lookups "")
set(index 0)
foreach(entry IN LISTS FILES)
  string(REGEX MATCH "^([^=]+)=(.+)$" entry "${entry}")
  set(name ${CMAKE_MATCH_1})
  file(READ ${CMAKE_MATCH_2} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  set(array ${FUNCTION}_${index})
  string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}};\n")
  string(APPEND lookups "  if (name == \"${name}\") "
                        "return {reinterpret_cast<const char*>(${array}), sizeof ${array}};\n")
  math(EXPR index "${index} + 1")
endforeach()

file(WRITE ${OUTPUT} "#include \"embedded/embedded.hpp\"\n${arrays}"
     "std::string_view aisle::${FUNCTION}([[maybe_unused]] std::string_view name) {\n"
     "${lookups}  return {};\n}\n")
