// From above the roof, the warehouse has no edge.

#include <cmath>

#include "render/render_test.hpp"

namespace aisle::test {
namespace {

/// This is the usual picture without its sides, for tests that look only at the middle.
constexpr glm::ivec2 middle_size{224, small_size.y};

Pose aloft(double distance_m, double height_m, float pitch_deg) {
  return {clear_aisle_at(distance_m).position + fo::Delta{0, height_m, 0}, {31, pitch_deg}};
}

/// The darkest pixel in a square of 16 by 16, which is the ground between the scale grid's lines.
Colour darkest_near(const Image& image, glm::ivec2 corner) {
  Colour darkest;
  for (int y = corner.y; y < corner.y + 16; ++y) {
    for (int x = corner.x; x < corner.x + 16; ++x) {
      if (image.at(x, y).g < darkest.g) darkest = image.at(x, y);
    }
  }
  return darkest;
}

TEST_P(AtEachQuality, TheWarehouseReachesTheHorizonUnderASkyFromAnyHeight) {
  resize(middle_size);
  for (const double height_m : {150.0, 2000.0, 1e12}) {
    SCOPED_TRACE(height_m);
    SimulationPair sim(settings(), aloft(1e20, height_m, -25));
    const Image image = capture(sim).image;
    const auto at_elevation = [&](float degrees) {
      const float above_middle_px =
          Lens{small_size}.focal_px() * std::tan(glm::radians(25 + degrees));
      return image.at(image.size.x / 2, image.size.y / 2 + static_cast<int>(above_middle_px));
    };
    // The picture is cleared to the haze of the horizon, so what differs from that has been drawn.
    // At 10 degrees down the ground is 5.7 heights away, which from 150 m is beyond all chunks.
    EXPECT_TRUE(visibly_differ(at_elevation(-10), at_elevation(0)));
    EXPECT_TRUE(visibly_differ(at_elevation(9), at_elevation(0)));
    EXPECT_GT(at_elevation(9).b, at_elevation(9).r);

    // The ground is the seed's own, until its districts would be too small to be more than noise.
    Settings other = settings();
    other.seed = 7;
    sim.apply(other);
    EXPECT_EQ(changed_share(image, capture(sim).image) > seamless_share, height_m < 10'000);
  }
}

TEST_P(AtEachQuality, FromHighUpTheGroundIsOneBlueInEveryDirection) {
  resize(middle_size);
  for (const double height_m : {20'000.0, 1e20}) {
    SimulationPair sim(settings(), aloft(1e6, height_m, -89));
    const Image image = capture(sim).image;
    // These four are as far from the middle as each other, so the haze dims them alike.
    const glm::ivec2 middle = middle_size / 2 - 8;
    const Colour first = darkest_near(image, middle + glm::ivec2(100, 100));
    EXPECT_GT(first.b, first.r) << height_m;
    for (const glm::ivec2 aside : {glm::ivec2(-100, 100), {100, -100}, {-100, -100}}) {
      EXPECT_FALSE(visibly_differ(first, darkest_near(image, middle + aside))) << height_m;
    }
  }
}

TEST_F(RenderTest, TheFarGroundLinesUpWithTheChunksThatItStandsFor) {
  const QualitySpec with_chunks = unlit(Quality::high);
  QualitySpec without = with_chunks;
  without.view_m = 1;
  for (const double distance_m : {1e6, -1e20}) {
    const Simulation sim({.view_distance_m = with_chunks.view_m}, aloft(distance_m, 130, -80));
    const Image chunks = capture(sim.eye(), with_chunks, sim.streamer()).image;
    // The pictures are compared over squares of about 3 m, which show aisles but not cartons.
    const auto difference = [&](Offset moved, const Streamer& streamer) {
      return blurred_difference(chunks, capture(sim.eye().moved(moved), without, streamer).image,
                                2);
    };
    // It needs no tolerance: the far ground must match better in its place than one rack's depth
    // to any side of it, and better than another seed's does.
    const double in_place = difference({}, sim.streamer());
    constexpr float depth_m = spec_of(Fixture::rack5).depth_m();
    for (const Offset way : {Offset{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}) {
      EXPECT_LT(in_place, difference(way * depth_m, sim.streamer())) << distance_m;
    }
    EXPECT_LT(in_place, difference({}, Streamer(7, 1))) << distance_m;
  }
}

/// The middle of the first district of that kind east of zero.
WorldPoint middle_of(DistrictKind kind) {
  ChunkCoord chunk{district_chunks / 2, district_chunks / 2};
  while (district_of(Settings().seed, chunk).kind != kind) chunk.x += district_chunks;
  return in_chunk(chunk);
}

/// The mean colour of the middle of a picture, `half_side` pixels each way.
glm::vec3 mean_of_middle(const Image& image, int half_side) {
  glm::vec3 sum{0};
  for (int y = -half_side; y < half_side; ++y) {
    for (int x = -half_side; x < half_side; ++x) {
      const Colour pixel = image.at(image.size.x / 2 + x, image.size.y / 2 + y);
      sum += glm::vec3(pixel.r, pixel.g, pixel.b);
    }
  }
  return sum / static_cast<float>(4 * half_side * half_side);
}

TEST_P(AtEachQuality, NoDistrictChangesColourWhereItsChunksEnd) {
  resize(middle_size);
  const QualitySpec with_chunks = spec_of(GetParam());
  QualitySpec without = with_chunks;
  without.view_m = 1;
  for (int kind = 0; kind < district_kind_count; ++kind) {
    for (const Look look : {Look{0, -89}, Look{31, -30}}) {
      // The eye stands where the district's middle is just about to fade.
      const glm::vec3 back = -look.forward();
      const float away_m = 0.95F * with_chunks.view_m *
                           std::sqrt(fade_start / (1 - (1 - fade_by_height) * back.y * back.y));
      const Simulation sim(
          settings(),
          {middle_of(static_cast<DistrictKind>(kind)) + to_offset(back * away_m), look});
      const int half_side = static_cast<int>(Lens{small_size}.focal_px() * 50 * back.y / away_m);
      const Capture chunks = capture(sim.eye(), with_chunks, sim.streamer());
      ASSERT_GT(chunks.report.stats.chunks_drawn, 9);
      const glm::vec3 apart =
          mean_of_middle(capture(sim.eye(), without, sim.streamer()).image, half_side) -
          mean_of_middle(chunks.image, half_side);
      EXPECT_TRUE(glm::all(glm::lessThanEqual(glm::abs(apart), glm::vec3(visible_step))))
          << "district " << kind << " at " << look.pitch_deg << " is out by " << apart.r << ", "
          << apart.g << ", " << apart.b;
    }
  }
}

TEST_F(RenderTest, TheFarGroundIsTheSameHoweverTheEyeCameThere) {
  SimulationPair sim({}, aloft(-3000, 900, -25));
  capture(sim);
  // It flies across zero, where both maps wrap round, and down and up, which shrinks and grows
  // them.
  for (const Offset step : {Offset{1700, -800, 900}, Offset{1500, 800, 2300}, Offset{-90, 0, 40}}) {
    sim.apply(Teleport{{sim.flown().pose().position + step, sim.flown().pose().look}});
    capture(sim);
  }
  const Image flown = capture(sim).image;
  SimulationPair elsewhere({}, aloft(1e9, 900, -25));
  EXPECT_FALSE(identical(flown, capture(elsewhere).image));
  EXPECT_TRUE(identical(flown, capture(sim).image));
}

TEST_F(RenderTest, RacksAreBlueAndOrangeFromAbove) {
  // From here every rack is a painted box, and a beam's top is still half a pixel wide.
  const auto shares_over = [](DistrictKind kind) {
    SimulationPair sim({}, {middle_of(kind) + Offset{0, 40, 0}, {0, -89}});
    const Image image = capture(sim).image;
    glm::dvec2 blue_and_orange{0};
    for (const Colour pixel : image.pixels) {
      // The frames have 6 times as much blue as red, and no load has twice as much. The beams have
      // 2.2 times as much red as green, and cardboard 1.4 times: the limit is halfway.
      blue_and_orange += glm::dvec2(pixel.b > 2 * pixel.r, pixel.r > 1.8 * pixel.g);
    }
    return blue_and_orange / static_cast<double>(image.pixels.size());
  };
  // Each 8 m by 2.8 m of a row has two frames of 0.1 m by 1.3 m on top, and two beams 0.08 m wide.
  // Rows fill at least eight slots of 2.8 m in 32 m. Of so thin a thing, half may be lost to
  // pixels that it shares with its neighbours.
  const glm::dvec2 expected =
      glm::dvec2(2 * 0.1 * 1.3, 2 * 0.08 * 2.8) / (8 * 2.8) * (8 * 2.8 / 32) / 2.0;
  const glm::dvec2 racks = shares_over(DistrictKind::high_bay);
  const glm::dvec2 no_racks = shares_over(DistrictKind::bulk);
  for (const int colour : {0, 1}) {
    EXPECT_GT(racks[colour], expected[colour]) << colour;
    EXPECT_LT(no_racks[colour], expected[colour]) << colour;
  }
}

}  // namespace
}  // namespace aisle::test
