#pragma once

#include <string>

#include "render/bake/canvas.hpp"

namespace aisle {

/// The bytes of an RGB PNG file.
std::string encode_png(const Image& image);

}  // namespace aisle
