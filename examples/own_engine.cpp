// An engine with its own conventions: glm vectors, centimetres, Z up and X ahead. It plugs into a
// Follower as the adapters do. A probe flies 1,000 km from a beacon at 100 km/s, and back.

#include <floating_origin/follower.hpp>
#include <glm/vec3.hpp>

#include <cstdio>

namespace fo = floating_origin;

struct Space {
  glm::vec3 beacon{120.3f, -45.7f, 0.1f};
  glm::vec3 probe{0, 0, 0}, probe_velocity{0, 0, 0};
};

/// This is all that a Follower asks of an engine.
struct SpaceAdapter {
  void shift(const fo::Shift& shift) {
    shift.apply(space.beacon);
    shift.apply(space.probe);
  }
  void shift(const fo::VelocityShift& shift) { shift.apply(space.probe_velocity); }

  void survey(fo::Survey& survey) const {
    survey.resting(space.beacon, space.beacon);
    survey.moving(space.probe, space.probe, space.probe_velocity);
  }
  void place_resting(fo::RestingPlaces& place) { place(&space.beacon, space.beacon); }

  // Nothing here has drag, a speed limit or sleep.
  void before_step(const fo::Tick& /*tick*/) {}
  void after_step(const fo::Tick& /*tick*/) {}

  Space& space;
};

int main() {
  constexpr int cell_cm = 4096, tick_rate_hz = 64;
  Space space;
  const glm::vec3 beacon_at_start = space.beacon;

  fo::MovingOrigin<cell_cm> origin({}, tick_rate_hz);
  fo::Follower follower(origin, SpaceAdapter{space}, [&space] {
    return fo::Motion{fo::convert<fo::EnginePoint>(space.probe),
                      fo::convert<fo::Offset>(space.probe_velocity)};
  });
  follower.policy.threshold = 30'000;
  follower.policy.up = fo::Axis::z;
  follower.policy.ahead = fo::Axis::x;

  int moving_ticks = 0;
  for (const double cm_per_s : {1e7, -1e7}) {
    space.probe_velocity = fo::convert<glm::vec3>(origin.to_engine_velocity({cm_per_s, 0, 0}));
    for (int tick = 0; tick < 10 * tick_rate_hz; ++tick) {
      follower.before_step();
      space.probe += space.probe_velocity / float{tick_rate_hz};
      follower.after_step();
      if (origin.velocity() != fo::Delta{}) ++moving_ticks;
    }
  }

  std::printf("the origin moved in %d ticks of 1280, and the beacon is at X %.5f cm\n",
              moving_ticks, space.beacon.x);
  const bool is_home = origin.position() == fo::WorldPoint<cell_cm>();
  return moving_ticks > 1200 && is_home && space.beacon == beacon_at_start ? 0 : 1;
}
