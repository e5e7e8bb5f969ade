#include "render/aerial_photo.hpp"

#include <algorithm>
#include <cmath>

#include <glm/trigonometric.hpp>

#include "render/renderer.hpp"

namespace aisle {
namespace {

/// The largest texture that every WebGL 2 has room for.
constexpr int max_photo_px = 2048;
constexpr int max_px_a_chunk = 128;

/// From this high, the furthest rack leans by under a metre, and so stays inside its own chunk.
constexpr float photo_altitude_m = 10'000;

}  // namespace

AerialPhoto Renderer::photograph(Streamer loaded) {
  if (loaded.chunks().empty()) return {};
  AerialPhoto photo{photo_target_.colour_id(), loaded.chunks()[0].coord, loaded.slots_per_side()};
  for (const Chunk& chunk : loaded.chunks()) {
    photo.north_west = {std::min(photo.north_west.x, chunk.coord.x),
                        std::min(photo.north_west.z, chunk.coord.z)};
  }
  const Origin origin(in_chunk(photo.north_west));
  loaded.place_all(origin);

  const float half_m = static_cast<float>(photo.chunks_a_side) * chunk_size_m / 2;
  const EnginePoint above{half_m, photo_altitude_m, half_m};
  const Eye eye{origin.to_world(above), above, {0, -90}, origin};
  const Lens lens{glm::ivec2(std::min(photo.chunks_a_side * max_px_a_chunk, max_photo_px)),
                  2 * glm::degrees(std::atan(half_m / photo_altitude_m))};
  QualitySpec spec = spec_of(Quality::low);
  spec.view_m = 2 * photo_altitude_m;  // No chunk is then far enough away to fade.
  spec.min_px = 0;
  spec.occlusion_culling = false;
  const RenderView view(eye, lens, Mode::floating, spec);

  const GLuint window = bound_framebuffer();
  if (!backdrop_) prepare_textures(spec_of(Quality::low));
  photo_target_.begin({lens.size, GL_RGBA8, true});
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_GREATER);
  clear_to_haze(view);
  const DrawList no_exhibits;
  builder_.build(Pass::view, view, {eye, Mode::floating, loaded, no_exhibits}, view_pass_.list);
  draw_layers(view, view_pass_);

  glBindFramebuffer(GL_FRAMEBUFFER, window);
  photo_target_.bind_colour(Unit::source);
  glGenerateMipmap(GL_TEXTURE_2D);
  set_sampling(GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
  return photo;
}

}  // namespace aisle
