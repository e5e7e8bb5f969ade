#include "world/furniture.hpp"

#include "world/loads.hpp"

namespace aisle {

Part& add_block(Model& model, glm::vec3 low, glm::vec3 size, Material material, Colour colour,
                std::uint8_t lods) {
  return add_box(model, low, low + size, material, colour,
                 low.y > 0.6F ? face::all : face::standing, lods);
}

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

Model packing_bench(const FixtureSpec& spec, Rng& rng) {
  constexpr Colour steel = rgb(0x59636E);
  Model model;
  add_table(model, {0.4F, 0, 1.0F}, {2.4F, 0.9F, 0.9F}, rgb(0xEBD7B0), rgb(0x1F5FC4), lod::all);
  add_block(model, {0.6F, 1.15F, 1.05F}, {0.5F, 0.32F, 0.04F}, Material::plain, charcoal);
  add_box(model, {0.62F, 1.17F, 1.09F}, {1.08F, 1.45F, 1.1F}, Material::display, {}, face::front);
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
  add_box(model, {0, 0.62F, flue_m}, {spec.length_m(), 0.75F, 0.6F}, Material::mesh, rgb(0xC4CBD2),
          face::top | face::sides, lod::all)
      .tiles.x = 8;
  for (const float x : {0.2F, 3.0F}) {
    add_block(model, {x, 0, 0.5F}, {0.07F, 0.62F, 0.07F}, Material::plain, steel);
  }
  return model;
}

}  // namespace aisle
