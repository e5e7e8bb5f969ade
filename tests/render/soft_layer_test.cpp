#include <algorithm>

#include "render/render_test.hpp"

namespace aisle::test {
namespace {

TEST_F(RenderTest, ARingOnTheFloorShowsThroughABenchOnlyFromAboveTheRacks) {
  Model bench;
  add_box(bench, {-1, 0, -1}, {1, 0.9F, 1}, Material::plain, rgb(0x303030), face::all, lod::all);
  const auto ring_shows = [&](float height_m, bool under_bench) {
    const Simulation sim({}, {in_chunk({}, {0, height_m, 2}), {0, -60}});
    const EnginePoint foot = sim.origin().to_engine(in_chunk({}));
    DrawList list;
    if (under_bench) list.solids.push_back({.position = foot, .parts = bench});
    const Line piece_of_ring{.from = foot - Offset{0.4F, 0, 0},
                             .to = foot + Offset{0.4F, 0, 0},
                             .colour = rgb(0xFFD23F),
                             .on_floor = true};
    const auto picture = [&](std::span<const Line> markers) {
      const RenderSide side{
          .eye = sim.eye(), .streamer = sim.streamer(), .exhibits = list, .markers = markers};
      renderer().draw({.lens = {small_size}, .sides = {&side, 1}});
      return read_picture(small_size);
    };
    return !identical(picture({}), picture({&piece_of_ring, 1}));
  };
  EXPECT_TRUE(ring_shows(eye_height_m, false));
  EXPECT_FALSE(ring_shows(eye_height_m, true));
  EXPECT_TRUE(ring_shows(20, true));
}

TEST_F(RenderTest, NoMarkerIsDrawnOverTheHand) {
  const Simulation sim({.view_distance_m = 0}, {in_chunk({}, {0, 400, 0}), {30, -35}});
  const Lens lens{small_size};
  const Scanner scanner = held_scanner(sim.eye(), {}, lens);
  const glm::vec3 from_eye = to_glm(scanner.position - sim.eye().world);
  const glm::ivec2 at(lens.project(sim.eye().look, from_eye).value());
  // It lies on the floor, straight behind the scanner.
  const EnginePoint behind = sim.eye().engine + to_offset(from_eye * (400 / -from_eye.y));
  const Line piece_of_ring{.from = behind - Offset{99, 0, 0},
                           .to = behind + Offset{99, 0, 0},
                           .width_m = 30,
                           .colour = rgb(0xFF00FF),
                           .on_floor = true};
  const DrawList nothing;
  for (const Quality quality : {Quality::low, Quality::medium}) {
    const auto ring_shows = [&](std::optional<Scanner> held) {
      const auto pixel = [&](std::span<const Line> markers) {
        const RenderSide side{sim.eye(), Mode::floating, sim.streamer(), nothing, markers, held};
        renderer().draw({.lens = lens, .quality = quality, .sides = {&side, 1}});
        return read_picture(small_size).at(at.x, small_size.y - 1 - at.y);
      };
      return pixel({}) != pixel({&piece_of_ring, 1});
    };
    EXPECT_TRUE(ring_shows(std::nullopt)) << quality;
    EXPECT_FALSE(ring_shows(scanner)) << quality;
  }
}

/// Counts the pixels above the floor that are tinted as only the threshold is.
int magenta_pixels(const Image& image) {
  return static_cast<int>(std::count_if(
      image.pixels.begin() + std::ssize(image.pixels) / 2, image.pixels.end(),
      [](Colour pixel) { return std::min(pixel.r, pixel.b) > pixel.g + 2 * visible_step; }));
}

TEST_F(RenderTest, TheCurtainHangsAheadUnderEveryPolicyAndHidesWithTheMarkers) {
  constexpr ViewSettings with_markers{.hud = false};
  for (const PolicyShape policy : all_of<PolicyShape>()) {
    SCOPED_TRACE(name_of(policy));
    Settings settings{.threshold_m = 20};
    settings.policy = policy;
    SimulationPair sim(settings, default_start());
    const int bare = magenta_pixels(capture(sim).image);
    EXPECT_LT(bare, seamless_share * small_size.x * small_size.y);
    EXPECT_GT(magenta_pixels(capture(sim, with_markers).image), 500);

    // Without rebasing there is no threshold.
    settings.mode = Mode::off;
    sim.apply(settings);
    EXPECT_LT(magenta_pixels(capture(sim, with_markers).image),
              seamless_share * small_size.x * small_size.y);
  }
}

}  // namespace
}  // namespace aisle::test
