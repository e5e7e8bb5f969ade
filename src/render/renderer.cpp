#include "render/renderer.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include <glm/gtc/matrix_transform.hpp>

#include "render/colour.hpp"

namespace aisle {
namespace {

/// Calls `draw` with each side that has any pixels, and its view.
template <class Function>
void for_each_side(const RenderInput& input, const QualitySpec& spec, float scale, Function draw) {
  for (const RenderSide& side : input.sides) {
    const RenderView view(side.eye, input.lens, side.mode, spec, side.band, scale);
    if (view.band_px.x < view.band_px.y) draw(view, side);
  }
}

void scissor_to(const RenderView& view) {
  glScissor(view.band_px.x, 0, view.band_px.y - view.band_px.x, view.size.y);
}

/// Returns the scene's pixels that cannot be seen, given the window's.
std::vector<PixelRect> covered_in_scene(const RenderInput& input) {
  std::vector<PixelRect> covered;
  const float scale = input.scale;
  const float margin = scale < 1 ? 1.5F : 0;  // A stretched pixel blends with its neighbours.
  for (const PixelRect& rect : input.covered) {
    const glm::ivec2 low(glm::ceil(glm::vec2(rect.corner) * scale + margin));
    const glm::ivec2 high(glm::vec2(rect.corner + rect.size) * scale - margin);
    covered.push_back({low, glm::max(high - low, 0)});
  }
  return covered;
}

/// Sets the depth to the nearest there is, so that nothing is shaded in these places.
void mask(std::span<const PixelRect> rects) {
  set_clear_depth(1);
  for (const PixelRect& rect : rects) {
    glScissor(rect.corner.x, rect.corner.y, rect.size.x, rect.size.y);
    glClear(GL_DEPTH_BUFFER_BIT);
  }
}

/// The sides' patches stand in a row in the loupe's target.
PixelRect place_in_loupe(const LoupeInput& loupe, std::size_t side) {
  return {{static_cast<int>(side) * loupe.patch.size.x, 0}, loupe.patch.size};
}

}  // namespace

void Renderer::link_programs(std::span<const Quality> qualities) {
  if (!backdrop_) prepare_textures(spec_of(qualities.front()));
  programs_.link_ahead(qualities);
}

void Renderer::prepare_textures(const QualitySpec& spec) {
  if (std::exchange(prepared_for_, spec) != spec) textures_.prepare(spec, driver_);
  if (!backdrop_) backdrop_.emplace(textures_.means());
}

RenderStats Renderer::draw(const RenderInput& input) {
  QualitySpec spec = spec_of(input.quality);
  if (!input.anisotropic) spec.anisotropy = 1;
  return draw(input, spec);
}

RenderStats Renderer::draw(const RenderInput& input, const QualitySpec& spec) {
  const GLuint window = bound_framebuffer();
  stats_ = {.scale = input.scale};
  prepare_textures(spec);
  prefabs_.next_frame();

  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_GREATER);
  draw_loupe(input.loupe, window);
  const RenderView whole(input.sides[0].eye, input.lens, Mode::floating, spec, {}, input.scale);
  if (whole.hdr) {
    draw_lit(input, whole, window);
  } else {
    draw_plain(input, whole, window);
  }
  for (std::size_t side = 0; side < input.loupe.panes.size(); ++side) {
    loupe_target_.stretch_to(window, place_in_loupe(input.loupe, side), input.loupe.panes[side],
                             GL_NEAREST);
  }
  glActiveTexture(GL_TEXTURE0);
  return stats_;
}

void Renderer::draw_plain(const RenderInput& input, const RenderView& whole, GLuint window) {
  const bool stretched = whole.size != input.lens.size;
  if (stretched) scene_target_.begin({whole.size, GL_RGBA8, true});
  glViewport(0, 0, whole.size.x, whole.size.y);
  clear_to_haze(whole);

  glEnable(GL_SCISSOR_TEST);
  const std::vector<PixelRect> covered = covered_in_scene(input);
  mask(covered);
  for_each_side(input, whole.quality, input.scale,
                [&](const RenderView& view, const RenderSide& side) {
                  scissor_to(view);
                  draw_backdrop(view, side);
                  build_view(view, side);
                  draw_layers(view, view_pass_, start_occlusion(view, covered));
                  soft_.draw(view, side, programs_, stats_);
                  sight_line_.draw(view, side, programs_, stats_);
                });
  glDisable(GL_SCISSOR_TEST);
  if (!stretched) return;
  // In software, filtering a large window costs more than drawing so small a picture.
  const bool blocky = driver_.software && input.scale <= 0.5F;
  scene_target_.stretch_to(window, input.lens.size, blocky ? GL_NEAREST : GL_LINEAR);
}

