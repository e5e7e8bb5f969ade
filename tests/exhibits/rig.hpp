#pragma once

#include <limits>
#include <vector>

#include <floating_origin/audit.hpp>

#include "sim/exhibit.hpp"
#include "sim/landmarks.hpp"

namespace aisle {

/// Steps chosen exhibits on one fixed layout, placed at any distance, and shifts them at will.
class Rig {
 public:
  explicit Rig(std::vector<Exhibit*> exhibits, double distance_m = 0, std::uint64_t seed = 42)
      : layouts{seed, chunk_under(clear_aisle_at(distance_m).position)},
        exhibits_(std::move(exhibits)) {
    teleport(clear_aisle_at(distance_m).position);
  }

  void teleport(const WorldPoint& to) {
    camera_world = to;
    origin = Origin(to);
    camera.position = camera.previous = origin.to_engine(to);
    for (Exhibit* exhibit : exhibits_) exhibit->reset();
  }

  void tick() {
    camera.previous = camera.position;
    camera_world += velocity_mps * tick_s;
    camera.position = origin.to_engine(camera_world);
    events = posted;
    const TickContext context{settings, origin,  camera,   camera_world, velocity_mps,
                              ++ticks,  layouts, throwing, {},           events};
    for (Exhibit* exhibit : exhibits_) exhibit->step(context);
    throwing = false;
  }

  /// Runs `count` ticks. If `shift_every` is above 0, it shifts after every so many of them.
  void run(int count, int shift_every = 0) {
    for (int done = 1; done <= count; ++done) {
      tick();
      if (shift_every > 0 && done % shift_every == 0) shift();
    }
  }

  /// Shifts the origin and the camera, and tells the exhibits unless they are `forgotten`.
  void shift(const Shift& by) {
    origin.advance(by);
    by.apply(camera.position);
    by.apply(camera.previous);
    for (Exhibit* exhibit : exhibits_) exhibit->shift_scenery(by);
    if (forgotten) return;
    for (Exhibit* exhibit : exhibits_) exhibit->shift(by);
  }

  /// Shifts back and forth on all three axes, leaving the camera about 45 m from zero.
  void shift() { shift(fo::StressPolicy().shift_for(camera.position).value()); }

  /// Returns a point's offset from the corner where the layout was placed, so that runs at any
  /// distance can be compared.
  glm::vec3 from_start(EnginePoint point) const {
    return to_glm(origin.to_world(point) - in_chunk(layouts.zero));
  }
  WorldPoint place(glm::vec3 from_start) const {
    return in_chunk(layouts.zero) + to_offset(from_start);
  }

  DrawList drawn(float alpha = 1) const {
    DrawList list;
    for (const Exhibit* exhibit : exhibits_) exhibit->draw(alpha, list);
    return list;
  }

  Settings settings;
  LayoutSource layouts;
  Origin origin;
  Camera camera;
  WorldPoint camera_world;
  Offset velocity_mps;
  std::uint64_t ticks = 0;
  bool throwing = false;
  bool forgotten = false;
  WorldEvents posted;  ///< Stands in for the exhibits that are not there.
  WorldEvents events;

 private:
  std::vector<Exhibit*> exhibits_;
};

/// Returns every position in a draw list, relative to the eye.
inline std::vector<glm::vec3> positions_in(const DrawList& list, EnginePoint eye) {
  std::vector<glm::vec3> all;
  const auto add = [&](EnginePoint point) { all.push_back(to_glm(point - eye)); };
  for (const Solid& solid : list.solids) add(solid.position);
  for (const Sprite& sprite : list.sprites) add(sprite.position);
  for (const Shadow& shadow : list.shadows) add(shadow.position);
  for (const Label& label : list.labels) add(label.position);
  for (const Line& line : list.lines) {
    add(line.from);
    add(line.to);
  }
  return all;
}

/// Returns the largest distance between entries with the same index, or infinity if the lists
/// differ in length.
inline float largest_gap_m(const std::vector<glm::vec3>& a, const std::vector<glm::vec3>& b) {
  if (a.size() != b.size()) return std::numeric_limits<float>::infinity();
  float gap_m = 0;
  for (std::size_t index = 0; index < a.size(); ++index) {
    gap_m = std::max(gap_m, glm::distance(a[index], b[index]));
  }
  return gap_m;
}

}  // namespace aisle
