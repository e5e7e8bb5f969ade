#pragma once

#include <span>
#include <vector>

#include "sim/camera.hpp"
#include "sim/clock.hpp"
#include "sim/draw_list.hpp"
#include "sim/player.hpp"
#include "sim/settings.hpp"
#include "sim/world_events.hpp"
#include "world/layout.hpp"
#include "world/rng.hpp"

namespace aisle {

/// Where an exhibit gets a chunk's contents from.
struct LayoutSource {
  std::uint64_t seed = 42;
  /// The chunk that is given the contents of chunk (0, 0). Tests move it to compare one layout at
  /// two distances; the demo leaves it alone.
  ChunkCoord zero;

  /// The chunk whose contents this one is given.
  ChunkCoord source_of(ChunkCoord chunk) const { return {chunk.x - zero.x, chunk.z - zero.z}; }

  Layout layout(ChunkCoord chunk) const { return {seed, source_of(chunk)}; }

  /// Each caller passes a `stream` number of its own, so that their random numbers are independent.
  Rng rng(ChunkCoord chunk, std::uint64_t stream) const {
    return {seed, source_of(chunk), 100 + stream};
  }
};

/// What an exhibit may know in one tick.
struct TickContext {
  const Settings& settings;
  /// The origin is world zero while rebasing is off. The floor is rarely at engine Y = 0.
  const Origin& origin;
  const Camera& camera;
  WorldPoint camera_world;
  /// This is measured from the camera's move, so no shift or teleport shows in it.
  Offset camera_velocity_mps;
  std::uint64_t tick;
  LayoutSource layouts;
  bool throwing;                    ///< A throw was asked for since the last tick.
  std::span<const Player> players;  ///< The latest reports of the other players.
  WorldEvents& events;

  /// Returns a point on the floor near the camera.
  EnginePoint floor() const { return origin.to_engine(in_chunk(chunk_under(camera_world))); }
};

/// The script for showing what happens when a system misses a shift. Its positions are measured
/// from the corner of the chunk that was asked about, and may lie beyond that chunk, at the nearest
/// machine of the right kind.
struct BugDemo {
  /// The name of the thing that is marked, which is the sampled point nearest to `subject`.
  std::string_view noun;
  glm::vec3 subject{0};
  /// The camera looks from here at a point between the subject's right and wrong places.
  glm::vec3 eye{0};
  Offset shift;
  /// How long the system runs before the shift, to make something to leave behind.
  int wait_ticks = 90;
  int hold_ticks = 270;     ///< How long the result is shown before the demonstration repeats.
  bool moving = false;      ///< Whether the marks follow the subject, or stay where they began.
  glm::vec3 flight_mps{0};  ///< The camera's constant velocity. It passes `eye` at the shift.

  /// For damage that mends itself, the shift is fired again this often, and the red mark follows.
  int repeat_ticks = 0;
  int throw_ticks = 0;  ///< A crate is thrown this often, where the bug needs something to act on.
};

/// Something that the user can turn on for one exhibit. It is on while Settings::switches has it.
struct ExhibitSwitch {
  std::string_view name;
  std::string_view label;
};

/// A system with live state in engine space.
class Exhibit {
 public:
  virtual ~Exhibit() = default;

  /// Returns the name that flags, telemetry and the audit use. It must be a string literal, since
  /// it is kept after the exhibit is gone.
  virtual std::string_view name() const = 0;

  /// Has no default, so that a new exhibit cannot forget it silently. Called between ticks.
  virtual void shift(const Shift& shift) = 0;

  /// Shifts what is a child of a chunk, such as a machine's frame. That follows its chunk even
  /// while the exhibit is being forgotten, so this is called at every shift.
  virtual void shift_scenery(const Shift& /*shift*/) {}

  /// Drops all live state. The next step rebuilds it from world space, under any origin.
  virtual void reset() = 0;

  virtual void step(const TickContext& context) = 0;

  /// Draws the state `alpha` of the way from the previous tick to the latest one.
  virtual void draw(float alpha, DrawList& list) const = 0;

  /// Adds the positions that it keeps, in a repeatable order, for the audit and the state hash.
  virtual void sample(std::vector<EnginePoint>& points) const = 0;

  virtual BugDemo bug_demo(const LayoutSource& /*layouts*/, ChunkCoord /*chunk*/) const {
    return {};
  }
  virtual std::span<const ExhibitSwitch> switches() const { return {}; }
};

}  // namespace aisle
