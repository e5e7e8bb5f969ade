#include "hud/widgets/pasted_text.hpp"

#include "sim/coordinates.hpp"

namespace aisle {

std::string on_one_line(std::string_view pasted) {
  const std::string lines =
      replaced(replaced(std::string(trimmed(pasted)), "\r\n", "\n"), "\r", "\n");
  return replaced(replaced(lines, "\n", "¶"), "\t", "»");
}

std::string as_pasted(std::string_view field) {
  return replaced(replaced(std::string(field), "¶", "\n"), "»", "\t");
}

}  // namespace aisle
