// A top-down game on Box2D 2.4, whose 2D vectors lie on the ground's X and Z.

#include <box2d/box2d.h>
#include <floating_origin/plane.hpp>

#include <cstdio>
#include <vector>

namespace fo = floating_origin;

using Ground = fo::Plane<fo::Axis::x, fo::Axis::z>;

int main() {
  const auto start = fo::WorldPoint<>::from_doubles(1e15, 0, -1e15);
  fo::Origin<> origin(start);
  b2World world({0, 0});
  b2BodyDef definition;
  definition.type = b2_dynamicBody;
  definition.linearVelocity = {48, -64};
  const b2Body* car = world.CreateBody(&definition);
  std::vector<b2Vec2> waypoints{Ground::convert<b2Vec2>(origin.to_engine(start))};

  const fo::Policy policy;
  int shifts = 0;
  for (int tick = 0; tick < 6400; ++tick) {
    world.Step(1.0f / 64, 8, 3);
    if (const auto shift = policy.shift_for(Ground::convert<fo::EnginePoint>(car->GetPosition()))) {
      origin.advance(*shift);
      world.ShiftOrigin(Ground::convert<b2Vec2>(shift->offset()));
      Ground::apply(*shift, waypoints);
      ++shifts;
    }
  }

  const auto place_of = [&](b2Vec2 at) {
    return origin.to_world(Ground::convert<fo::EnginePoint>(at));
  };
  const fo::Delta driven = place_of(car->GetPosition()) - start;
  std::printf("drove %g m east and %g m south in %d shifts\n", driven.x, driven.z, shifts);
  return driven == fo::Delta{4800, 0, -6400} && place_of(waypoints[0]) == start && shifts > 0 ? 0
                                                                                              : 1;
}
