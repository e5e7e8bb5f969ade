#include "world/furniture.hpp"

#include "world/loads.hpp"

namespace aisle {
namespace {

constexpr std::array wall_paints{rgb(0xEFEAE0), rgb(0x7C9A8E), rgb(0x3F5F7D), rgb(0xD9A38B),
                                 rgb(0xE9D9B0), rgb(0xA9BCCB), rgb(0xB5604F), rgb(0xF2F0EC)};
constexpr std::array upholstery{rgb(0x3E6B8F), rgb(0xD9A631), rgb(0x4E7A5C),
                                rgb(0xB5503F), rgb(0x8B9097), rgb(0xE2D8C6)};
constexpr std::array woods{rgb(0xE8CFA3), rgb(0xB98B5C), rgb(0x7A573B)};
constexpr Colour lacquer = rgb(0xF3F2EE);
constexpr Colour charcoal = rgb(0x2C2F34);

void add_block(Model& model, glm::vec3 low, glm::vec3 size, Material material, Colour colour,
               std::uint8_t lods = lod::nearby) {
  add_box(model, low, low + size, material, colour, low.y > 0.6F ? face::all : face::standing,
          lods);
}

/// A top of `size` in X and Z, on four legs, `size.y` high.
void add_table(Model& model, glm::vec3 low, glm::vec3 size, Colour top, Colour legs,
               std::uint8_t top_lods) {
  add_block(model, low + glm::vec3(0, size.y - 0.05F, 0), {size.x, 0.05F, size.z}, Material::timber,
            top, top_lods);
  for (const float x : {0.03F, size.x - 0.08F}) {
    for (const float z : {0.03F, size.z - 0.08F}) {
      add_block(model, low + glm::vec3(x, 0, z), {0.05F, size.y - 0.05F, 0.05F}, Material::plain,
                legs);
    }
  }
}

void add_lamp(Model& model, glm::vec3 base, float height) {
  add_cylinder(model, base + glm::vec3(0, height - 0.26F, 0), 0.17F, 0.26F, Material::glow,
               rgb(0xFFD9A0));
  add_block(model, base - glm::vec3(0.015F, 0, 0.015F), {0.03F, height - 0.26F, 0.03F},
            Material::plain, charcoal);
}

void add_bookcase(Model& model, float x, Rng& rng) {
  for (int shelf = 0; shelf < 5; ++shelf) {
    const float y = 0.08F + 0.38F * static_cast<float>(shelf);
    const Colour spines = rng.pick(upholstery);
    add_block(model, {x + 0.04F, y, 0.12F}, {rng.range(0.3F, 0.8F), 0.26F, 0.24F}, Material::box,
              spines);
    add_block(model, {x, y - 0.04F, 0.1F}, {0.9F, 0.04F, 0.3F}, Material::plain, lacquer);
  }
  for (const float side : {x - 0.04F, x + 0.9F}) {
    add_block(model, {side, 0, 0.08F}, {0.04F, 1.95F, 0.34F}, Material::plain, lacquer);
  }
  add_block(model, {x, 0, 0.06F}, {0.9F, 1.95F, 0.04F}, Material::plain, lacquer, lod::all);
}

void add_living_room(Model& model, Rng& rng) {
  const Colour cloth = rng.pick(upholstery);
  add_table(model, {2.0F, 0, 1.5F}, {1.2F, 0.42F, 0.6F}, rng.pick(woods), charcoal, lod::nearby);
  for (const float x : {1.3F, 3.7F}) {
    add_block(model, {x, 0, 0.2F}, {0.2F, 0.64F, 0.95F}, Material::fabric, cloth);
  }
  for (const float x : {1.6F, 3.15F}) {
    add_block(model, {x, 0.46F, 0.45F}, {0.45F, 0.36F, 0.14F}, Material::fabric,
              rng.pick(upholstery));
  }
  add_block(model, {1.5F, 0, 0.45F}, {2.2F, 0.46F, 0.68F}, Material::fabric, cloth, lod::all);
  add_block(model, {1.5F, 0, 0.18F}, {2.2F, 0.88F, 0.27F}, Material::fabric, cloth, lod::all);
  add_lamp(model, {0.8F, 0, 0.5F}, 1.65F);
  add_bookcase(model, 4.35F, rng);
}

void add_bedroom(Model& model, Rng& rng) {
  const Colour wood = rng.pick(woods);
  add_block(model, {1.45F, 0, 0.85F}, {1.8F, 0.56F, 1.4F}, Material::fabric, rng.pick(upholstery),
            lod::all);
  for (const float x : {1.6F, 2.42F}) {
    add_block(model, {x, 0.5F, 0.25F}, {0.68F, 0.15F, 0.45F}, Material::fabric, lacquer);
  }
  add_block(model, {1.5F, 0, 0.16F}, {1.7F, 0.5F, 0.69F}, Material::fabric, lacquer, lod::all);
  add_block(model, {1.4F, 0, 0.08F}, {1.9F, 1.05F, 0.08F}, Material::timber, wood);
  add_lamp(model, {0.95F, 0.5F, 0.35F}, 0.5F);
  add_block(model, {0.7F, 0, 0.1F}, {0.5F, 0.5F, 0.45F}, Material::timber, wood);
  for (const float x : {3.9F, 4.62F}) {
    add_block(model, {x, 0, 0.08F}, {0.7F, 2.1F, 0.6F}, Material::plain, lacquer, lod::all);
  }
}

void add_kitchen(Model& model, Rng& rng) {
  const Colour doors = rng.percent(50) ? lacquer : rng.pick(upholstery);
  const Colour wood = rng.pick(woods);
  add_table(model, {1.9F, 0, 1.45F}, {1.5F, 0.75F, 0.8F}, wood, lacquer, lod::all);
  for (const float x : {1.45F, 3.85F}) {
    add_cylinder(model, {x, 0, 1.85F}, 0.19F, 0.46F, Material::fabric, rng.pick(upholstery));
  }
  add_block(model, {0.4F, 0.86F, 0.06F}, {3.7F, 0.05F, 0.66F}, Material::timber, wood, lod::all);
  for (int door = 0; door < 6; ++door) {
    const float x = 0.42F + 0.612F * static_cast<float>(door);
    add_block(model, {x, 0, 0.06F}, {0.595F, 0.86F, 0.62F}, Material::plain, doors);
    if (door < 3) add_block(model, {x, 1.5F, 0.06F}, {0.595F, 0.7F, 0.36F}, Material::plain, doors);
  }
  add_block(model, {0.42F, 0, 0.06F}, {3.66F, 0.86F, 0.62F}, Material::plain, doors, lod::distant);
  add_block(model, {4.2F, 0, 0.06F}, {0.75F, 1.9F, 0.68F}, Material::plain, rgb(0xB7BDC3),
            lod::all);
}

}  // namespace

Model room_set(const FixtureSpec& spec, int variant, Rng& rng) {
  Model model;
  constexpr std::array rooms{add_living_room, add_bedroom, add_kitchen};
  rooms[variant % rooms.size()](model, rng);

  const Colour paint = rng.pick(wall_paints);
  const float length = spec.length_m();
  add_box(model, {0, 0, 0.05F}, {0.1F, spec.height_m(), 1.5F}, Material::plain, lacquer,
          face::shelved, lod::all);
  const Colour picture = rng.pick(upholstery);
  add_block(model, {2.45F, 1.35F, 0.05F}, {rng.range(0.6F, 1.0F), 0.7F, 0.04F}, Material::fabric,
            picture);
  add_box(model, {0, 0, 0}, {length, spec.height_m(), 0.05F}, Material::plain, paint, face::shelved,
          lod::all);
  add_box(model, {1.1F, 0, 0.9F}, {4.1F, 0.06F, 2.45F}, Material::fabric, rng.pick(wall_paints),
          face::top);
  add_box(model, {0.03F, 0, 0.05F}, {length, 0.04F, spec.depth_m()}, Material::timber,
          rng.pick(woods), face::shelved, lod::all)
      .tiles = {3, 1, 12};
  return model;
}

Model packing_bench(const FixtureSpec& spec, Rng& rng) {
  constexpr Colour steel = rgb(0x59636E);
  Model model;
  add_table(model, {0.4F, 0, 1.0F}, {2.4F, 0.9F, 0.9F}, rgb(0xEBD7B0), rgb(0x1F5FC4), lod::all);
  add_block(model, {0.6F, 1.15F, 1.05F}, {0.5F, 0.32F, 0.04F}, Material::plain, charcoal);
  add_box(model, {0.62F, 1.17F, 1.09F}, {1.08F, 1.45F, 1.1F}, Material::glow, rgb(0x6FB4E8),
          face::front);
  add_block(model, {0.82F, 0.9F, 1.02F}, {0.06F, 0.3F, 0.03F}, Material::plain, charcoal);
  const float carton_height = rng.range(0.25F, 0.45F);
  add_block(model, {rng.range(1.3F, 2.0F), 0.9F, 1.25F}, {0.55F, carton_height, 0.42F},
            Material::carton, {});

  const std::size_t first_load = model.size();
  for (const float x : {3.2F, 4.4F}) {
    if (rng.percent(25)) continue;
    add_loaded_pallet(model, {x, 0, 0.78F}, 0.7F, spec.height_m(), rng);
  }
  for (std::size_t index = first_load; index < model.size(); ++index) {
    Part& part = model[index];
    part.faces |= face::back;
    if ((part.lods & lod::middle) != 0 && part.material != Material::pallet)
      part.lods |= lod::distant;
  }

  // A roller lane runs along the back, through all the benches of a run.
  for (int parcel = 0; parcel < 4; ++parcel) {
    if (rng.percent(35)) continue;
    const float x = 1.4F * static_cast<float>(parcel) + rng.range(0, 0.7F);
    add_block(model, {x, 0.75F, 0.12F}, {0.55F, rng.range(0.2F, 0.45F), 0.4F}, Material::carton,
              {});
    model.back().first_tile = {rng.below(4), rng.below(4), rng.below(4)};
  }
  add_block(model, {0, 0.62F, 0.6F}, {spec.length_m(), 0.18F, 0.06F}, Material::plain,
            rgb(0xF5C518), lod::all);
  add_box(model, {0, 0.62F, 0}, {spec.length_m(), 0.75F, 0.6F}, Material::mesh, rgb(0xC4CBD2),
          face::top | face::sides, lod::all)
      .tiles.x = 8;
  for (const float x : {0.2F, 3.0F}) {
    add_block(model, {x, 0, 0.5F}, {0.07F, 0.62F, 0.07F}, Material::plain, steel);
  }
  return model;
}

}  // namespace aisle
