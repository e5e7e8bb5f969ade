// No effect swims, or knows how far out it is.

#include "render/render_test.hpp"

namespace aisle::test {
namespace {

Simulation simulation_at(Quality quality, const Pose& pose) {
  return {{.view_distance_m = view_distance_m(quality)}, pose};
}

TEST_P(AtEachQuality, OneLayoutIsLitAlikeAtZeroAndAt1e20Metres) {
  const Simulation home = simulation_at(GetParam(), in_the_aisle(0));
  // The signs repeat every 999 chunks.
  const std::int64_t cell = in_the_aisle(1e20).position.cell().x / 999 * 999;
  const Simulation away = simulation_at(
      GetParam(),
      {in_chunk({cell, cell}) + (home.pose().position - in_chunk({})), home.pose().look});
  Streamer transplanted = away.streamer();
  for (Chunk& chunk : transplanted.chunks()) {
    chunk.layout = Layout(home.settings().seed, {chunk.coord.x - cell, chunk.coord.z - cell});
  }
  const QualitySpec spec = spec_of(GetParam());
  EXPECT_LE(changed_share(capture(home.eye(), spec, home.streamer()).image,
                          capture(away.eye(), spec, transplanted).image),
            seamless_share);
}

TEST_P(AtEachQuality, NothingJumpsWhenTheShadowMapOrHallSpaceSteps) {
  // The map steps at each half metre, and hall space at a chunk's border.
  for (const float x : {0.5F, 0.0F}) {
    const auto picture_at = [&](float aside_m) {
      const Pose pose{default_start().position + Offset{x + aside_m, 0, 0.29F}, {-17, -14}};
      const Simulation sim = simulation_at(GetParam(), pose);
      return capture(sim.eye(), spec_of(GetParam()), sim.streamer()).image;
    };
    EXPECT_LE(changed_share(picture_at(-1e-5F), picture_at(1e-5F)), 2 * seamless_share) << x;
  }
}

TEST_F(RenderTest, AThingOutOfSightCastsItsShadowIntoThePicture) {
  const Part slab{.half_size = {2, 0.1F, 2}};
  for (const Quality quality : {Quality::medium, Quality::high}) {
    const Simulation sim =
        simulation_at(quality, {default_start().position + Offset{-1, 0, -1}, {0, -89}});
    const DrawList overhead{
        .solids = {{.position = sim.eye().engine + Offset{1, 2, -1}, .parts = {&slab, 1}}}};
    QualitySpec spec = spec_of(quality);
    spec.lighting = Lighting::pixels;  // Or its reflection would show too.
    EXPECT_GT(changed_share(capture(sim.eye(), spec, sim.streamer()).image,
                            capture(sim.eye(), spec, sim.streamer(), overhead).image),
              0.1);
  }
}

TEST_F(RenderTest, InOffTheFloorsPaintIsAsCoarseAsItsFloats) {
  // At 2^22 m floats step by half a metre, so from a round pose the floor itself is in its place.
  const auto floor_in = [](Mode mode) {
    SimulationPair sim({.mode = mode},
                       {WorldPoint::from_doubles(4'194'304, 1, 4'194'308), {0, -89}});
    return capture(sim).image;
  };
  const Image right = floor_in(Mode::floating);
  EXPECT_LT(changed_share(right, floor_in(Mode::camera_relative)), 0.01);
  EXPECT_GT(changed_share(right, floor_in(Mode::off)), 0.2);
}

}  // namespace
}  // namespace aisle::test
