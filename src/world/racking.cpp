#include "world/racking.hpp"

#include "world/loads.hpp"

namespace aisle {
namespace {

constexpr Colour upright_blue = rgb(0x1F5FC4);
constexpr Colour beam_orange = rgb(0xF4701B);
constexpr Colour guard_yellow = rgb(0xF5C518);
constexpr Colour galvanised = rgb(0xB9C0C7);
constexpr Colour shelving_grey = rgb(0xD5DADF);
constexpr Colour cantilever_green = rgb(0x23875A);

float level_floor(const FixtureSpec& spec, int level) {
  return spec.level_m() * static_cast<float>(level);
}

/// Adds the wire mesh between back-to-back runs. It is what makes a row an occluder.
void add_wall(Model& model, const FixtureSpec& spec, Colour colour) {
  for (int level = 0; level < spec.levels - 1; ++level) {
    add_box(model, {0, level_floor(spec, level), 0},
            {spec.length_m(), level_floor(spec, level + 1), 0}, Material::mesh, colour, face::front)
        .tiles = {4, 2, 1};
  }
}

/// Adds the two uprights of a rack's frame, centred on X = 0.
void add_uprights(Model& model, const FixtureSpec& spec) {
  const float top = spec.height_m();
  const float front = spec.depth_m();
  add_box(model, {-0.05F, 0, front - 0.09F}, {0.05F, top, front}, Material::upright, upright_blue,
          face::shelved)
      .tiles.y = spec.levels * 4;
  add_box(model, {-0.05F, 0, flue_m}, {0.05F, top, flue_m + 0.09F}, Material::plain, upright_blue,
          face::sides | face::front);
  add_box(model, {-0.05F, top - 0.08F, 0}, {0.05F, top, front - 0.09F}, Material::plain,
          upright_blue, face::sides | face::top);
}

void add_bracing(Model& model, const FixtureSpec& spec, std::uint8_t lods) {
  const float front = spec.depth_m();
  for (int step = 0; step < spec.levels * 2 - 1; ++step) {
    const float y = 0.1F + spec.level_m() / 2 * static_cast<float>(step);
    const bool outward = step % 2 == 0;
    add_bar(model, {0, y, outward ? 0.15F : front - 0.05F},
            {0, y + spec.level_m() / 2, outward ? front - 0.05F : 0.15F}, 0.045F, upright_blue,
            face::sides, lods);
  }
}

/// A shelf hides all of a pallet's underside but the lip that overhangs the beam.
void add_pallet_lip(Model& model, glm::vec3 corner) {
  constexpr float lip_m = 0.05F;
  add_box(model, corner + glm::vec3(0, 0, pallet_size_m.z - lip_m), corner + pallet_size_m,
          Material::pallet, {}, face::bottom)
      .tiles.z = 0;
}

void add_shelf_goods(Model& model, const FixtureSpec& spec, float y, bool top, Rng& rng) {
  constexpr std::array bin_colours{rgb(0x2C74D0), rgb(0x2C74D0), rgb(0x3F8FE0),
                                   rgb(0xF2C12E), rgb(0xD5483A), rgb(0x8E969E)};
  for (const float start : {0.06F, 1.43F}) {
    const bool bins = rng.percent(top ? 50 : 60);
    const int count = top ? 3 : rng.between(2, 4);
    const float height = top ? 0.46F : rng.range(0.24F, 0.38F);
    const float width = bins || top ? 1.3F : rng.range(0.9F, 1.3F);
    const Material loose = rng.percent(35) ? Material::box : Material::carton;
    add_stack(model,
              {{start, y, flue_m},
               {width, height, spec.depth_m() - flue_m - 0.06F},
               {count, 1, 1},
               bins ? Material::bin : loose,
               bins ? rng.pick(bin_colours) : rgb(0xF1ECE4)},
              rng);
  }
}

void add_long_goods(Model& model, const FixtureSpec& spec, float y, bool top, Rng& rng) {
  const float inset = rng.range(0.04F, 0.2F);
  const float length = spec.length_m() - 2 * inset;
  const int kind = rng.below(100);
  if (kind < 25 && !top) {
    const Colour colour = rng.pick(std::array{rgb(0xA33F3A), rgb(0x3D6490), rgb(0xCFC6B2)});
    for (const float z : {1.0F, 0.55F}) {
      Part& roll = add_cylinder(model, {spec.length_m() / 2, y + 0.22F - length / 2, z}, 0.22F,
                                length, Material::fabric, colour);
      roll.rotation = glm::angleAxis(glm::half_pi<float>(), glm::vec3(0, 0, 1));
    }
    return;
  }
  const bool timber = kind < 78;
  const int layers = top ? 6 : rng.between(3, 5);
  const Colour wood = rng.pick(std::array{rgb(0xF2D9A8), rgb(0xE6C38A), rgb(0xB9895A)});
  add_stack(model,
            {{inset, y, 0.2F},
             {length, (top ? 0.17F : 0.15F) * static_cast<float>(layers), 1.02F},
             {1, layers, timber ? 4 : 1},
             timber ? Material::timber : Material::flat_pack,
             timber ? wood : Colour{}},
            rng);
}

}  // namespace

Model pallet_rack(const FixtureSpec& spec, Rng& rng) {
  Model model;
  const float front = spec.depth_m();
  add_uprights(model, spec);
  add_bracing(model, spec, lod::close);
  const auto add_beam = [&](float y) {
    add_box(model, {0.05F, y - 0.13F, front - 0.09F}, {spec.length_m() - 0.05F, y, front - 0.01F},
            Material::beam, beam_orange, face::front | face::top | face::bottom)
        .tiles.x = 4;
  };
  add_beam(spec.height_m());
  for (int level = 0; level < spec.levels; ++level) {
    const float y = level_floor(spec, level);
    const bool top = level == spec.levels - 1;
    if (level > 0) add_beam(y);
    for (int slot = 0; slot < 3; ++slot) {
      const glm::vec3 corner{0.11F + 0.89F * static_cast<float>(slot) + rng.range(-0.02F, 0.02F), y,
                             flue_m + rng.range(0, 0.02F)};
      // The top level is kept full and even, so that the box that replaces a distant bay has the
      // same outline.
      if (top) {
        add_loaded_pallet(model, corner, 1.15F, 1.36F, rng);
      } else if (rng.percent(88)) {
        add_loaded_pallet(model, corner, level == 0 ? 0.55F : 0.8F, 1.27F, rng);
      } else if (rng.percent(50)) {
        add_pallet(model, corner);
      } else {
        continue;
      }
      if (level > 0) add_pallet_lip(model, corner);
    }
    if (level > 0) {
      add_box(model, {0, y - 0.03F, 0}, {spec.length_m(), y - 0.015F, front - 0.09F},
              Material::mesh, galvanised, face::top | face::bottom)
          .tiles = {4, 1, 2};
    }
  }
  add_wall(model, spec, rgb(0x9AA3AD));
  return model;
}

Model pallet_rack_end(const FixtureSpec& spec, RunEnd end) {
  Model model;
  const float x = end == RunEnd::head ? -0.2F : 0.1F;
  add_box(model, {x, 0, 0}, {x + 0.1F, 0.4F, spec.depth_m()}, Material::hazard, guard_yellow,
          face::shelved)
      .tiles.z = 3;
  // At the head, the first bay already has the uprights, and its closest level of detail has the
  // bracing.
  if (end == RunEnd::tail) add_uprights(model, spec);
  add_bracing(model, spec, end == RunEnd::tail ? lod::nearby : lod::middle);
  return model;
}

Model picking_shelves(const FixtureSpec& spec, Rng& rng) {
  Model model;
  const float front = spec.depth_m();
  for (const float x : {0.0F, spec.length_m() / 2}) {
    add_box(model, {x - 0.025F, 0, front - 0.04F}, {x + 0.025F, spec.wall_m() + 0.05F, front},
            Material::plain, shelving_grey, face::shelved);
  }
  for (int level = 0; level < spec.levels; ++level) {
    const float y = level_floor(spec, level);
    add_shelf_goods(model, spec, y + 0.04F, level == spec.levels - 1, rng);
    add_box(model, {0, y, 0}, {spec.length_m(), y + 0.04F, front - 0.015F}, Material::plain,
            shelving_grey, face::front | face::top | face::bottom);
  }
  add_wall(model, spec, shelving_grey);
  return model;
}

Model picking_shelves_end(const FixtureSpec& spec, RunEnd end) {
  Model model;
  const float x = end == RunEnd::head ? -0.07F : 0;
  add_box(model, {x, 0, 0}, {x + 0.07F, spec.wall_m() + 0.08F, spec.depth_m() + 0.02F},
          Material::plain, rgb(0x2B69BE), face::shelved);
  return model;
}

Model cantilever_rack(const FixtureSpec& spec, Rng& rng) {
  Model model;
  for (int level = 0; level < spec.levels; ++level) {
    const float y = level_floor(spec, level) + (level == 0 ? 0.2F : 0.06F);
    for (const float x : {0.65F, 2.05F}) {
      add_box(model, {x, y - 0.16F, 0.18F}, {x + 0.1F, y, spec.depth_m() - 0.04F}, Material::plain,
              cantilever_green, face::sides | face::bottom);
      add_box(model, {x, y - 0.16F, spec.depth_m() - 0.04F}, {x + 0.1F, y + 0.12F, spec.depth_m()},
              Material::plain, guard_yellow, face::shelved);
    }
    add_long_goods(model, spec, y, level == spec.levels - 1, rng);
  }
  // With no shelf under them, the goods show their undersides.
  for (Part& part : model) part.faces |= face::bottom;
  for (const float x : {0.61F, 2.01F}) {
    add_box(model, {x, 0, 0}, {x + 0.18F, spec.height_m(), 0.18F}, Material::plain,
            cantilever_green, face::shelved);
  }
  add_wall(model, spec, rgb(0x7FB597));
  return model;
}

Model bulk_stacks(const FixtureSpec& spec, Rng& rng) {
  constexpr float tier_m = 1.4F;
  const int tiers = spec.height_cm / 140;
  Model model;
  for (const float z : {1.34F, flue_m}) {
    for (int slot = 0; slot < 3; ++slot) {
      // One product fills a stack, so each tier starts from the same random state.
      const Rng product(rng.next());
      for (int tier = tiers - 1; tier >= 0; --tier) {
        Rng again = product;
        const glm::vec3 corner{0.08F + 0.92F * static_cast<float>(slot),
                               tier_m * static_cast<float>(tier), z};
        add_loaded_pallet(model, corner, tier == tiers - 1 ? 1.1F : tier_m, tier_m, again, 65);
      }
    }
  }
  for (Part& part : model) part.faces = (part.faces | face::back) & face::standing;
  return model;
}

}  // namespace aisle
