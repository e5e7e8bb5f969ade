#include "render/renderer.hpp"

#include "render/colour.hpp"

namespace aisle {
namespace {

void use_for(const Program& program, const RenderView& view, float near_m) {
  program.use();
  program.set("view_projection",
              view.lens.view_projection(view.eye.look, view.transform.camera(), near_m));
  program.set("haze_colour", view.haze_colour());
  program.set("haze_scale", view.haze_scale());
  const LocalPoint offset = view.eye.world.offset();
  program.set("eye_in_hall", glm::vec3(offset.x, view.altitude_m, offset.z));
}

/// Sets the depth to the nearest there is, so that nothing is shaded in these places.
void mask(std::span<const PixelRect> rects) {
  glEnable(GL_SCISSOR_TEST);
  set_clear_depth(1);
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

RenderStats Renderer::draw(const RenderInput& input) {
  RenderStats stats;
  const glm::ivec2 size = input.lens.size;
  const RenderView whole(input.sides[0].eye, input.lens, Mode::floating, input.quality);
  clear(whole);
  mask(input.covered);

  glEnable(GL_SCISSOR_TEST);
  for (const RenderSide& side : input.sides) {
    const auto left_px = static_cast<int>(side.band.left * static_cast<float>(size.x));
    const auto right_px = static_cast<int>(side.band.right * static_cast<float>(size.x));
    if (left_px == right_px) continue;
    const glm::vec2 band = glm::vec2(left_px - 2, right_px + 2) / static_cast<float>(size.x);
    const RenderView view(side.eye, input.lens, side.mode, input.quality, {band.x, band.y});
    build(side, view, stats);
    glScissor(left_px, 0, right_px - left_px, size.y);
    draw_view(view, stats);
  }
  glDisable(GL_SCISSOR_TEST);
  target_.finish();
  glActiveTexture(GL_TEXTURE0);

  stats.chunks_missing = count_missing_chunks(whole, input.sides[0].streamer);
  return stats;
}

void Renderer::begin_surfaces(const RenderView& view) {
  clear(view);
  use_for(surface_, view, default_near_m);
}

void Renderer::clear(const RenderView& view) {
  if (std::exchange(filtered_for_, view.quality) != view.quality)
    textures_.set_filtering(view.quality);
  target_.begin(view.lens.size, view.quality.samples);
  const glm::vec3 background = to_screen(view.haze_colour());
  glClearColor(background.r, background.g, background.b, 1);
  set_clear_depth(0);
  glDepthFunc(GL_GREATER);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
}

void Renderer::build(const RenderSide& side, const RenderView& view, RenderStats& stats) {
  stats.chunks_drawn += builder_.start(view, side.streamer, shadows_, scene_);

  if (const auto& scanner = side.scanner) {
    builder_.add_solid(view, {{}, scanner->rotation, scanner_model()},
                       to_glm(scanner->position - view.eye.world),
                       view.transform.place(scanner->position), scene_);
  }
  const DrawList& list = side.exhibits;
  for (const Solid& solid : list.solids) {
    builder_.add_solid(view, solid, view.eye.offset_to(solid.position),
                       view.transform.place(solid.position), scene_);
  }
  for (const Shadow& shadow : list.shadows) scene_.soft.add(view, shadow);
  for (const Line& line : list.lines) scene_.soft.add(view, line);
  for (const Sprite& sprite : list.sprites) scene_.soft.add(view, sprite);

  through_racks_.clear();
  for (const Line& line : side.markers) {
    scene_.soft.add_marker(view, line, 1);
    if (line.glows) continue;
    // Seen through racks from eye height, the far ring would only be a line across the picture.
    const float slope = view.altitude_m / fo::distance(line.from, view.eye.engine);
    const float opacity = line.on_floor ? 0.4F * glm::smoothstep(0.03F, 0.12F, slope) : 0.45F;
    if (opacity > 0) through_racks_.add_marker(view, line, opacity);
  }
}

void Renderer::draw_view(const RenderView& view, RenderStats& stats) {
  // From high up, one depth range cannot serve both the floor and the scanner. The hall then gets
  // a far one, and whatever flies with the camera is drawn again in a near one.
  const float split_m = std::min((view.altitude_m - 2 * roof_height_m) / 2, 10'000.0F);
  const bool split = split_m > 2;
  const float near_m = split ? split_m : default_near_m;

  use_for(surface_, view, near_m);
  stream_.draw(scene_.things, surface_, stats);
  stream_.draw(scene_.surfaces, surface_, stats);
  use_for(facade_, view, near_m);
  stream_.draw(scene_.facades, facade_, stats);
  const Program& floor = view.under_roof() || view.quality.smooth ? floor_ : floor_plan_;
  use_for(floor, view, near_m);
  shadows_.describe_to(floor);
  stream_.draw(scene_.floors, floor, stats);
  use_for(roof_, view, near_m);
  stream_.draw(scene_.roofs, roof_, stats);
  draw_soft(view, near_m, stats);
  if (!split) return;

  set_clear_depth(0.5F + 0.5F * default_near_m / split_m);  // The depth of the split.
  glClear(GL_DEPTH_BUFFER_BIT);
  use_for(surface_, view, default_near_m);
  stream_.draw(scene_.things, surface_, stats);
  draw_soft(view, default_near_m, stats);
}

void Renderer::draw_soft(const RenderView& view, float near_m, RenderStats& stats) {
  use_for(soft_, view, near_m);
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
