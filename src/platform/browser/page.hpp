#pragma once

#include <emscripten/val.h>

namespace aisle {

/// The Host of page/host.js, which is all that the program knows of the page around it.
inline emscripten::val page() {
  return emscripten::val::module_property("host");
}

}  // namespace aisle