void Renderer::draw_lit(const RenderInput& input, const RenderView& whole, GLuint window) {
  const QualitySpec& spec = whole.quality;
  for_each_side(input, spec, input.scale, [&](const RenderView& view, const RenderSide& side) {
    build_view(view, side);
    if (spec.lighting == Lighting::mirrored && view.under_roof()) draw_mirror(view, side);
    draw_sun_map(view, side);

    scene_target_.begin(
        {view.size, GL_RGB10_A2, true, std::min(spec.samples, driver_.max_samples)});
    glEnable(GL_SCISSOR_TEST);
    scissor_to(view);
    clear_to_haze(view);
    draw_backdrop(view, side);
    draw_layers(view, view_pass_);
    scene_target_.resolve();
    post_.gather_air(view, scene_target_, programs_, stats_);
    glDisable(GL_SCISSOR_TEST);
  });
  post_.finish(whole, scene_target_, window, programs_, stats_);

  glEnable(GL_SCISSOR_TEST);
  for_each_side(input, spec, 1, [&](const RenderView& view, const RenderSide& side) {
    scissor_to(view);
    soft_.draw(view, side, programs_, stats_);
    sight_line_.draw(view, side, programs_, stats_);
  });
  glDisable(GL_SCISSOR_TEST);
}

void Renderer::draw_loupe(const LoupeInput& loupe, GLuint window) {
  if (loupe.panes.empty()) return;
  // Plain light needs no other pass, and blurs no pixel into the next. Every pixel will be seen, so
  // no face is too small. Too little is in view for the horizon to pay.
  QualitySpec spec = spec_of(Quality::low);
  spec.min_px = 0.01F;
  spec.occlusion_culling = false;

  const glm::ivec2 row(loupe.panes.size(), 1);
  loupe_target_.begin({loupe.patch.size * row, GL_RGBA8, true});
  for (std::size_t index = 0; index < loupe.panes.size(); ++index) {
    const RenderSide& side = loupe.sides[index];
    RenderView view(side.eye, loupe.lens, side.mode, spec);
    view.frustum = Frustum(loupe.lens, side.eye.look, loupe.patch, view.slack_m);
    if (index == 0) clear_to_haze(view);

    // The viewport is the whole of the other picture. A narrower lens would have another matrix,
    // and so would not round as that picture does.
    const PixelRect place = place_in_loupe(loupe, index);
    const glm::ivec2 corner = place.corner - loupe.patch.corner;
    glViewport(corner.x, corner.y, loupe.lens.size.x, loupe.lens.size.y);
    glEnable(GL_SCISSOR_TEST);
    glScissor(place.corner.x, place.corner.y, place.size.x, place.size.y);
    draw_backdrop(view, side);
    PassData& pass = loupe_passes_.at(index);
    builder_.build(Pass::view, view, side, pass.list);
    draw_layers(view, pass);
    sight_line_.draw(view, side, programs_, stats_);
  }
  glDisable(GL_SCISSOR_TEST);
  glBindFramebuffer(GL_FRAMEBUFFER, window);
}

