#include "render/draw/occlusion_buffer.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "world/rng.hpp"

namespace aisle::test {
namespace {

/// It starts and ends within a tile, as one side of the wipe may.
constexpr PixelRect test_area{{5, 0}, {70, 45}};

/// A face that is square to the eye, between two points of the picture.
Parallelogram square_on(glm::vec2 low, glm::vec2 high, float distance_m) {
  return {glm::vec3(low, 1) * distance_m, glm::vec3(high.x - low.x, 0, 0) * distance_m,
          glm::vec3(0, high.y - low.y, 0) * distance_m};
}

/// Some are square on, with edges that pass close by the pixels' centres. Some reach behind the
/// eye.
Parallelogram random_face(Rng& rng) {
  const auto point = [&] { return glm::vec2(rng.between(-20, 95), rng.between(-20, 65)); };
  const auto by_a_centre = [&] {
    return point() + glm::vec2(rng.range(0.4F, 0.6F), rng.range(0.4F, 0.6F));
  };
  if (rng.percent(40)) return square_on(by_a_centre(), by_a_centre(), rng.range(1, 9));
  const auto corner = [&] {
    return glm::vec3(point(), 1) * rng.range(rng.percent(10) ? -3 : 1, 9);
  };
  const glm::vec3 first = corner();
  return {first, corner() - first, corner() - first};
}

/// Returns (s, t, 1 / w) where the ray through a point of the picture meets a face, if it does.
std::optional<glm::dvec3> hit(const glm::dmat3& to_face, glm::dvec2 at) {
  const glm::dvec3 over_w = to_face * glm::dvec3(at, 1);
  const auto [least, most] = std::minmax(over_w.x, over_w.y);
  // Each comparison fails for a face that is edge on.
  const bool met = least >= 0 && most <= over_w.z && over_w.z <= 1 / default_near_m;
  if (!met) return std::nullopt;
  return glm::dvec3(glm::dvec2(over_w) / over_w.z, over_w.z);
}

TEST(OcclusionBuffer, KeepsEveryPixelThatADepthBufferWouldDraw) {
  int hidden = 0;
  int trimmed = 0;
  EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
    Rng rng(seed);
    OcclusionBuffer buffer;
    buffer.clear(test_area, rng.range(0, 2));
    std::vector<double> depths(static_cast<std::size_t>(test_area.size.x) * test_area.size.y);
    for (int index = 0; index < 40; ++index) {
      const Parallelogram face = random_face(rng);
      const std::optional<Patch> patch = buffer.add(face);
      const glm::dmat3 to_face = glm::inverse(glm::dmat3(face.across, face.up, face.corner));
      // The driver has moved the face by as much as it may.
      const glm::dvec2 moved = glm::dvec2(rng.percent(50) ? 1 : -1, rng.percent(50) ? 1 : -1) *
                               double{TileEdge::tolerance_px};
      bool in_picture = false;
      for (int pixel = 0; pixel < std::ssize(depths); ++pixel) {
        const glm::ivec2 at(pixel % test_area.size.x, pixel / test_area.size.x);
        const auto on_face = hit(to_face, glm::dvec2(test_area.corner + at) + 0.5 + moved);
        in_picture = in_picture || on_face;
        if (!on_face || on_face->z <= depths[pixel]) continue;
        depths[pixel] = on_face->z;
        const glm::vec2 point(*on_face);
        if (!patch || glm::clamp(point, patch->low, patch->high) != point) RC_FAIL("a hole");
      }
      hidden += in_picture && !patch ? 1 : 0;
      trimmed += patch && patch->high - patch->low != glm::vec2(1) ? 1 : 0;
    }
  }));
  EXPECT_GT(hidden, 400) << "a buffer that hides nothing proves nothing";
  EXPECT_GT(trimmed, 400);
}

TEST(OcclusionBuffer, StripsThinnerThanATileHideAFaceTogether) {
  const auto behind_strips = [](float width_px) {
    OcclusionBuffer buffer;
    buffer.clear(test_area, 0);
    for (int x = 0; x < 48; x += 3) {
      buffer.add(square_on({x, 0}, {static_cast<float>(x) + width_px, 48}, 2));
    }
    return std::pair(buffer.add(square_on({10, 10}, {40, 40}, 3)),
                     buffer.add(square_on({16, 10}, {80, 40}, 3)).value_or(Patch{}).low.x);
  };
  EXPECT_FALSE(behind_strips(3).first);
  EXPECT_FLOAT_EQ(behind_strips(3).second, 0.5F) << "the strips end halfway across it";
  EXPECT_TRUE(behind_strips(2).first);
}

TEST(OcclusionBuffer, NothingIsSeenWhereThePictureIsCovered) {
  OcclusionBuffer buffer;
  buffer.clear(test_area, 0);
  buffer.cover({{14, 6}, {36, 28}});
  EXPECT_FALSE(buffer.add(square_on({17, 9}, {47, 31}, 1)));
  EXPECT_TRUE(buffer.add(square_on({13, 9}, {47, 31}, 1)));
}

}  // namespace
}  // namespace aisle::test
