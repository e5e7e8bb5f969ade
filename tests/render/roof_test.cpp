// A climb through the roof.

#include <algorithm>
#include <cstdlib>

#include "render/render_test.hpp"
#include "render/roof_opening.hpp"

namespace aisle::test {
namespace {

Pose climbing_at(float height_m, float pitch_deg) {
  return {default_start().position + Offset{0.37F, height_m - eye_height_m, 0.29F},
          {20, pitch_deg}};
}

/// Only the means of large squares are compared, so the pictures can be small.
constexpr glm::ivec2 tiny_size = small_size / 2;

/// The largest change in any channel of any square of 16 pixels a side.
int largest_local_change(Image a, Image b) {
  for (int halving = 0; halving < 4; ++halving) {
    a = a.halved();
    b = b.halved();
  }
  int largest = 0;
  for (std::size_t index = 0; index < a.pixels.size(); ++index) {
    const Colour one = a.pixels[index];
    const Colour other = b.pixels[index];
    largest = std::max(
        {largest, std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b)});
  }
  return largest;
}

TEST_P(AtEachQuality, NothingPopsWhereAStageOfTheRoofsOpeningBeginsOrEnds) {
  resize(tiny_size);
  const auto picture_at = [&](float height_m) {
    SimulationPair sim(settings(), climbing_at(height_m, -12));
    return capture(sim).image;
  };
  // At 29 m the last of the steelwork goes.
  for (const float height_m : {roof_opens_m, roof_height_m, 29.0F, roof_gone_m}) {
    EXPECT_LE(largest_local_change(picture_at(height_m - 0.001F), picture_at(height_m + 0.001F)),
              visible_step)
        << height_m;
  }
  // The same measure does see the roof open.
  EXPECT_GT(largest_local_change(picture_at(roof_opens_m), picture_at(roof_height_m)),
            visible_step);
}

TEST_P(AtEachQuality, JustUnderTheRoofThereIsOnlySkyOverhead) {
  resize(tiny_size);
  SimulationPair under(settings(), climbing_at(roof_height_m - 0.01F, 60));
  SimulationPair over(settings(), climbing_at(roof_gone_m, 60));
  EXPECT_LE(largest_local_change(capture(under).image, capture(over).image), visible_step);
}

TEST_F(RenderTest, AClimbFromTheStartPassesItsLampWithoutAFlash) {
  const auto white_share = [](float below_m) {
    SimulationPair sim(
        {},
        {default_start().position + Offset{0, lamp_height_m - below_m - eye_height_m, 0}, {0, 89}});
    const Image image = capture(sim).image;
    return static_cast<float>(std::count(image.pixels.begin(), image.pixels.end(), Colour{})) /
           static_cast<float>(image.pixels.size());
  };
  // A lamp is 0.3 m in radius, and is never seen to be a quarter wider than from 2.5 m below it.
  const float radius_px = 1.25F * 0.3F / 2.5F * Lens{small_size}.focal_px();
  const float limit = glm::pi<float>() * radius_px * radius_px / (small_size.x * small_size.y);
  EXPECT_GT(white_share(2.5F), limit / 2);
  for (const float below_m : {1.5F, 0.9F, 0.52F, 0.2F})
    EXPECT_LT(white_share(below_m), limit) << below_m;
}

TEST(RoofOpening, EveryStageHasFinishedBeforeTheRoofIsLeftOut) {
  // A chunk is drawn if any part of it is within the view distance, but has faded out beyond that.
  EXPECT_GT(open_roof_radius_m(roof_gone_m), view_distance_m(Quality::high) + aisle_pitch_m);
  EXPECT_EQ(steelwork_step(roof_gone_m), steelwork_steps);
  EXPECT_EQ(open_air_share(roof_gone_m), 1);
  EXPECT_EQ(daylight_share(roof_height_m), 1) << "the mirrored floor ends there";
}

}  // namespace
}  // namespace aisle::test