void Renderer::draw_sun_map(const RenderView& view, const RenderSide& side) {
  const glm::vec4 area = view.sun_map_area();
  const float longest_shadow_m = roof_height_m * glm::length(sun_slope);
  RenderView casters = view;
  casters.frustum = view.frustum.widened(longest_shadow_m);
  casters.quality.view_m = area.z / 2 + longest_shadow_m;
  // Casters have one level of detail, so that no shadow changes as the eye comes near.
  casters.quality.close_m = 0;
  casters.quality.middle_m = std::numeric_limits<float>::infinity();
  builder_.build(Pass::sun, casters, side, sun_pass_.list);
  sun_pass_.anchors.upload(sun_pass_.list.anchors);

  const bool fresh = sun_target_.begin(
      {glm::ivec2(view.quality.sun_map_m * view.quality.sun_texels_per_m), GL_NONE, true});
  set_clear_depth(0);
  glClear(GL_DEPTH_BUFFER_BIT);
  // This matrix must agree with to_sun_map in sun.glsl.
  const float scale = 2 / area.z;
  const glm::mat4 shear({scale, 0, 0, 0}, {-scale * sun_slope, 1.0F / 8, 0}, {0, scale, 0, 0},
                        {0, 0, 0.5F / 8 - 1, 1});
  const Program& program = programs_.get(Shader::sun_map, {.hdr = true});
  program.use();
  program.set("view_projection", shear);
  program.set("map_middle", glm::vec3(area.x, 0, area.y));
  instancer_.draw(sun_pass_.list.surfaces, Vertices::fetched, stats_);

  sun_target_.bind_depth(Unit::sun_map);
  if (!fresh) return;
  set_sampling(GL_LINEAR, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
}

void Renderer::draw_mirror(const RenderView& view, const RenderSide& side) {
  // The floor blurs the reflection, so it is drawn small, and as simply as at `low`.
  RenderView mirrored = view;
  mirrored.quality = spec_of(Quality::low);
  mirrored.quality.min_px = 0;
  builder_.build(Pass::mirror, mirrored, side, mirror_pass_.list);

  const bool fresh = mirror_target_.begin({(view.size + 1) / 2, GL_RGB10_A2, true});
  clear_to_haze(view);
  const float floor_y = view.transform.camera().y - view.altitude_m;
  glFrontFace(GL_CW);
  draw_layers(mirrored, mirror_pass_, nullptr,
              glm::scale(glm::translate(glm::mat4(1), {0, 2 * floor_y, 0}), {1, -1, 1}));
  glFrontFace(GL_CCW);

  mirror_target_.bind_colour(Unit::mirror);
  glGenerateMipmap(GL_TEXTURE_2D);
  if (fresh) set_sampling(GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
}

void Renderer::clear_to_haze(const RenderView& view) {
  const glm::vec3 haze = view.haze_colour();
  const glm::vec3 stored = view.hdr ? glm::sqrt(haze / (1.0F + haze)) : to_screen(haze);
  glClearColor(stored.r, stored.g, stored.b, 1);
  set_clear_depth(0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Renderer::draw_backdrop(const RenderView& view, const RenderSide& side) {
  if (view.roof() == Roof::shut) return;
  backdrop_->draw(view, side.streamer.seed(), programs_, stats_);
}

void Renderer::build_view(const RenderView& view, const RenderSide& side) {
  builder_.build(Pass::view, view, side, view_pass_.list);
  stats_.chunks_drawn += builder_.chunks_drawn();
  stats_.chunks_missing += builder_.chunks_missing(view);
}

OcclusionBuffer* Renderer::start_occlusion(const RenderView& view,
                                           std::span<const PixelRect> covered) {
  // The vertex stage rounds several times. Near the eye, that adds up to more than the buffer
  // allows.
  const float rounding_m = 4 * float_step_m(glm::length(view.transform.camera()) + chunk_size_m);
  const float near_m = rounding_m * view.focal_px / TileEdge::tolerance_px;
  // From above the roof, too little is hidden for it to pay.
  if (!culls_faces(view) || !view.quality.occlusion_culling || !view.under_roof() ||
      !(near_m < view.quality.close_m)) {
    return nullptr;
  }
  occlusion_.clear({{view.band_px.x, 0}, {view.band_px.y - view.band_px.x, view.size.y}}, near_m);
  for (const PixelRect& rect : covered) occlusion_.cover(rect);
  return &occlusion_;
}

void Renderer::draw_layers(const RenderView& view, PassData& pass, OcclusionBuffer* occlusion,
                           const glm::mat4& reflection) {
  RenderList& list = pass.list;
  pass.anchors.upload(list.anchors);
  const bool by_faces = culls_faces(view);
  const auto use = [&](Shader shader, float near_m) -> const Program& {
    const Program& program = programs_.use(shader, view);
    program.set("view_projection", view.view_projection(near_m) * reflection);
    return program;
  };
  const auto draw_layer = [&](Shader shader, std::vector<Instance>& layer, float near_m,
                              OcclusionBuffer* occluded_by = nullptr) {
    if (layer.empty()) return;
    const Program& program = use(shader, near_m);
    if (shader == Shader::halo) program.set("eye_axes", glm::mat3(reflection) * view.axes);
    if (shader == Shader::floor) {
      floor_shade_.describe_to(program);
      program.set("scene_size", glm::vec2(view.size));
    }
    const auto submit = [&](std::span<Instance> instances) {
      if (!by_faces) {
        return instancer_.draw(instances, view.hdr ? Vertices::fetched : Vertices::attributes,
                               stats_);
      }
      const bool has_plain = shader == Shader::surface;
      face_culler_.draw(view, list.anchors, instances,
                        has_plain ? FaceCuller::Plain::set_aside : FaceCuller::Plain::draw,
                        occluded_by, stats_);
      if (!has_plain) return;
      use(Shader::plain_surface, near_m);
      face_culler_.draw_set_aside(stats_);
      program.use();
    };
    if (view.under_roof() || &layer == &list.held || &layer == &list.nearby ||
        shader == Shader::roof)
      return submit(layer);

    // The furthest chunks fade into the backdrop. The rest are spared the cost of blending.
    const float solid_m = view.reach_m(fade_start) - 1.5F * chunk_size_m;
    const auto fading = std::partition(layer.begin(), layer.end(), [&](const Instance& instance) {
      return instance.distance_m < solid_m;
    });
    submit({layer.begin(), fading});
    glEnable(GL_BLEND);
    submit({fading, layer.end()});
    glDisable(GL_BLEND);
  };

  if (!by_faces) glEnable(GL_CULL_FACE);
  if (!view.hdr) textures_.filter_sheets(true);
  draw_layer(Shader::surface, list.held, default_near_m);
  if (!view.hdr) textures_.filter_sheets(false);
  draw_layer(Shader::surface, list.nearby, default_near_m);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  const float near_m = view.hall_near_m();
  if (view.split()) select_depth_range(near_m);
  draw_layer(Shader::surface, list.surfaces, near_m, occlusion);
  draw_layer(Shader::facade, list.facades, near_m, occlusion);
  draw_layer(Shader::floor, list.floors, near_m, occlusion);
  if (view.roof() == Roof::opening) glEnable(GL_BLEND);  // It smooths the open panels' edges.
  draw_layer(Shader::roof, list.roofs, near_m, occlusion);
  glDisable(GL_CULL_FACE);

  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
  glDepthMask(GL_FALSE);
  draw_layer(Shader::halo, list.halos, near_m);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
  if (view.split()) select_depth_range(default_near_m);
}

}  // namespace aisle
