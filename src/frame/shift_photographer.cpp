#include "frame/shift_photographer.hpp"

#include <utility>

namespace aisle {

void ShiftPhotographer::update(const ShiftTrace& trace, const Settings& settings, float fov_deg,
                               Quality quality, Renderer& renderer) {
  const std::tuple subject{trace.seed,
                           trace.tick,
                           trace.before.origin.position(),
                           trace.after.origin.position(),
                           settings.flown_mode(),
                           settings.forgotten};
  if (std::exchange(subject_, subject) == subject) return;

  const GLuint window = bound_framebuffer();
  const Lens lens{ShiftPictures::view_size, fov_deg};
  // The markers are left out, since they belong to the origin and so are meant to move.
  const auto view_of = [&](const ShiftTrace::Snapshot& snapshot, Target& target) {
    const Streamer chunks = trace.streamer_of(snapshot);
    const Eye eye = snapshot.eye();
    const RenderSide side{eye,    settings.flown_mode(),
                          chunks, snapshot.exhibits,
                          {},     held_scanner(eye, {trace.tick}, lens)};
    target.begin({lens.size, GL_RGBA8, true});
    renderer.draw({lens, quality, {&side, 1}});

    // The HUD blends by alpha, which the renderer's own blending has left at any value.
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

    glBindFramebuffer(GL_FRAMEBUFFER, window);
    target.bind_colour(Unit::source);
    glGenerateMipmap(GL_TEXTURE_2D);
    set_sampling(GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
    return target.colour_id();
  };
  pictures_ = {renderer.photograph(trace.streamer_of(trace.before)),
               view_of(trace.before, views_[0]), view_of(trace.after, views_[1])};
}

}  // namespace aisle
