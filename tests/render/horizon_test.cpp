#include "render/draw/horizon.hpp"

#include <algorithm>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "world/rng.hpp"

namespace aisle::test {
namespace {

struct Wall {
  glm::vec2 a;
  glm::vec2 b;
  float top;

  /// Whether it stands in the way from the eye, at zero, to a point.
  bool blocks(glm::dvec3 point) const {
    const auto cross = [](glm::dvec2 u, glm::dvec2 v) { return u.x * v.y - u.y * v.x; };
    const glm::dvec2 ray{point.x, point.z};
    const glm::dvec2 along = glm::dvec2(b) - glm::dvec2(a);
    const double on_ray = cross(a, along) / cross(ray, along);
    const double on_wall = cross(a, ray) / cross(ray, along);
    constexpr double slack = 1e-4;  // The horizon works in floats.
    return on_ray > 0 && on_ray < 1 && on_wall > -slack && on_wall < 1 + slack &&
           point.y * on_ray < top + slack;
  }
};

TEST(OcclusionHorizon, NeverHidesWhatARayFromTheEyeReaches) {
  int hidden_points = 0;
  EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
    Rng rng(seed);
    const float eye_m = rng.range(0.3F, 14);
    OcclusionHorizon horizon;
    horizon.clear();
    std::vector<Wall> walls;
    for (int index = 0; index < 30; ++index) {
      const glm::vec2 a{rng.range(-60, 60), rng.range(-60, 60)};
      // Most run along an axis, as racks do.
      const glm::vec2 along{index % 3 == 0 ? 0 : rng.range(-30, 30),
                            index % 3 == 1 ? 0 : rng.range(-30, 30)};
      walls.push_back({a, a + along, rng.range(1, 10) - eye_m});
      horizon.add_wall(a, a + along, walls.back().top);
    }
    horizon.finish();

    for (int box = 0; box < 200; ++box) {
      const glm::vec3 low{rng.range(-120, 120), -eye_m, rng.range(-120, 120)};
      const glm::vec3 size = glm::vec3(rng.range(0, 1), 0, rng.range(0, 1)) * rng.range(1, 32);
      const float hidden_m = horizon.hidden_below({low, low + size});
      if (hidden_m < -eye_m) continue;
      for (int sample = 0; sample < 12; ++sample) {
        const glm::vec3 share = sample < 4 ? glm::vec3(sample % 2, 0, sample / 2)
                                           : glm::vec3(rng.range(0, 1), 0, rng.range(0, 1));
        glm::dvec3 point = low + size * share;
        point.y = hidden_m;
        RC_ASSERT(std::any_of(walls.begin(), walls.end(),
                              [&](const Wall& wall) { return wall.blocks(point); }));
        ++hidden_points;
      }
    }
  }));
  EXPECT_GT(hidden_points, 10'000) << "a horizon that hides nothing proves nothing";
}

}  // namespace
}  // namespace aisle::test
