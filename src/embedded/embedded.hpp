#pragma once

// Files that are compiled into the program, so that it runs from any folder. Each function takes a
// file's name without its folder, and returns an empty view if there is no such file.

#include <string_view>

namespace aisle {

std::string_view embedded_shader(std::string_view name);
std::string_view embedded_asset(std::string_view name);

/// "text", "bold" or "mono". Empty where that font was not installed at build time.
std::string_view embedded_font(std::string_view name);

}  // namespace aisle
