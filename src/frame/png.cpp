#include "frame/png.hpp"

#include <new>

#include <stb_image_write.h>

namespace aisle {

std::string encode_png(const Image& image) {
  std::vector<std::uint8_t> rows;
  rows.reserve(image.pixels.size() * 3);
  for (int y = image.size.y - 1; y >= 0; --y) {
    for (int x = 0; x < image.size.x; ++x) {
      const Colour pixel = image.at(x, y);
      rows.insert(rows.end(), {pixel.r, pixel.g, pixel.b});
    }
  }

  std::string bytes;
  const auto append = [](void* out, void* data, int size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
  };
  if (stbi_write_png_to_func(append, &bytes, image.size.x, image.size.y, 3, rows.data(), 0) == 0) {
    throw std::bad_alloc();
  }
  return bytes;
}

}  // namespace aisle
