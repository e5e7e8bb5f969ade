#include "render/programs.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "world/district.hpp"

namespace aisle {
namespace {

Program compile(Shader shader, const std::string& defines) {
  const auto layer = [&](std::string_view vertex, std::string_view fragment,
                         Program::Capture capture = Program::Capture::nothing) {
    return Program({"light.glsl", "place.glsl", "instance.glsl", vertex},
                   {"light.glsl", "sun.glsl", "shade.glsl", fragment}, defines, capture);
  };
  const auto dome = [&](std::string_view vertex, std::string_view fragment) {
    return Program({"light.glsl", "place.glsl", "dome.glsl", vertex}, {"light.glsl", fragment},
                   defines);
  };
  const auto screen = [&](std::string_view fragment) {
    return Program({"cover.vert"}, {"light.glsl", "sun.glsl", "depth.glsl", fragment}, defines);
  };
  switch (shader) {
    case Shader::surface: return layer("surface.vert", "surface.frag", Program::Capture::position);
    case Shader::plain_surface: return layer("surface.vert", "plain_surface.frag");
    case Shader::facade: return layer("facade.vert", "facade.frag");
    case Shader::floor: return layer("plane.vert", "floor.frag");
    case Shader::roof: return layer("plane.vert", "roof.frag");
    case Shader::halo: return layer("halo.vert", "halo.frag");
    case Shader::sun_map: return layer("sun_map.vert", "sun_map.frag");
    case Shader::far_ground: return dome("far_ground.vert", "far_ground.frag");
    case Shader::sky: return dome("sky.vert", "sky.frag");
    case Shader::air: return screen("air.frag");
    case Shader::air_blur: return screen("air_blur.frag");
    case Shader::bloom: return screen("bloom.frag");
    case Shader::tone_map: return screen("tone_map.frag");
    case Shader::soft: break;
  }
  return {{"place.glsl", "soft.vert"}, {"soft.frag"}, defines};
}

/// Lists every program that a quality can draw with. A test flies through the roof at each quality,
/// and fails if it needs another.
std::vector<std::pair<Shader, Variant>> programs_of(Quality quality) {
  std::vector<std::pair<Shader, Variant>> programs;
  const auto add = [&](std::initializer_list<Shader> shaders, const Variant& variant) {
    for (const Shader shader : shaders) programs.emplace_back(shader, variant);
  };
  using enum Shader;

  // The jitter meter and the loupe use the programs of `low` at every quality.
  add({surface, soft}, {});
  add({surface, plain_surface, facade, floor, roof, halo}, {.roof = Roof::shut});
  add({surface, plain_surface, facade, floor, roof, halo, far_ground, sky},
      {.roof = Roof::opening});
  add({surface, plain_surface, facade, floor, far_ground, sky}, {.roof = Roof::gone});

  const Lighting lighting = spec_of(quality).lighting;
  if (lighting == Lighting::vertices) return programs;
  const Variant lit{lighting, true, Roof::opening};
  add({surface, facade, floor, roof, halo, far_ground, sky, air, air_blur, bloom, tone_map}, lit);
  add({sun_map}, {.hdr = true});
  if (lighting == Lighting::mirrored) {
    add({surface, facade, roof, halo}, {Lighting::vertices, true, Roof::opening});
  }
  return programs;
}

}  // namespace

std::string Variant::defines() const {
  const auto vec3 = [](glm::vec3 v) { return fmt::format("vec3({}, {}, {})", v.x, v.y, v.z); };
  return fmt::format(
      "#define LIGHT {}\n#define HDR {:d}\n#define ROOF {}\n#define SUN_SLOPE vec2({}, {})\n"
      "#define HALL_HAZE_COLOUR {}\n#define DAY_HAZE_COLOUR {}\n#define DISTRICT_KINDS {}\n"
      "#define FADE_START {:f}\n#define FADE_BY_HEIGHT {:f}\n"
      "#define ROOF_OPENS {:f}\n#define HAZE_CLEARED {:f}\n#define ROOF_GONE_AT {:f}\n",
      static_cast<int>(lighting), hdr, static_cast<int>(roof), sun_slope.x, sun_slope.y,
      vec3(hall_haze_colour), vec3(day_haze_colour), district_kind_count, fade_start,
      fade_by_height, roof_opens_m, haze_cleared_m, roof_gone_m);
}

Program make_surface_program(const Variant& variant) {
  return compile(Shader::surface, variant.defines());
}

void Programs::link_ahead(std::span<const Quality> qualities) {
  const auto is_linked = [&](Quality quality) { return linked_ahead_.contains(quality); };
  if (std::all_of(qualities.begin(), qualities.end(), is_linked)) return;
  linked_ahead_.insert(qualities.begin(), qualities.end());

  // With this, a browser compiles on several threads until it is asked for a result.
  enable_extension("KHR_parallel_shader_compile");
  for (const Quality quality : qualities) {
    for (const auto& [shader, variant] : programs_of(quality)) {
      get(shader, variant);
    }
  }
  for (const auto& entry : programs_) entry.second.use();
}

const Program& Programs::get(Shader shader, const Variant& variant) {
  const auto found = programs_.find({shader, variant});
  if (found != programs_.end()) return found->second;
  return programs_.emplace(std::pair(shader, variant), compile(shader, variant.defines()))
      .first->second;
}

const Program& Programs::use(Shader shader, const RenderView& view) {
  // The variant for an opening roof is right at any height. The other two only spare a software
  // renderer the work of both, and a GPU would rather have fewer programs to link.
  const Roof roof = view.hdr ? Roof::opening : view.roof();
  const Program& program = get(shader, {view.quality.lighting, view.hdr, roof});
  const glm::vec2 distances{view.haze_m(), view.quality.view_m};
  program.use();
  program.set("eye_in_hall", view.eye_in_hall);

  program.set("haze_scale", 1.0F / (distances * distances));
  if (view.quality.lighting == Lighting::vertices) return program;
  program.set("sun_map_area", view.sun_map_area());
  program.set("pixel_angle", 1 / view.focal_px);
  program.set("band", glm::vec2(view.band_px));
  program.set("near_planes", glm::vec2(default_near_m, view.hall_near_m()));
  return program;
}

}  // namespace aisle
