#include "exhibits/joints/joints.hpp"

#include <gtest/gtest.h>

#include "exhibits/exhibits.hpp"
#include "exhibits/rig.hpp"
#include "sim/simulation.hpp"

namespace aisle {
namespace {

/// Returns the positions of the nearest lamp's anchor and body.
std::array<WorldPoint, 2> first_lamp(const Simulation& sim) {
  std::vector<EnginePoint> points;
  sim.exhibits().find("joints")->sample(points);
  return {sim.origin().to_world(points.at(0)), sim.origin().to_world(points.at(1))};
}

TEST(Joints, AForgottenJointThrowsItsLampAcrossTheWholeShift) {
  for (const bool forgotten : {false, true}) {
    Settings settings{.threshold_m = 1000};
    settings.forgotten.set("joints", forgotten);
    Simulation sim(settings, default_start(), make_silent_exhibits());
    sim.tick();
    const WorldPoint hanger = first_lamp(sim)[0];
    sim.apply(ForceShift{Shift({0, 0, 300})});
    // After such a haul the lamp whirls for some seconds.
    for (int tick = 0; tick < 300; ++tick) sim.tick();
    // It hangs a cord's length from wherever its anchor is. The solver lets a joint give by 2 cm.
    EXPECT_NEAR(fo::distance(first_lamp(sim)[1], hanger), forgotten ? 300 : Lamp::cord_m,
                forgotten ? 3 : 0.03);
    EXPECT_NEAR(sim.stats().left_behind("joints"), forgotten ? 300 : 0, 1e-3);
    EXPECT_EQ(sim.stats().left_behind("crates"), 0);
  }
}

TEST(Joints, ALampSwingsOnThroughAThousandShifts) {
  Crates crates;
  Joints joints(crates);
  Rig rig({&crates, &joints}, 1e20);
  rig.run(1000, 1);
  float widest_m = 0;
  for (int tick = 0; tick < 200; ++tick) {
    rig.tick();
    std::vector<EnginePoint> points;
    joints.sample(points);
    widest_m = std::max(widest_m, std::abs(points.at(1).x - points.at(0).x));
  }
  EXPECT_NEAR(widest_m, Lamp::cord_m * std::sin(0.42F), 0.1F);
}

}  // namespace
}  // namespace aisle
