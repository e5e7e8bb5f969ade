// The loupe's picture, its trace, and the reading on the wipe's label.

#include "meter/loupe.hpp"

#include "meter/advisor.hpp"
#include "meter/side_watch.hpp"
#include "render/render_test.hpp"

namespace aisle::test {
namespace {

class Magnified : public RenderTest {
 protected:
  static constexpr Lens game{{960, 540}};
  static constexpr glm::ivec2 patch_size{80, 60};

  static RenderSide side_of(const Simulation& sim, const Loupe& loupe) {
    static const DrawList nothing;
    return {sim.eye(), sim.settings().mode, sim.streamer(), nothing, {}, loupe.scanner()};
  }

  /// A frame with one pane in its corner, and of that frame only one pixel for each of the patch's.
  static Image through_loupe(const Simulation& sim, glm::ivec2 window, Quality quality,
                             float scale) {
    constexpr int zoom = 3;
    const Loupe loupe(sim.eye(), {}, game, usual_scanner_ahead_m);
    const RenderSide side = side_of(sim, loupe);
    resize(window);
    renderer().draw(
        {.lens = {window},
         .quality = quality,
         .sides = {&side, 1},
         .scale = scale,
         .loupe = {game, loupe.patch(patch_size), {&side, 1}, {{{0, 0}, patch_size * zoom}}}});
    return sampled(read_picture(window), {0, 0}, zoom);
  }

  static Image sampled(const Image& whole, glm::ivec2 corner, int stride) {
    Image patch(patch_size);
    for (int y = 0; y < patch_size.y; ++y) {
      for (int x = 0; x < patch_size.x; ++x) {
        patch.pixels[y * patch_size.x + x] =
            whole.pixels[(corner.y + y * stride) * whole.size.x + corner.x + x * stride];
      }
    }
    return patch;
  }
};

TEST_F(Magnified, ItShowsTheGamesOwnPixelsWhateverTheWindowOrItsScale) {
  std::vector<Image> worlds;
  for (const Mode mode : {Mode::floating, Mode::off}) {
    const Simulation sim({.mode = mode}, in_the_aisle(60e3));
    const Loupe loupe(sim.eye(), {}, game, usual_scanner_ahead_m);
    const RenderSide side = side_of(sim, loupe);
    QualitySpec every_face = spec_of(Quality::low);
    every_face.min_px = 0;
    resize(game.size);
    renderer().draw({.lens = game, .sides = {&side, 1}}, every_face);
    worlds.push_back(sampled(read_picture(game.size), loupe.patch(patch_size).corner, 1));

    // Ties along edges may fall the other way, in another target and with the viewport elsewhere.
    const Image seen = through_loupe(sim, small_size, Quality::low, 1);
    EXPECT_LT(changed_share(seen, worlds.back()), 0.02) << name_of(mode);
    EXPECT_EQ(changed_share(seen, through_loupe(sim, {300, 400}, Quality::low, 0.38F)), 0);
  }
  EXPECT_GT(changed_share(worlds[0], worlds[1]), 0.2);
}

TEST_F(Magnified, ItNeedsNoProgramThatWasNotLinkedAhead) {
  restart_renderer().link_programs(std::array{Quality::medium});
  const std::size_t linked = renderer().linked_programs();
  for (const Pose& pose : {in_the_aisle(60e3), from_above(60e3)}) {
    through_loupe(Simulation({}, pose), small_size, Quality::medium, 1);
  }
  EXPECT_EQ(renderer().linked_programs(), linked);
}

TEST(Loupe, TheTraceGlidesWithRebasingAndJumpsWithout) {
  const auto longest_jump_px = [](Mode mode) {
    const Simulation sim({.mode = mode, .view_distance_m = 0}, in_the_aisle(20e3));
    SideWatch watch;
    for (std::uint64_t tick = 0; tick < 120; ++tick) {
      const Loupe loupe(sim.eye(), {tick}, GameNeeds().lens(), 0.5F);
      watch.trace(&loupe, sim.eye(), mode);
    }
    float longest_px = 0;
    for (std::size_t end = 1; end < watch.traced().size(); ++end) {
      longest_px =
          std::max(longest_px, glm::distance(watch.traced()[end - 1], watch.traced()[end]));
    }
    return longest_px;
  };
  // The hand sways by under 0.2 mm a tick, floats at 20 km are 2 mm apart, and a millimetre half a
  // metre away is 1.5 px.
  EXPECT_LT(longest_jump_px(Mode::floating), 0.4);
  EXPECT_GT(longest_jump_px(Mode::off), 2);
}

TEST(Loupe, TheLabelAgreesWithTheAdviceInAnyWindow) {
  const GameNeeds game{.reach_m = 60e3};
  const Advice advice = advise(game);
  const auto label_px = [&](Mode mode, const Lens& window, const Reading& scenery) {
    const Simulation sim({.mode = mode, .view_distance_m = 0}, in_the_aisle(game.reach_m, {8, -4}));
    SideWatch watch;
    watch.measure({sim.eye(), window, mode}, scenery, game);
    return watch.worst().value().worst_px;
  };
  for (const Mode mode : {Mode::off, Mode::camera_relative}) {
    // On the floor two axes of three are large, and this is one heading, not the worst.
    const double label = label_px(mode, {}, PixelError{});
    EXPECT_LE(label, advice.of(mode).error_px.value());
    EXPECT_GT(label, advice.of(mode).error_px.value() / 2);
    EXPECT_EQ(label, label_px(mode, {{390, 844}}, PixelError{}));
  }
  EXPECT_NEAR(label_px(Mode::floating, {{960, 540}}, PixelError{10, 100}), 200, 0.01)
      << "scenery that is out of place counts too";
}

}  // namespace
}  // namespace aisle::test
