#include "render/draw/post_process.hpp"

namespace aisle {
namespace {

glm::ivec2 halved(glm::ivec2 size, int times = 1) {
  return (size + (1 << times) - 1) >> times;
}

}  // namespace

void PostProcess::gather_air(const RenderView& view, const Target& scene, Programs& programs,
                             RenderStats& stats) {
  const glm::ivec2 size = halved(view.size);
  glScissor(view.band_px.x / 2, 0, (view.band_px.y + 1) / 2 - view.band_px.x / 2, size.y);
  scene.bind_depth(Unit::scene_depth);

  rough_air_.begin({size});
  programs.use(Shader::air, view).set("pixel_to_ray", view.pixel_to_ray());
  cover(stats);

  air_.begin({size});
  rough_air_.bind_colour(Unit::source);
  programs.use(Shader::air_blur, view);
  cover(stats);
}

void PostProcess::finish(const RenderView& whole, const Target& scene, GLuint window,
                         Programs& programs, RenderStats& stats) {
  add_bloom(whole, scene, programs, stats);

  glBindFramebuffer(GL_FRAMEBUFFER, window);
  glViewport(0, 0, whole.lens.size.x, whole.lens.size.y);
  scene.bind_colour(Unit::source);
  air_.bind_colour(Unit::air);
  up_[0].bind_colour(Unit::bloom);
  programs.use(Shader::tone_map, whole).set("target_size", glm::vec2(whole.lens.size));
  glDepthFunc(GL_ALWAYS);
  cover(stats);
  glDepthFunc(GL_GREATER);
}

void PostProcess::add_bloom(const RenderView& whole, const Target& scene, Programs& programs,
                            RenderStats& stats) {
  const Program& program = programs.use(Shader::bloom, whole);
  const auto step = [&](Target& target, int level, const Target& source, const Target& beside,
                        float spread) {
    const glm::ivec2 size = halved(whole.size, level + 1);
    target.begin({size});
    source.bind_colour(Unit::source);
    beside.bind_colour(Unit::bloom);
    program.set("target_size", glm::vec2(size));
    program.set("spread", spread);
    cover(stats);
  };
  const Target* last = &scene;
  for (int level = 0; level < bloom_levels; ++level) {
    step(down_[level], level, *last, *last, 1);
    last = &down_[level];
  }
  for (int level = bloom_levels - 2; level >= 0; --level) {
    step(up_[level], level, *last, down_[level], 0.75F);
    last = &up_[level];
  }
}

void PostProcess::cover(RenderStats& stats) const {
  glBindVertexArray(no_vertices_.id());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  ++stats.draw_calls;
}

}  // namespace aisle
