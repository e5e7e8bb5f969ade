#include "render/auto_quality.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <ostream>

#include <gtest/gtest.h>

#include "world/rng.hpp"

namespace aisle::test {
namespace {

constexpr QualityChoice finest{Quality::high, 1};
constexpr QualityChoice safe_start{Quality::low, 1};

/// How much a frame's work varies, each way.
constexpr float work_noise = 0.08F;

/// A modelled machine. AutoQuality is told nothing about it but the times between its frames.
struct Machine {
  float low_ms;        ///< What the pixels of `low` at full size cost.
  float rate_hz = 60;  ///< Zero turns vsync off.
  int pipelined = 1;   ///< How many frames may be in flight. One means plain double buffering.
  float fixed_ms = 1;  ///< What a frame costs at any quality.

  float work_ms(QualityChoice choice) const {
    const float level = std::array{1.0F, 5.0F, 12.0F}[static_cast<int>(choice.quality)];
    return fixed_ms + low_ms * level * choice.scale * choice.scale;
  }
  float period_ms() const { return 1000 / rate_hz; }

  friend std::ostream& operator<<(std::ostream& stream, const Machine& machine) {
    return stream << machine.low_ms << " ms at low, " << machine.rate_hz << " Hz, "
                  << machine.pipelined << " in flight, " << machine.fixed_ms << " ms fixed";
  }
};

int rung_of(QualityChoice choice) {
  return static_cast<int>(std::find(quality_ladder.begin(), quality_ladder.end(), choice) -
                          quality_ladder.begin());
}

struct Spell {
  int lowest_rung = static_cast<int>(quality_ladder.size());
  int changes = 0;
  float frames_a_second = 0;
};

/// Flies for a while. A frame starts when one of those in flight is shown, and its start is read up
/// to 2 ms late from a clock that counts whole milliseconds, as a browser's may.
Spell fly(const Machine& machine, AutoQuality& chooser, double seconds) {
  Rng rng(1);
  Spell spell;
  std::deque<double> shown_at;
  double now = 0;
  double gpu_free_at = 0;
  double last_shown_at = 0;
  double last_read = 0;
  int frames = 0;
  for (; now < 1000 * seconds; ++frames) {
    const QualityChoice choice = chooser.choice();
    spell.lowest_rung = std::min(spell.lowest_rung, rung_of(choice));
    gpu_free_at = std::max(gpu_free_at, now) +
                  machine.work_ms(choice) * rng.range(1 - work_noise, 1 + work_noise);
    const double period = machine.period_ms();
    last_shown_at = machine.rate_hz == 0 ? gpu_free_at
                                         : std::max(period * std::ceil(gpu_free_at / period),
                                                    last_shown_at + period);
    shown_at.push_back(last_shown_at);
    if (std::ssize(shown_at) < machine.pipelined) continue;
    now = shown_at.front();
    shown_at.pop_front();

    const double read = std::max(std::floor(now + rng.range(0, 2)), last_read);
    chooser.add_frame(static_cast<float>(read - last_read));
    last_read = read;
    spell.changes += chooser.choice() != choice ? 1 : 0;
  }
  spell.frames_a_second = static_cast<float>(frames / seconds);
  return spell;
}

/// Calls `check` with machines from very fast to very slow, on every kind of display.
template <class Check>
void for_each_machine(Check check) {
  for (const float rate_hz : {30.0F, 50.0F, 60.0F, 120.0F, 144.0F}) {
    for (const int pipelined : {1, 2, 3}) {
      for (int step = 0; step < 24; ++step) {
        const Machine machine{0.2F * std::pow(1.3F, static_cast<float>(step)), rate_hz, pipelined};
        SCOPED_TRACE(testing::PrintToString(machine));
        check(machine);
      }
    }
  }
}

/// The rate that is promised: the display's, or 60 Hz where a quicker display is more than `low` at
/// full size can feed.
float promised_rate_hz(const Machine& machine) {
  const bool feeds_display = machine.work_ms(safe_start) * (1 + work_noise) < machine.period_ms();
  return feeds_display ? machine.rate_hz : std::min(machine.rate_hz, 60.0F);
}

/// The finest rung whose slowest frame still fits in the display's period.
int finest_sure_rung(const Machine& machine) {
  int rung = static_cast<int>(quality_ladder.size()) - 1;
  while (rung > 0 &&
         machine.work_ms(quality_ladder.at(rung)) * (1 + work_noise) > machine.period_ms()) {
    --rung;
  }
  return rung;
}

int rung_of(const AutoQuality& chooser) {
  return rung_of(chooser.choice());
}

TEST(AutoQuality, StartsWithoutMultisampling) {
  for (const bool software : {false, true}) {
    EXPECT_EQ(spec_of(AutoQuality(software).choice().quality).samples, 0);
  }
}

TEST(AutoQuality, AFastGpuReachesHighWithinSecondsOnAnyDisplayAndStays) {
  for (const float rate_hz : {0.0F, 30.0F, 50.0F, 59.94F, 60.0F, 75.0F, 120.0F, 144.0F, 240.0F}) {
    for (const int pipelined : {1, 3}) {
      const Machine machine{0.2F, rate_hz, pipelined};
      AutoQuality chooser(false);
      // A display under 60 Hz must first be told apart from a slow GPU.
      fly(machine, chooser, rate_hz > 0 && rate_hz < 59 ? 7 : 3);
      EXPECT_EQ(chooser.choice(), finest) << machine;
      EXPECT_EQ(fly(machine, chooser, 120).changes, 0) << machine;
    }
  }
}

TEST(AutoQuality, EveryMachineEndsOnTheFinestRungThatHoldsItsRateAndThenNeverChanges) {
  for_each_machine([](const Machine& machine) {
    AutoQuality chooser(false);
    fly(machine, chooser, 10);
    EXPECT_GE(rung_of(chooser), finest_sure_rung(machine)) << "within ten seconds";
    // Only a rung on the very edge can take this long to use up its tries.
    fly(machine, chooser, 200);

    const Spell settled = fly(machine, chooser, 100);
    EXPECT_EQ(settled.changes, 0);
    EXPECT_GE(rung_of(chooser), finest_sure_rung(machine));
    // It tolerates 2% of frames dropped, and a further 200 ms, which is 0.2% of this spell.
    EXPECT_GE(settled.frames_a_second, promised_rate_hz(machine) / 1.022F);
  });
}

TEST(AutoQuality, DroppedFramesCountThoughMostFramesAreOnTime) {
  // At `high` this takes 24 ms, so more than half of its frames follow the last by 16.7 ms.
  const Machine machine{23.0F / 12, 60, 3};
  AutoQuality chooser(false);
  fly(machine, chooser, 15);
  EXPECT_GT(fly(machine, chooser, 60).frames_a_second, 59.5);
  EXPECT_EQ(chooser.choice(), (QualityChoice{Quality::high, 0.72F}));
}

TEST(AutoQuality, UsesTheTimeThatASlowDisplayGivesAndFollowsItsChanges) {
  // `high` is a little too slow for 30 Hz, as in a phone's Low Power Mode.
  Machine machine{3, 60, 2};
  AutoQuality chooser(false);
  for (const float rate_hz : {60.0F, 30.0F, 60.0F, 50.0F}) {
    machine.rate_hz = rate_hz;
    fly(machine, chooser, 30);
    EXPECT_GE(rung_of(chooser), finest_sure_rung(machine)) << machine;
    EXPECT_GT(fly(machine, chooser, 30).frames_a_second, 0.98F * rate_hz);
  }
}

TEST(AutoQuality, ACapOf30Or50HzNeverMakesAFastGpusPictureCoarse) {
  for (const float rate_hz : {30.0F, 50.0F}) {
    for (const int pipelined : {1, 2, 3}) {
      for (const bool from_the_start : {true, false}) {
        AutoQuality chooser(false);
        if (!from_the_start) fly({0.5F}, chooser, 10);
        const Machine capped{0.5F, rate_hz, pipelined};
        EXPECT_GE(fly(capped, chooser, 10).lowest_rung, rung_of(safe_start)) << capped;
        EXPECT_EQ(chooser.choice(), finest) << capped;
      }
    }
  }
}

TEST(AutoQuality, ASlowCpuDoesNotCostThePictureAnything) {
  const Machine machine{0.1F, 60, 2, 24};
  AutoQuality chooser(false);
  fly(machine, chooser, 10);
  EXPECT_EQ(chooser.choice(), finest);
}

TEST(AutoQuality, AFastGpuKeepsTheFinestPictureThroughStalls) {
  const Machine machine{0.5F};
  AutoQuality chooser(false);
  fly(machine, chooser, 3);
  for (int stall = 0; stall < 100; ++stall) {
    chooser.add_frame(stall % 2 == 0 ? 200 : 60'000);
    EXPECT_EQ(fly(machine, chooser, 1).changes, 0);
  }
  EXPECT_EQ(chooser.choice(), finest);
}

TEST(AutoQuality, RecoversFromABusySpellButNotForEver) {
  AutoQuality chooser(false);
  fly({0.5F}, chooser, 10);
  fly({6}, chooser, 15);
  EXPECT_NE(chooser.choice(), finest);
  fly({0.5F}, chooser, 30);
  EXPECT_EQ(chooser.choice(), finest);

  const auto swing = [&] {
    return fly({6}, chooser, 60).changes + fly({0.5F}, chooser, 60).changes;
  };
  for (int round = 0; round < 10; ++round) swing();
  EXPECT_EQ(swing(), 0);
}

TEST(AutoQuality, APaceThatNeverSettlesDoesNotKeepItMoving) {
  AutoQuality chooser(false);
  const auto swing = [&] {
    return fly({0.5F, 60, 2, 30}, chooser, 20).changes + fly({0.5F, 60, 2, 8}, chooser, 20).changes;
  };
  for (int round = 0; round < 10; ++round) swing();
  EXPECT_EQ(swing(), 0);
}

TEST(AutoQuality, SoftwareKeepsToLowAtThirtyFramesASecond) {
  AutoQuality fast(true);
  EXPECT_EQ(fly({0.1F, 0}, fast, 60).changes, 0);
  EXPECT_EQ(fast.choice(), safe_start);
  EXPECT_EQ(fast.max_quality(), Quality::low);

  const Machine machine{70, 0, 1, 10};
  AutoQuality slow(true);
  fly(machine, slow, 15);
  EXPECT_EQ(slow.choice(), (QualityChoice{Quality::low, 0.5F}));
  EXPECT_GT(fly(machine, slow, 60).frames_a_second, 30);
}

TEST(AutoQuality, SoftwareBehindAMaskedNameIsNeverAskedForMoreThanLow) {
  const Machine machine{60, 60, 2, 12};
  AutoQuality chooser(false);
  for (int spell = 0; spell < 600; ++spell) {
    fly(machine, chooser, 0.2);
    ASSERT_EQ(chooser.choice().quality, Quality::low);
  }
}

TEST(AutoQuality, WhatCanOnlyJustHoldLowIsNeverAskedForAnisotropicFiltering) {
  const Machine machine{14};
  AutoQuality chooser(false);
  bool tried_medium = false;
  for (int spell = 0; spell < 300; ++spell) {
    // Each spell is long enough for a frame or more, and too short to step over a rung unseen.
    fly(machine, chooser, 0.1);
    const QualityChoice choice = chooser.choice();
    tried_medium = tried_medium || choice.quality == Quality::medium;
    ASSERT_TRUE(choice.quality == Quality::low || !choice.anisotropic);
  }
  EXPECT_TRUE(tried_medium);
}

TEST(AutoQuality, KeepsItsRungAcrossAResizeAndClimbsIfTheWindowIsNowCheaper) {
  AutoQuality chooser(false);
  fly({4}, chooser, 30);
  const QualityChoice before = chooser.choice();
  ASSERT_NE(before, finest);
  chooser.forget_failures();
  EXPECT_EQ(chooser.choice(), before);
  fly({1}, chooser, 3);
  EXPECT_EQ(chooser.choice(), finest);
}

TEST(AutoQuality, StepsDownAfterEachLostContextAndDoesNotClimbBack) {
  const Machine machine{0.2F};
  AutoQuality chooser(false);
  fly(machine, chooser, 3);
  while (chooser.choice() != safe_start) {
    const int before = rung_of(chooser);
    chooser.context_lost();
    fly(machine, chooser, 60);
    ASSERT_LT(rung_of(chooser), before);
  }
  // `low` takes little memory, so a loss there was for some other reason.
  chooser.context_lost();
  fly(machine, chooser, 3);
  EXPECT_EQ(chooser.choice(), safe_start);
}

}  // namespace
}  // namespace aisle::test
