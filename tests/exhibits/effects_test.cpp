#include <gtest/gtest.h>

#include "exhibits/rig.hpp"
#include "exhibits/sparks/sparks.hpp"
#include "exhibits/trails/trails.hpp"

namespace aisle {
namespace {

float longest_line_m(const DrawList& list) {
  float longest_m = 0;
  for (const Line& line : list.lines) {
    longest_m = std::max(longest_m, fo::distance(line.from, line.to));
  }
  return longest_m;
}

/// Moves the rig's one vehicle north at 1.2 m/s.
void drive_north(Rig& rig, int ticks, int shift_every) {
  for (int tick = 1; tick <= ticks; ++tick) {
    const glm::vec3 at{0, 0, -0.02F * static_cast<float>(rig.ticks)};
    rig.posted = {{WorldEvent::Kind::vehicle, 1, rig.place(at), {0, 0, -1.2F}}};
    rig.run(1, shift_every > 0 && tick % shift_every == 0 ? 1 : 0);
  }
}

TEST(Sparks, ThePlumeIsTheSameWithAndWithoutShifts) {
  const auto plume = [](double distance_m, int shift_every) {
    Sparks sparks;
    Rig rig({&sparks}, distance_m);
    rig.run(300, shift_every);
    DrawList list = rig.drawn(0.5F);
    EXPECT_GT(list.lines.size(), 50U);
    // A spark that rounding brings to the floor a tick sooner bounces elsewhere. Dust never lands.
    list.lines.clear();
    return positions_in(list, rig.camera.position);
  };
  // Up to 2 µm of rounding in each of a particle's 360 ticks, on each axis.
  EXPECT_LT(largest_gap_m(plume(0, 0), plume(1e20, 3)), 1.5e-3F);
}

TEST(Sparks, AForgottenShiftTakesTheDustAndLeavesTheEmitterLocalMotes) {
  const auto sprites = [](bool forgotten) {
    Sparks sparks;
    Rig rig({&sparks});
    rig.run(30);
    rig.forgotten = forgotten;
    rig.shift(Shift({-2, 0, 0}));
    rig.tick();
    std::pair<std::vector<glm::vec3>, std::vector<glm::vec3>> dust_and_local;
    for (const Sprite& sprite : rig.drawn().sprites) {
      (sprite.glows ? dust_and_local.second : dust_and_local.first)
          .push_back(rig.from_start(sprite.position));
    }
    return dust_and_local;
  };
  EXPECT_NEAR(largest_gap_m(sprites(false).first, sprites(true).first), 2, 1e-4F);
  EXPECT_GT(sprites(true).second.size(), 36U);
  EXPECT_EQ(sprites(false).second, sprites(true).second);
}

TEST(Sparks, TheGrinderStaysWhereItIsAtAForgottenShiftAndTheSparksLeaveIt) {
  Sparks sparks;
  Rig rig({&sparks});
  rig.run(30);
  const DrawList before = rig.drawn();
  const EnginePoint eye_before = rig.camera.position;
  rig.forgotten = true;
  rig.shift(Shift({-2, 0, 0}));
  // A frame can be drawn before the next tick. Floats are 4 µm apart within 64 m.
  const auto moved_m = [&](const DrawList& was, const DrawList& is) {
    return largest_gap_m(positions_in(was, eye_before), positions_in(is, rig.camera.position));
  };
  ASSERT_FALSE(before.solids.empty());
  EXPECT_LT(moved_m({.solids = before.solids}, {.solids = rig.drawn().solids}), 1e-5F);
  EXPECT_NEAR(moved_m({.lines = before.lines}, {.lines = rig.drawn().lines}), 2, 1e-5F);
}

TEST(Sparks, AFullPoolRefusesMoreAndEmptiesAsTheyDie) {
  Particles particles(10, {.lift_mps2 = -9.81F});
  for (int emitted = 0; emitted < 20; ++emitted) particles.emit({0, 8, 0}, {1, -5, 0}, 60);
  EXPECT_EQ(particles.size(), 10U);
  for (int tick = 0; tick < 59; ++tick) {
    particles.step(7);
    ASSERT_GE(particles.position(0).y, 7);
  }
  particles.step(7);
  EXPECT_EQ(particles.size(), 0U);
}

TEST(Trails, TyreMarksLieWhereTheVehicleDroveThroughAnyShifts) {
  Trails trails;
  Rig rig({&trails}, 1e20);
  drive_north(rig, 900, 7);
  float length_m = 0;
  for (const Line& line : rig.drawn().lines) {
    for (const EnginePoint end : {line.from, line.to}) {
      EXPECT_NEAR(std::abs(rig.from_start(end).x), 0.36F, 1e-4F);
      EXPECT_NEAR(rig.from_start(end).y, 0, 1e-4F);
    }
    length_m += fo::distance(line.from, line.to);
  }
  // Two wheels, over 15 s of driving and the 4 s that it is taken to have driven before.
  EXPECT_NEAR(length_m, 2 * 1.2F * 19, 0.1F);
}

TEST(Trails, TheRibbonFollowsTheCameraThroughAnyShifts) {
  Trails trails;
  Rig rig({&trails}, 1e20);
  rig.velocity_mps = {0, 0, -8};
  rig.run(1200, 5);
  const DrawList list = rig.drawn(0.3F);
  EXPECT_GT(list.lines.size(), 70U);
  EXPECT_LT(longest_line_m(list), 1.5F);
  for (const Line& line : list.lines) EXPECT_NEAR(rig.from_start(line.from).x, 0.37F, 1e-4F);
}

TEST(Trails, AForgottenShiftDrawsAStreakAsLongAsItself) {
  Trails trails;
  Rig rig({&trails});
  drive_north(rig, 60, 0);
  rig.forgotten = true;
  rig.shift(Shift({300, 0, 0}));
  drive_north(rig, 2, 0);
  EXPECT_NEAR(longest_line_m(rig.drawn()), 300, 0.1F);
}

}  // namespace
}  // namespace aisle
