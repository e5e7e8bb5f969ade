// Whatever should be drawn is drawn, and once: no cracks, no missing chunks and no z-fighting.

#include <bit>

#include "render/render_test.hpp"

namespace aisle::test {
namespace {

/// In an aisle, between the racks and the roof, or above it, each in a district of its own.
Pose seeded_pose(Rng& rng, int index) {
  constexpr std::array<float, 4> heights_m{0, 0, 9.5F, 25};
  const float height_m = heights_m[index % heights_m.size()];
  return {clear_aisle_at(1e12 + 1e4 * index).position + Offset{0, height_m, rng.range(0, 32)},
          {rng.range(0, 360), rng.range(-10, 5) - 2 * height_m}};
}

/// Pixels that show the background where floor should be, near enough not to be lost in haze.
int count_cracks(const Image& image, const Image& background, const Eye& eye, float reach_m) {
  const float focal_px = Lens{image.size}.focal_px();
  const glm::mat3 axes = eye.look.axes();
  const auto eye_m = static_cast<float>(height_m(eye.world));
  int cracks = 0;
  for (int y = 1; y < image.size.y; ++y) {
    for (int x = 1; x < image.size.x; ++x) {
      const Colour colour = image.at(x, y);
      if (colour != background.at(x, y)) continue;
      const glm::vec2 from_centre = glm::vec2(x, y) + 0.5F - glm::vec2(image.size) / 2.0F;
      const glm::vec3 ray = glm::normalize(axes * glm::vec3(from_centre, -focal_px));
      // A surface can have that very colour by chance, but then its neighbours are like it.
      const bool stands_out =
          visibly_differ(colour, image.at(x - 1, y)) || visibly_differ(colour, image.at(x, y - 1));
      cracks += stands_out && -ray.y * reach_m > eye_m ? 1 : 0;
    }
  }
  return cracks;
}

/// Blocks of 8 x 8 pixels with changes all over. An edge that rounds the other way changes only
/// single pixels, or one row or column of them; two surfaces that fight change an area.
int count_fights(const Image& a, const Image& b) {
  constexpr int side = 8;
  int fights = 0;
  for (int top = 0; top + side <= a.size.y; top += side) {
    for (int left = 0; left + side <= a.size.x; left += side) {
      unsigned rows = 0;
      unsigned columns = 0;
      int changed = 0;
      for (int index = 0; index < side * side; ++index) {
        const glm::ivec2 at{left + index % side, top + index / side};
        if (!visibly_differ(a.at(at.x, at.y), b.at(at.x, at.y))) continue;
        rows |= 1U << (index / side);
        columns |= 1U << (index % side);
        ++changed;
      }
      fights += changed > side && std::popcount(rows) > 2 && std::popcount(columns) > 2 ? 1 : 0;
    }
  }
  return fights;
}

TEST_P(AtEachQuality, NoBackgroundShowsThroughTheFloorOrBetweenLevelsOfDetail) {
  const float reach_m = view_distance_m(GetParam()) / 2;
  Rng rng(7);
  for (int index = 0; index < 8; ++index) {
    const Settings flying{.threshold_m = 50,
                          .view_distance_m = view_distance_m(GetParam()),
                          .autopilot = true,
                          .autopilot_mps = 60};
    Pose pose = seeded_pose(rng, index);
    const float pitch_deg = std::exchange(pose.look.pitch_deg, 0.0F);
    SimulationPair sim(flying, pose);
    while (sim.flown().stats().shifts == 0) sim.tick();
    sim.apply(Turn{0, pitch_deg});

    const Image image = capture(sim, unlit(GetParam())).image;
    const Image background = capture(sim.flown().eye(), unlit(GetParam()), Streamer(42, 1)).image;
    EXPECT_EQ(count_cracks(image, background, sim.flown().eye(), reach_m), 0) << "pose " << index;
  }
}

TEST_F(RenderTest, ChunksThatReallyAreMissingAreCountedAndSeen) {
  const SimulationPair sim({}, from_above(1e6, 25));
  const Eye eye = sim.flown().eye();
  Streamer short_sighted(42, 10);
  const Capture nothing = capture(eye, spec_of(Quality::low), short_sighted);
  short_sighted.update(eye.world, eye.origin);
  const Capture some = capture(eye, spec_of(Quality::low), short_sighted);

  EXPECT_GT(some.report.stats.chunks_missing, 0);
  EXPECT_GT(nothing.report.stats.chunks_missing, some.report.stats.chunks_missing);
  EXPECT_GT(count_cracks(some.image, nothing.image, eye, 100), 0);
}

TEST_F(RenderTest, AChunkThatIsLoadedButNotDrawnIsMissing) {
  Settings forgetful;
  forgetful.forgotten.set(chunks_system);
  SimulationPair sim(forgetful, in_the_aisle(0, {}));
  EXPECT_EQ(capture(sim).report.stats.chunks_missing, 0);
  sim.apply(ForceShift{Shift(Offset{0, 0, -250})});  // They are left behind the eye.
  EXPECT_GT(capture(sim).report.stats.chunks_missing, 10);
}

TEST_P(AtEachQuality, NoChunkIsMissingAt364MetresASecondOrAfterATeleport) {
  resize({128, 72});
  Settings flying = settings();
  flying.autopilot = true;
  flying.autopilot_mps = 364;
  SimulationPair sim(flying, in_the_aisle(1e6, {37, 0}));
  for (int frame = 0; frame < 20; ++frame) {
    // Frames of one to five ticks, as on a slow machine.
    for (int tick = 0; tick <= frame % 5; ++tick) sim.tick();
    EXPECT_EQ(capture(sim, unlit(GetParam())).report.stats.chunks_missing, 0) << frame;
  }
  EXPECT_GT(sim.flown().stats().shifts, 0U);

  for (const double distance_m : {0.0, -1e9, 1e20}) {
    sim.apply(Teleport{in_the_aisle(distance_m)});
    const RenderStats stats = capture(sim, unlit(GetParam())).report.stats;
    EXPECT_EQ(stats.chunks_missing, 0) << distance_m;
    EXPECT_GT(stats.chunks_drawn, 10) << distance_m;
  }
}

// Where two surfaces fight, rounding picks the winner, and another origin rounds another way.
TEST_P(AtEachQuality, NoSurfacesZFight) {
  Rng rng(11);
  for (int index = 0; index < 12; ++index) {
    SimulationPair sim(settings(), index < 11 ? seeded_pose(rng, index) : from_above(0, 300));
    const Image before = capture(sim, unlit(GetParam())).image;
    sim.apply(ForceShift{Shift(Offset{-211, 0, 209})});
    EXPECT_EQ(count_fights(before, capture(sim, unlit(GetParam())).image), 0) << "pose " << index;
  }
}

TEST_F(RenderTest, TwoFacesInOnePlaneAreSeenToFight) {
  const Part red{.half_size = {1, 0.8F, 0.1F}, .colour = rgb(0xFF0000)};
  const Part green{.half_size = {0.8F, 1, 0.1F}, .colour = rgb(0x00FF00)};
  SimulationPair sim({}, in_the_aisle(0));
  const auto with_both = [&] {
    const EnginePoint ahead = sim.flown().eye().engine + Offset{0, 0, -4};
    const glm::quat turned = glm::angleAxis(0.4F, glm::vec3(0, 1, 0));
    const DrawList both{.solids = {{ahead, turned, {&red, 1}}, {ahead, turned, {&green, 1}}}};
    return capture(sim.flown().eye(), spec_of(Quality::low), sim.flown().streamer(), both).image;
  };
  const Image before = with_both();
  sim.apply(ForceShift{Shift(Offset{-211, 0, 209})});
  EXPECT_GT(count_fights(before, with_both()), 0);
}

}  // namespace
}  // namespace aisle::test
