#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace aisle {

/// The text in characters that a font has. A sign that it lacks becomes the nearest thing in ASCII,
/// and any other character its code point, as "[5009]", so that different texts stay different.
std::string spell_out_missing(std::string_view utf8, const std::function<bool(char32_t)>& has);

}  // namespace aisle
