// One scene, however it is sent.

#include "render/colour.hpp"
#include "render/render_test.hpp"
#include "tools/null_driver.hpp"

namespace aisle::test {
namespace {

TEST_F(RenderTest, InstancesAndCulledFacesMakeTheSamePicture) {
  QualitySpec by_faces = spec_of(Quality::low);
  by_faces.min_px = 1e-3F;
  QualitySpec instanced = by_faces;
  instanced.min_px = 0;
  instanced.occlusion_culling = false;
  for (const Pose& pose : {in_the_aisle(1e6), in_the_aisle(1e5, {60, -8}), from_above(1e6, 9)}) {
    const SimulationPair sim({}, pose);
    // Both ways go through the same shaders, so only an edge, a texel's border or a tie in depth
    // can fall the other way.
    EXPECT_LE(changed_share(capture(sim, by_faces).image, capture(sim, instanced).image),
              seamless_share);
  }
}

TEST_F(RenderTest, InSoftwareAnAislesHiddenFacesAreNotSent) {
  if (!is_software_renderer()) GTEST_SKIP() << "a GPU is sent whole meshes";
  const auto triangles = [](Mode mode) {
    SimulationPair sim({.mode = mode, .view_distance_m = view_distance_m(Quality::low)},
                       in_the_aisle(1e5, {}));
    return capture(sim).report.stats.triangles;
  };
  // Without rebasing, rounding is too coarse here for the occlusion buffer. Down an aisle, well
  // over a quarter of the faces that turn toward the eye are behind others or out of the picture.
  EXPECT_LT(triangles(Mode::floating), triangles(Mode::off) * 3 / 4);
}

TEST_F(RenderTest, LeavingOutHiddenFacesOpensNoHoleOnTheWayToAShift) {
  const QualitySpec culled = spec_of(Quality::low);
  QualitySpec whole = culled;
  whole.occlusion_culling = false;
  const Colour haze = to_bytes(glm::vec4(to_screen(hall_haze_colour), 1));
  // A level look is the hardest, since a whole edge can then round to the other side of its pixels.
  SimulationPair sim({.autopilot = true, .autopilot_mps = 300}, in_the_aisle(1e6, {}));
  while (sim.flown().stats().odometer_m < 290) {
    const Image all = capture(sim, whole).image;
    const Image seen = capture(sim, culled).image;
    EXPECT_LE(changed_share(all, seen), seamless_share);
    for (std::size_t index = 0; index < all.pixels.size(); ++index) {
      ASSERT_FALSE(seen.pixels[index] == haze && visibly_differ(all.pixels[index], haze));
    }
    for (int tick = 0; tick < 4; ++tick) sim.tick();
  }
}

TEST_F(RenderTest, AModelThatChangesAtOneAddressIsDrawnAsItNowIs) {
  const Simulation sim({}, in_the_aisle(0, {}));
  Part part;
  const DrawList list{
      .solids = {{.position = sim.eye().engine + Offset{0, 0, -2}, .parts = {&part, 1}}}};
  QualitySpec near_only = unlit(Quality::medium);
  near_only.view_m = 10;
  resize({64, 64});
  // Enough changes that the old meshes are all forgotten on the way.
  for (int change = 0; change < 520; ++change) {
    part.colour = change % 2 == 0 ? rgb(0xFF0000) : rgb(0x00FF00);
    const Colour seen = capture(sim.eye(), near_only, Streamer(42, 1), list).image.at(32, 32);
    ASSERT_EQ(seen.r > seen.g, change % 2 == 0) << change;
  }
}

TEST_F(RenderTest, TheBusiestViewUploadsUnderHalfAMegabyteAFrame) {
  const Settings flying{
      .view_distance_m = view_distance_m(Quality::high), .autopilot = true, .autopilot_mps = 8};
  SimulationPair sim(flying, {default_start().position + Offset{0, 10.3F, 40}, {35, 0}});
  const NullDriver null_driver;
  capture(sim);
  NullDriver::take_uploaded_bytes();
  for (int frame = 0; frame < 30; ++frame) {
    const RenderStats stats = capture(sim, bare_view, 1).report.stats;
    const std::size_t bytes = NullDriver::take_uploaded_bytes();
    // Every draw call has at least one instance, so a count under this has missed some uploads.
    EXPECT_GT(bytes, stats.draw_calls * sizeof(InstanceData));
    EXPECT_LT(bytes, 500'000U);
  }
}

TEST_P(AtEachQuality, AClimbThroughTheRoofNeedsNoProgramThatWasNotLinkedAhead) {
  Renderer& fresh = restart_renderer();
  fresh.link_programs(std::array{GetParam()});
  const std::size_t linked = fresh.linked_programs();
  fresh.surface_program();

  const NullDriver null_driver;
  const DrawList nothing;
  for (const float height_m : {0.0F, 8.0F, 11.0F, 14.0F, 20.0F, 40.0F, 5000.0F}) {
    const Simulation sim(settings(), {from_above(1e6, height_m).position, {17, -4}});
    const RenderSide side{.eye = sim.eye(), .streamer = sim.streamer(), .exhibits = nothing};
    fresh.draw({.lens = {small_size}, .quality = GetParam(), .sides = {&side, 1}});
    EXPECT_EQ(fresh.linked_programs(), linked) << height_m << " m up";
  }
}

TEST_P(AtEachQuality, ASmallerSceneFillsTheWindowWithTheSameView) {
  const Simulation sim(settings(), in_the_aisle(1e6));
  const auto at = [&](float scale, float turned_px = 0) {
    Eye eye = sim.eye();
    eye.look = eye.look.turned(glm::degrees(turned_px / Lens{small_size}.focal_px()), 0);
    return capture(eye, spec_of(GetParam()), sim.streamer(), {}, scale).image;
  };
  constexpr float scale = 0.62F;
  const Image full = at(1);
  const Image stretched = at(scale);
  EXPECT_GT(changed_share(full, stretched), seamless_share) << "it is drawn with fewer pixels";
  // Resampling moves nothing by as much as one of the scene's pixels. So once the lost detail is
  // blurred away, it must be nearer to the full picture than a view that is turned by that much.
  EXPECT_LT(blurred_difference(full, stretched, 3), blurred_difference(full, at(1, 1 / scale), 3));
}

}  // namespace
}  // namespace aisle::test
