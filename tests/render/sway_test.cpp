// What the first press of R shows: real rounding, made visible by the idle sway.

#include "frame/sway.hpp"

#include "render/render_test.hpp"
#include "sim/mode_transform.hpp"

namespace aisle::test {
namespace {

constexpr std::uint64_t sway_loop_ticks = std::uint64_t{12} * ticks_per_second;

class Swaying : public RenderTest {
 protected:
  /// The share of the scenery's pixels that change from this tick of the sway to the next.
  static double changed_at(const SimulationPair& sim, Mode mode, std::uint64_t tick) {
    const auto picture_at = [&](std::uint64_t at) {
      const DrawList no_exhibits;
      const RenderSide side{swayed(sim.flown().eye(), {at}), mode, sim.flown().streamer(),
                            no_exhibits};
      renderer().draw({.lens = {size}, .sides = {&side, 1}});
      return read_picture(size);
    };
    return changed_share(picture_at(tick), picture_at(tick + 1));
  }

  /// In how many of 20 frames, spread over the loop, plain floats change half as many pixels again.
  static int frames_that_shake(const Pose& pose) {
    const float view_m = view_distance_m(Quality::low);
    const SimulationPair on({.view_distance_m = view_m}, pose);
    const SimulationPair off({.mode = Mode::off, .view_distance_m = view_m}, pose);
    int shaking = 0;
    for (std::uint64_t tick = 7; tick < sway_loop_ticks; tick += sway_loop_ticks / 20) {
      shaking += changed_at(off, Mode::off, tick) >= 1.5 * changed_at(on, Mode::floating, tick);
    }
    return shaking;
  }

  static constexpr glm::ivec2 size{960, 540};
};

TEST_F(Swaying, AtTheStartPlainFloatsShakeTheSceneryInFourFramesOfFiveAndNearZeroTheyDoNot) {
  resize(size);
  EXPECT_GE(frames_that_shake(default_start()), 16);
  EXPECT_EQ(frames_that_shake(clear_aisle_at(0)), 0);
}

TEST(Sway, ItCarriesTheEyeAcrossTheLatticeSoThatOneMovingRootJuddersInEverySecond) {
  const Simulation sim({}, default_start());
  const auto root_at = [&](std::uint64_t tick) {
    return to_glm(swayed(sim.eye(), {tick}).world.to_doubles());
  };
  for (std::uint64_t tick = 0; tick < sway_loop_ticks; tick += ticks_per_second) {
    EXPECT_TRUE(root_at(tick) != root_at(tick + ticks_per_second)) << tick;
  }
}

}  // namespace
}  // namespace aisle::test
