// From above the roof, the warehouse has no edge.

#include "render/render_test.hpp"

namespace aisle::test {
namespace {

Pose aloft(double distance_m, double height_m, float pitch_deg) {
  return {clear_aisle_at(distance_m).position + fo::Delta{0, height_m, 0}, {31, pitch_deg}};
}

TEST_P(AtEachQuality, TheWarehouseReachesTheHorizonUnderASkyFromAnyHeight) {
  for (const double height_m : {150.0, 19'000.0, 1e12}) {
    SimulationPair sim(settings(), aloft(1e20, height_m, -25));
    const Image image = capture(sim).image;
    const auto blueness = [&](int y) {
      const Colour colour = image.halved().halved().halved().at(30, y / 8);
      return colour.b - colour.r;
    };
    EXPECT_GT(blueness(image.size.y - 12), 20) << "sky, from " << height_m;
    EXPECT_LT(blueness(12), 15) << "ground, from " << height_m;
    if (height_m > 20'000) continue;

    Settings other = settings();
    other.seed = 7;
    sim.apply(other);
    EXPECT_GT(changed_share(image, capture(sim).image), 0.1) << "the seed's own, from " << height_m;
  }
}

TEST_F(RenderTest, TheFarGroundLooksLikeTheChunksThatItStandsFor) {
  const QualitySpec with_chunks = unlit(Quality::high);
  QualitySpec without = with_chunks;
  without.view_m = 1;
  for (const double distance_m : {1e6, -1e20}) {
    const Simulation sim({.view_distance_m = with_chunks.view_m}, aloft(distance_m, 170, -80));
    const Image chunks = capture(sim.eye(), with_chunks, sim.streamer()).image;
    const double apart =
        blurred_difference(chunks, capture(sim.eye(), without, sim.streamer()).image, 2);
    // Over squares of about 4 m, so that the aisles must be in their places, but not each carton.
    // What is left is the loads' own colours and the racks' own heights: 5% of the range.
    EXPECT_LT(apart, 13) << distance_m;
    EXPECT_GT(blurred_difference(chunks, capture(sim.eye(), without, Streamer(7, 1)).image, 2),
              1.8 * apart);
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
  const QualitySpec with_chunks = spec_of(GetParam());
  QualitySpec without = with_chunks;
  without.view_m = 1;
  for (int kind = 0; kind < district_kind_count; ++kind) {
    for (const Look look : {Look{0, -89}, Look{31, -30}}) {
      // From where the district's middle is about to fade.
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
          glm::abs(mean_of_middle(chunks.image, half_side) -
                   mean_of_middle(capture(sim.eye(), without, sim.streamer()).image, half_side));
      // Out of 255. The far ground is fitted to `low` from straight above, to under what
      // visibly_differ takes for a change. Elsewhere it may be 4% out, which the fade spreads over
      // tens of metres.
      const float limit = GetParam() == Quality::low && look.pitch_deg == -89 ? 6 : 10;
      EXPECT_LT(std::max({apart.r, apart.g, apart.b}), limit) << kind << " at " << look.pitch_deg;
    }
  }
}

TEST_F(RenderTest, TheFarGroundIsTheSameHoweverTheEyeCameThere) {
  SimulationPair sim({}, aloft(-3000, 900, -25));
  capture(sim);
  // Across zero, where both maps wrap round, and down and up, which shrinks and grows them.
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
  SimulationPair sim({}, {default_start().position + Offset{0, 70, -50}, {0, -89}});
  const Image image = capture(sim).image;
  const auto share = [&](auto is) {
    return static_cast<double>(std::count_if(image.pixels.begin(), image.pixels.end(), is)) /
           static_cast<double>(image.pixels.size());
  };
  EXPECT_GT(share([](Colour c) { return c.b > c.r + 60; }), 0.005);
  EXPECT_GT(share([](Colour c) { return c.r > 200 && c.r > c.g + 80; }), 0.02);
}

}  // namespace
}  // namespace aisle::test
