#include "render/auto_quality.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "world/rng.hpp"

namespace aisle::test {
namespace {

/// A made-up machine. Its levels' costs are not the ones that the controller guesses.
struct Machine {
  float low_ms;  ///< For the pixels of `low` at full size.
  float fixed_ms = 1;
  float refresh_ms = 0;  ///< A frame waits for a multiple of this.

  float frame_ms(QualityChoice choice, float noise = 1) const {
    const float level = std::array{1.0F, 4.0F, 11.0F}[static_cast<int>(choice.quality)];
    const float work_ms = noise * (fixed_ms + low_ms * level * choice.scale * choice.scale);
    return refresh_ms > 0 ? refresh_ms * std::ceil(work_ms / refresh_ms) : work_ms;
  }
};

constexpr float sixty_hz_ms = 1000.0F / 60;
constexpr QualityChoice finest{Quality::high, 1};

/// Returns how often the choice changed.
int run_on(const Machine& machine, AutoQuality& chooser, float seconds) {
  Rng rng(1);
  int changes = 0;
  for (float left_ms = 1000 * seconds; left_ms > 0;) {
    const QualityChoice before = chooser.choice();
    const float frame_ms = machine.frame_ms(before, rng.range(0.92F, 1.08F));
    chooser.add_frame(frame_ms);
    changes += chooser.choice() != before ? 1 : 0;
    left_ms -= frame_ms;
  }
  return changes;
}

TEST(AutoQuality, AFastGpuKeepsTheFinestPictureThroughHitches) {
  AutoQuality chooser(false);
  for (int hitch = 0; hitch < 20; ++hitch) {
    chooser.add_frame(hitch % 2 == 0 ? 200 : 60'000);
    EXPECT_EQ(run_on({0.5F, 1, sixty_hz_ms}, chooser, 2), 0);
  }
  EXPECT_EQ(chooser.choice(), finest);
}

TEST(AutoQuality, ReachesItsRateOnAnyMachineWithoutWasteAndThenNeverChanges) {
  for (int step = 0; step < 32; ++step) {
    for (const auto& [software, refresh_ms] :
         {std::pair(false, 0.0F), {false, sixty_hz_ms}, {true, 0.0F}}) {
      const Machine machine{0.6F * std::pow(1.22F, static_cast<float>(step)), 2, refresh_ms};
      SCOPED_TRACE(testing::Message()
                   << machine.low_ms << " ms, software " << software << ", refresh " << refresh_ms);
      const float budget_ms = software ? 2 * sixty_hz_ms : sixty_hz_ms;
      AutoQuality chooser(software);
      EXPECT_LE(run_on(machine, chooser, 90), 8);
      EXPECT_LE(run_on(machine, chooser, 300), 1) << "only a machine on the very edge moves again";
      EXPECT_LE(machine.frame_ms(chooser.choice()), 1.07F * budget_ms);
      if (chooser.choice() != AutoQuality(software).choice()) {
        EXPECT_GT(Machine({machine.low_ms, 2}).frame_ms(chooser.choice()), 0.4F * budget_ms);
      }
    }
  }
}

TEST(AutoQuality, SoftwareNeverTriesWhatIsForGpus) {
  AutoQuality chooser(true);
  EXPECT_EQ(run_on({0.1F}, chooser, 60), 0);
  EXPECT_EQ(chooser.choice(), (QualityChoice{Quality::low, 1}));
}

TEST(AutoQuality, RecoversFromABusySpellButNotForEver) {
  AutoQuality chooser(false);
  run_on({4}, chooser, 20);
  EXPECT_NE(chooser.choice(), finest);
  run_on({0.5F}, chooser, 60);
  EXPECT_EQ(chooser.choice(), finest);

  const auto swing = [&] { return run_on({4}, chooser, 20) + run_on({0.5F}, chooser, 20); };
  for (int round = 0; round < 10; ++round) swing();
  EXPECT_EQ(swing(), 0);
}

TEST(AutoQuality, ADisplayAt30HertzDoesNotCostThePictureAnything) {
  AutoQuality chooser(false);
  const Machine saving_its_battery{0.5F, 1, 2 * sixty_hz_ms};
  run_on(saving_its_battery, chooser, 30);
  EXPECT_EQ(chooser.choice(), finest);
  EXPECT_EQ(run_on(saving_its_battery, chooser, 300), 0);
}

}  // namespace
}  // namespace aisle::test
