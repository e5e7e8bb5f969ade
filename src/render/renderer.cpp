#include "render/renderer.hpp"

#include "render/colour.hpp"

namespace aisle {
namespace {

void use_for(const Program& program, const Shot& shot, float near_m) {
  program.use();
  program.set("view_projection",
              shot.lens.view_projection(shot.eye.look, shot.placement.camera(), near_m));
  program.set("haze_colour", shot.haze_colour());
  program.set("haze_scale", shot.haze_scale());
  const LocalPoint offset = shot.eye.world.offset();
  program.set("eye_in_hall", glm::vec3(offset.x, shot.altitude_m, offset.z));
}

/// Sets the depth to the nearest there is, so that nothing is shaded in these places.
void mask(std::span<const PixelRect> rects) {
  glEnable(GL_SCISSOR_TEST);
  glClearDepth(1);
  for (const PixelRect& rect : rects) {
    glScissor(rect.corner.x, rect.corner.y, rect.size.x, rect.size.y);
    glClear(GL_DEPTH_BUFFER_BIT);
  }
  glDisable(GL_SCISSOR_TEST);
}

}  // namespace

Renderer::Renderer() {
  const auto connect = [](const Program& program, const char* sampler, Unit unit) {
    program.use();
    program.set(sampler, static_cast<int>(unit));
  };
  connect(surface_, "sheets", Unit::sheets);
  connect(facade_, "facades", Unit::facades);
  connect(floor_, "concrete", Unit::concrete);
  connect(floor_, "shadows", Unit::shadows);
  connect(floor_plan_, "shadows", Unit::shadows);
}

RenderStats Renderer::draw(const Picture& picture) {
  RenderStats stats;
  const glm::ivec2 size = picture.lens.size;
  const Shot whole(picture.eye, picture.lens, Mode::floating, picture.quality);
  clear(whole);
  mask(picture.covered);

  const auto draw_band = [&](Mode mode, int left_px, int right_px) {
    if (left_px == right_px) return;
    const glm::vec2 band = glm::vec2(left_px - 2, right_px + 2) / static_cast<float>(size.x);
    const Shot shot(picture.eye, picture.lens, mode, picture.quality, {band.x, band.y});
    build(picture, shot, stats);
    glScissor(left_px, 0, right_px - left_px, size.y);
    draw_shot(shot, stats);
  };
  if (picture.right_mode) {
    const auto divider_px = static_cast<int>(picture.divider * static_cast<float>(size.x));
    glEnable(GL_SCISSOR_TEST);
    draw_band(picture.mode, 0, divider_px);
    draw_band(*picture.right_mode, divider_px, size.x);
    glDisable(GL_SCISSOR_TEST);
  } else {
    draw_band(picture.mode, 0, size.x);
  }
  target_.finish();
  glActiveTexture(GL_TEXTURE0);

  stats.chunks_missing = count_missing_chunks(whole, picture.streamer);
  return stats;
}

void Renderer::begin_surfaces(const Shot& shot) {
  clear(shot);
  use_for(surface_, shot, default_near_m);
}

void Renderer::clear(const Shot& shot) {
  if (std::exchange(filtered_for_, shot.quality) != shot.quality)
    textures_.set_filtering(shot.quality);
  target_.begin(shot.lens.size, shot.quality.samples);
  const glm::vec3 background = to_screen(shot.haze_colour());
  glClearColor(background.r, background.g, background.b, 1);
  glClearDepth(0);
  glDepthFunc(GL_GREATER);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
}

void Renderer::build(const Picture& picture, const Shot& shot, RenderStats& stats) {
  stats.chunks_drawn += builder_.start(shot, picture.streamer, shadows_, scene_);

  if (const auto& scanner = picture.scanner) {
    builder_.add_solid(shot, {{}, scanner->rotation, scanner_model()},
                       to_glm(scanner->position - shot.eye.world),
                       shot.placement.place(scanner->position), scene_);
  }
  const DrawList& list = picture.exhibits;
  for (const Solid& solid : list.solids) {
    builder_.add_solid(shot, solid, shot.eye.offset_to(solid.position),
                       shot.placement.place(solid.position), scene_);
  }
  for (const Shadow& shadow : list.shadows) scene_.soft.add(shot, shadow);
  for (const Line& line : list.lines) scene_.soft.add(shot, line);
  for (const Sprite& sprite : list.sprites) scene_.soft.add(shot, sprite);

  through_racks_.clear();
  for (const Line& line : picture.markers) {
    scene_.soft.add_marker(shot, line, 1);
    if (line.glows) continue;
    // Seen through racks from eye height, the far ring would only be a line across the picture.
    const float slope = shot.altitude_m / fo::distance(line.from, shot.eye.engine);
    const float opacity = line.on_floor ? 0.4F * glm::smoothstep(0.03F, 0.12F, slope) : 0.45F;
    if (opacity > 0) through_racks_.add_marker(shot, line, opacity);
  }
}

void Renderer::draw_shot(const Shot& shot, RenderStats& stats) {
  // From high up, one depth range cannot serve both the floor and the scanner. The hall then gets
  // a far one, and whatever flies with the camera is drawn again in a near one.
  const float split_m = std::min((shot.altitude_m - 2 * roof_height_m) / 2, 10'000.0F);
  const bool split = split_m > 2;
  const float near_m = split ? split_m : default_near_m;

  use_for(surface_, shot, near_m);
  stream_.draw(scene_.things, surface_, stats);
  stream_.draw(scene_.surfaces, surface_, stats);
  use_for(facade_, shot, near_m);
  stream_.draw(scene_.facades, facade_, stats);
  const Program& floor = shot.under_roof() || shot.quality.smooth ? floor_ : floor_plan_;
  use_for(floor, shot, near_m);
  shadows_.describe_to(floor);
  stream_.draw(scene_.floors, floor, stats);
  use_for(roof_, shot, near_m);
  stream_.draw(scene_.roofs, roof_, stats);
  draw_soft(shot, near_m, stats);
  if (!split) return;

  glClearDepth(0.5 + 0.5 * default_near_m / split_m);  // The depth of the split.
  glClear(GL_DEPTH_BUFFER_BIT);
  use_for(surface_, shot, default_near_m);
  stream_.draw(scene_.things, surface_, stats);
  draw_soft(shot, default_near_m, stats);
}

void Renderer::draw_soft(const Shot& shot, float near_m, RenderStats& stats) {
  use_for(soft_, shot, near_m);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(GL_FALSE);
  for (const SoftShapes* shapes : {&scene_.soft, &through_racks_}) {
    if (shapes->quads().empty()) continue;
    glDepthFunc(shapes == &through_racks_ ? GL_LEQUAL : GL_GREATER);
    soft_stream_.fill(std::as_bytes(shapes->quads()));
    soft_stream_.draw(0, shapes->quads().size(), stats);
  }
  glDepthFunc(GL_GREATER);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

}  // namespace aisle
