#include "exhibits/crates/vehicles.hpp"

#include <array>

#include <glm/gtc/constants.hpp>

#include "exhibits/common/paint.hpp"

namespace aisle {
namespace {

/// Adds a box that is `half_width` to each side of the vehicle's centre line.
Part& add_centred(Model& model, float half_width, glm::vec2 y, glm::vec2 z, Colour colour,
                  Material material = Material::plain, std::uint8_t lods = lod::all) {
  return add_box(model, {-half_width, y[0], z[0]}, {half_width, y[1], z[1]}, material, colour,
                 face::all, lods);
}

/// Adds a box at `x` and another at `-x`.
void add_pair(Model& model, float x, float half_width, glm::vec2 y, glm::vec2 z, Colour colour,
              std::uint8_t lods = lod::nearby) {
  for (const float side : {-x, x}) {
    add_centred(model, half_width, y, z, colour, Material::plain, lods).centre.x = side;
  }
}

void add_axle(Model& model, float x, float z, float radius, float width, std::uint8_t lods) {
  const auto add_disc = [&](float side, float share, float thickness, Colour colour,
                            std::uint8_t levels) {
    add_cylinder(model, {side, radius - thickness / 2, z}, radius * share, thickness,
                 Material::matte, colour, levels)
        .rotation = glm::angleAxis(glm::half_pi<float>(), glm::vec3(0, 0, 1));
  };
  for (const float side : {-x, x}) {
    add_disc(side, 1, width, paint::rubber, lods);
    if (radius > 0.1F) add_disc(side, 0.5F, width + 0.02F, paint::steel, lod::close);
  }
}

Model forklift() {
  Model model;
  add_centred(model, 0.5F, {0.14F, 0.62F}, {-1.3F, 0.28F}, paint::yellow).rounding_m = 0.05F;
  add_centred(model, 0.48F, {0.55F, 0.9F}, {-1.1F, -0.4F}, paint::yellow).rounding_m = 0.06F;
  add_centred(model, 0.52F, {0.2F, 1.02F}, {-1.47F, -1.05F}, paint::graphite).rounding_m = 0.12F;
  add_pair(model, 0.33F, 0.07F, {0.76F, 0.83F}, {-1.48F, -1.4F}, paint::red, lod::close);
  add_axle(model, 0.44F, 0.08F, 0.28F, 0.2F, lod::all);
  add_axle(model, 0.45F, -0.92F, 0.21F, 0.17F, lod::all);

  // The seat, the dashboard and the steering wheel.
  add_centred(model, 0.24F, {0.9F, 1}, {-0.86F, -0.42F}, paint::rubber, Material::matte)
      .rounding_m = 0.04F;
  add_centred(model, 0.23F, {0.95F, 1.42F}, {-0.96F, -0.84F}, paint::rubber, Material::matte)
      .rounding_m = 0.05F;
  add_centred(model, 0.42F, {0.6F, 1}, {0.05F, 0.26F}, paint::graphite);
  add_bar(model, {0, 0.95F, 0.12F}, {0, 1.22F, -0.06F}, 0.05F, paint::rubber);
  add_cylinder(model, {0, 1.22F, -0.07F}, 0.16F, 0.03F, Material::matte, paint::rubber).rotation =
      glm::angleAxis(-0.6F, glm::vec3(1, 0, 0));

  // The overhead guard, with its beacon.
  add_pair(model, 0.45F, 0.03F, {0.9F, 2}, {-1.08F, -1.02F}, paint::rubber, lod::all);
  for (const float x : {-0.45F, 0.45F}) {
    add_bar(model, {x, 0.6F, 0.22F}, {x, 2, 0.02F}, 0.06F, paint::rubber, face::all, lod::all);
  }
  add_centred(model, 0.49F, {2, 2.05F}, {-1.1F, 0.08F}, paint::graphite);
  add_cylinder(model, {0.3F, 2.05F, -0.95F}, 0.055F, 0.11F, Material::glow, paint::orange);
  add_pair(model, 0.45F, 0.06F, {1.72F, 1.82F}, {0.08F, 0.14F}, paint::shell, lod::close);

  // The mast, the carriage and the forks.
  add_pair(model, 0.27F, 0.045F, {0.1F, 2.18F}, {0.36F, 0.48F}, paint::graphite, lod::all);
  add_centred(model, 0.3F, {2.08F, 2.17F}, {0.37F, 0.47F}, paint::graphite);
  add_cylinder(model, {0, 0.2F, 0.41F}, 0.035F, 1.4F, Material::steel, paint::steel);
  for (const float y : {0.22F, 0.56F}) {
    add_centred(model, 0.46F, {y, y + 0.12F}, {0.48F, 0.52F}, paint::yellow, Material::hazard)
        .tiles.x = 4;
  }
  add_pair(model, 0.3F, 0.055F, {0.04F, 0.72F}, {0.52F, 0.56F}, paint::steel);
  add_pair(model, 0.3F, 0.055F, {0.04F, 0.08F}, {0.56F, 1.48F}, paint::steel, lod::all);
  return model;
}

/// Two carts, each with three shelves of bins.
Model picking_carts() {
  constexpr std::array bins{paint::blue, paint::yellow, paint::blue, rgb(0xD5483A), rgb(0x3F8FE0)};
  Model model;
  std::size_t bin = 0;
  for (const float back : {-1.3F, 0.2F}) {
    for (const float z : {back, back + 1.17F}) {
      add_pair(model, 0.31F, 0.015F, {0.14F, 1.5F}, {z, z + 0.03F}, paint::steel);
      add_axle(model, 0.27F, z + 0.015F, 0.07F, 0.04F, lod::close);
    }
    add_centred(model, 0.33F, {1.08F, 1.11F}, {back - 0.12F, back - 0.08F}, paint::orange);
    add_pair(model, 0.31F, 0.015F, {1.08F, 1.11F}, {back - 0.1F, back}, paint::steel, lod::close);
    for (const float y : {0.16F, 0.66F, 1.16F}) {
      add_centred(model, 0.32F, {y, y + 0.03F}, {back, back + 1.2F}, paint::shell);
      for (const float z : {back + 0.05F, back + 0.62F}) {
        if (++bin % 7 == 4) continue;
        add_centred(model, 0.27F, {y + 0.03F, y + 0.3F}, {z, z + 0.53F}, bins[bin % bins.size()],
                    Material::bin);
      }
    }
  }
  return model;
}

/// A turntable with a half-wrapped load on it, and the mast that carries the roll of film.
Model pallet_wrapper() {
  constexpr Colour film = rgb(0xDDE8F0);
  Model model;
  add_centred(model, 0.54F, {0, 0.05F}, {-1.2F, 1.2F}, paint::yellow, Material::hazard).tiles = {
      3, 1, 6};
  add_cylinder(model, {0, 0.05F, 0.5F}, 0.53F, 0.05F, Material::steel, paint::steel, lod::all);
  const auto add_load = [&](float half, glm::vec2 y, Colour colour, Material material) -> Part& {
    Part& part = add_centred(model, half, y, {0.5F - half, 0.5F + half}, colour, material);
    part.rotation = glm::angleAxis(0.4F, glm::vec3(0, 1, 0));
    return part;
  };
  add_load(0.4F, {0.1F, 0.24F}, {}, Material::pallet);
  add_load(0.39F, {0.24F, 1.05F}, film, Material::wrap);
  add_load(0.38F, {1.05F, 1.65F}, {}, Material::carton).tiles = {2, 2, 2};

  add_centred(model, 0.2F, {0.05F, 2.05F}, {-1.1F, -0.8F}, paint::blue).rounding_m = 0.03F;
  add_cylinder(model, {0, 2.05F, -0.95F}, 0.05F, 0.12F, Material::glow, paint::green);
  add_centred(model, 0.215F, {1.35F, 1.55F}, {-1.05F, -0.85F}, {}, Material::display, lod::nearby);
  for (const float y : {0.55F, 1.1F}) {
    add_centred(model, 0.16F, {y, y + 0.05F}, {-0.8F, -0.42F}, paint::graphite);
  }
  add_cylinder(model, {0, 0.6F, -0.58F}, 0.11F, 0.5F, Material::steel, film);
  add_centred(model, 0.004F, {0.62F, 1.05F}, {-0.55F, 0.12F}, film, Material::wrap, lod::nearby);
  return model;
}

/// A row of trolleys, each pushed into the one ahead.
Model shopping_trolleys() {
  Model model;
  for (int trolley = 0; trolley < 5; ++trolley) {
    const float back = -1.2F + 0.36F * static_cast<float>(trolley);
    const auto add_wire = [&](glm::vec3 from, glm::vec3 to, float thickness, std::uint8_t lods) {
      add_bar(model, from + glm::vec3(0, 0, back), to + glm::vec3(0, 0, back), thickness,
              paint::steel, face::all, lods);
    };
    // The basket narrows toward the front, which is what lets them nest.
    for (const float y : {0.55F, 0.68F, 0.81F, 0.94F}) {
      const bool rim = y > 0.9F;
      const float thickness = rim ? 0.025F : 0.012F;
      const std::uint8_t lods = rim ? lod::all : lod::nearby;
      for (const float side : {-1.0F, 1.0F}) {
        add_wire({0.29F * side, y, 0}, {0.21F * side, y - 0.03F, 0.85F}, thickness, lods);
      }
      add_wire({-0.21F, y - 0.03F, 0.85F}, {0.21F, y - 0.03F, 0.85F}, thickness, lods);
    }
    for (const float side : {-1.0F, 1.0F}) {
      add_wire({0.29F * side, 0.12F, 0.16F}, {0.29F * side, 1.05F, -0.1F}, 0.028F, lod::all);
      add_wire({0.29F * side, 0.13F, 0.02F}, {0.19F * side, 0.13F, 0.82F}, 0.028F, lod::nearby);
      add_wire({0.21F * side, 0.52F, 0.84F}, {0.21F * side, 0.91F, 0.85F}, 0.016F, lod::nearby);
    }
    add_centred(model, 0.22F, {0.52F, 0.53F}, {back, back + 0.84F}, paint::steel, Material::mesh,
                lod::nearby);
    add_centred(model, 0.31F, {1.03F, 1.08F}, {back - 0.13F, back - 0.08F}, paint::blue);
    add_centred(model, 0.26F, {0.72F, 0.92F}, {back, back + 0.015F}, paint::yellow);
    add_axle(model, 0.28F, back + 0.05F, 0.06F, 0.03F, lod::close);
    add_axle(model, 0.19F, back + 0.8F, 0.06F, 0.03F, lod::close);
  }
  return model;
}

}  // namespace

Model vehicle_model(Vehicle kind) {
  switch (kind) {
    case Vehicle::forklift: return forklift();
    case Vehicle::picking_cart: return picking_carts();
    case Vehicle::pallet_wrapper: return pallet_wrapper();
    case Vehicle::shopping_trolleys: break;
  }
  return shopping_trolleys();
}

}  // namespace aisle
