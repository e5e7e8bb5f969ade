#include "world/loads.hpp"

#include <algorithm>
#include <cmath>

namespace aisle {
namespace {

constexpr std::array kraft_tones{rgb(0xFFFFFF), rgb(0xF2EADF), rgb(0xFFF3E0),
                                 rgb(0xDDD0C4), rgb(0xEBDCC8), rgb(0xCFC2B4)};
constexpr std::array board_tones{rgb(0xF4F2EC), rgb(0xF4F2EC), rgb(0xE4E2DC), rgb(0xEDE6D6),
                                 rgb(0x6F9BBF), rgb(0x86A88A), rgb(0xC9604E), rgb(0xE9C552)};
constexpr std::array wrap_tones{rgb(0xE6EDF2), rgb(0xF2F5F8), rgb(0xA9C8E8),
                                rgb(0xD9CDB9), rgb(0xC5D6E4), rgb(0x55595F)};

void add_drums(Model& model, glm::vec3 low, Rng& rng) {
  const Colour colour = rng.pick(std::array{rgb(0x2F6DB5), rgb(0xB8402F), rgb(0xD8DADB)});
  for (const float z : {0.3F, 0.9F}) {
    add_cylinder(model, low + glm::vec3(0.4F, 0, z), 0.29F, 0.88F, Material::steel, colour).faces =
        face::standing;
  }
}

}  // namespace

void add_stack(Model& model, const Stack& stack, Rng& rng) {
  const glm::ivec3 sheet{rng.below(4), rng.below(4), rng.below(4)};
  const glm::vec3 unit = stack.size / glm::vec3(stack.count);
  const auto add = [&](glm::ivec3 first, glm::ivec3 count, glm::vec3 nudge, std::uint8_t lods) {
    const glm::vec3 low = stack.low + unit * glm::vec3(first) + nudge;
    Part& part = add_box(model, low, low + unit * glm::vec3(count), stack.material, stack.colour,
                         face::shelved, lods);
    part.first_tile = sheet + first;
    part.tiles = count;
  };

  const glm::ivec3 count = stack.count;
  if (count.x * count.y == 1) return add({0, 0, 0}, count, {}, lod::nearby);
  add({0, 0, 0}, count, {}, lod::middle);

  for (int y = 0; y < count.y; ++y) {
    const float lean_m = rng.range(-0.018F, 0.018F);
    for (int x = 0; x < count.x; ++x) {
      add({x, y, count.z - 1}, {1, 1, 1}, {lean_m, 0, rng.range(0, 0.035F)}, lod::close);
    }
  }
  if (count.z > 1) add({0, 0, 0}, count - glm::ivec3(0, 0, 1), {}, lod::close);
}

void add_pallet(Model& model, glm::vec3 corner) {
  add_box(model, corner, corner + pallet_size_m, Material::pallet, {}, face::shelved);
}

void add_loaded_pallet(Model& model, glm::vec3 corner, float min_height_m, float max_height_m,
                       Rng& rng, int wrapped_percent) {
  const float height = rng.range(min_height_m, max_height_m) - pallet_size_m.y;
  Stack stack{.low = corner + glm::vec3(0.02F, pallet_size_m.y, 0.02F),
              .size = {0.76F, height, 1.14F},
              .count = {1, 1, 1},
              .material = Material::carton,
              .colour = rng.pick(kraft_tones)};
  const auto layers = [&](float thickness) {
    return std::max(1, static_cast<int>(std::lround(height / thickness)));
  };

  const int kind = rng.below(100);
  if (rng.percent(wrapped_percent)) {
    stack.material = Material::wrap;
    stack.colour = rng.pick(wrap_tones);
  } else if (kind < 60) {
    stack.count = {rng.between(1, 2), 1, rng.between(2, 3)};
    stack.count.y = layers(stack.count.x == 1 ? 0.5F : rng.range(0.28F, 0.42F));
    if (rng.percent(27)) {
      stack.material = Material::box;
      stack.colour = rng.pick(board_tones);
    }
  } else if (kind < 96 || min_height_m > 1) {
    stack.material = Material::flat_pack;
    stack.count.y = layers(rng.range(0.12F, 0.2F));
  } else {
    add_drums(model, corner + glm::vec3(0, pallet_size_m.y, 0), rng);
    return add_pallet(model, corner);
  }
  add_stack(model, stack, rng);
  add_pallet(model, corner);
}

}  // namespace aisle
