// An engine with its own conventions: glm vectors, centimetres, Z up and X ahead.

#include <floating_origin/floating_origin.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdio>
#include <vector>

namespace fo = floating_origin;

/// A vector that the library could not guess.
struct MapPosition {
  double east, north, height;
};

template <>
struct floating_origin::VectorTraits<MapPosition> {
  static std::array<double, 3> get(const MapPosition& v) { return {v.east, v.north, v.height}; }
  static void set(MapPosition& v, double x, double y, double z) { v = {x, y, z}; }
};

int main() {
  constexpr int cell_cm = 4096;
  fo::Policy policy;
  policy.threshold = 30'000;
  policy.up = fo::Axis::z;
  policy.ahead = fo::Axis::x;
  policy.ignored_axis_limit = 409'600;

  fo::Origin<cell_cm> origin;
  glm::vec3 camera(31'000.5f, -200, 170);
  std::vector<glm::vec3> particles(1000, camera);

  if (const auto shift = policy.shift_for(fo::convert<fo::EnginePoint>(camera))) {
    origin.advance(*shift);
    shift->apply(camera);
    shift->apply(particles);
  }
  const fo::WorldPoint<cell_cm> place = origin.to_world(fo::convert<fo::EnginePoint>(camera));

  const auto world = fo::convert<glm::dvec3>(place.to_doubles());
  std::printf("engine X %g cm, world X %g cm\n", camera.x, world.x);
  const bool rebased = camera == glm::vec3(-0.5f, 0, 170) && particles.back() == camera;
  const bool mapped =
      fo::WorldPoint<cell_cm>::from_doubles(fo::convert<MapPosition>(world)) == place;
  return rebased && mapped && world == glm::dvec3(31'000.5, -200, 170) ? 0 : 1;
}
