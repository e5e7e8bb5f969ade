#include "exhibits/sound/sound.hpp"

#include <cstdlib>

#include <gtest/gtest.h>

#include "exhibits/exhibits.hpp"
#include "exhibits/rig.hpp"

namespace aisle {
namespace {

using Samples = std::vector<float>;

/// Restricts OpenAL to its file writer, and gives that no file. It then finds no device, and
/// contacts no sound server.
void hide_sound_devices() {
  setenv("ALSOFT_DRIVERS", "wave", 1);
}

/// The sound exhibit on the loopback device.
class RenderTest {
 public:
  explicit RenderTest(double distance_m = 0) : sound_(loopback()), rig({&sound_}, distance_m) {}

  void add_machine() {
    rig.posted.push_back({WorldEvent::Kind::machine, 1, rig.place({-2, 1, -2})});
  }

  /// Runs ticks and returns the left channel. `each_tick` is called after the step, which is when
  /// shifts happen.
  template <class Action>
  Samples record(int ticks, Action each_tick) {
    Samples left;
    for (int tick = 0; tick < ticks; ++tick) {
      for (WorldEvent& thing : rig.posted) thing.position += thing.velocity_mps * tick_s;
      rig.tick();
      each_tick();
      const Samples more = listen();
      left.insert(left.end(), more.begin(), more.end());
    }
    return left;
  }
  Samples record(int ticks) {
    return record(ticks, [] {});
  }

  /// Renders one tick's worth of samples, without stepping the exhibit.
  Samples listen() {
    Samples stereo(std::size_t{2} * sample_rate_hz / ticks_per_second);
    speaker_->render(stereo);
    Samples left;
    for (std::size_t index = 0; index < stereo.size(); index += 2) left.push_back(stereo[index]);
    return left;
  }

 private:
  std::unique_ptr<Speaker> loopback() {
    hide_sound_devices();
    std::unique_ptr<Speaker> speaker = Speaker::open_loopback();
    if (!speaker) throw std::runtime_error("OpenAL has no loopback device");
    speaker_ = speaker.get();
    return speaker;
  }

  Speaker* speaker_ = nullptr;
  Sound sound_;

 public:
  Rig rig;
};

float peak_of(const Samples& samples) {
  float peak = 0;
  for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  return peak;
}

/// The strongest frequency between 150 and 300 Hz, which is a motor's fundamental.
int pitch_hz(const Samples& samples) {
  int best_hz = 0;
  double best = 0;
  for (int hz = 150; hz <= 300; ++hz) {
    // Goertzel's recurrence.
    const double twice_cosine = 2 * std::cos(2 * glm::pi<double>() * hz / sample_rate_hz);
    double last = 0;
    double before = 0;
    for (const float sample : samples) {
      before = std::exchange(last, sample + twice_cosine * last - before);
    }
    const double power = last * last + before * before - twice_cosine * last * before;
    if (power > best) std::tie(best, best_hz) = std::pair(power, hz);
  }
  return best_hz;
}

TEST(Sound, RenderedSamplesAreTheSameWithAShiftInEveryTick) {
  const auto take = [](double distance_m, bool shifting) {
    RenderTest studio(distance_m);
    studio.add_machine();
    studio.rig.posted.push_back(
        {WorldEvent::Kind::vehicle, 2, studio.rig.place({1, 0, -3}), {0, 0, 1.3F}});
    studio.rig.velocity_mps = {0, 0, -1};
    return studio.record(90, [&] {
      if (shifting) studio.rig.shift();
    });
  };
  const Samples plain = take(0, false);
  Samples difference = take(1e20, true);
  for (std::size_t index = 0; index < plain.size(); ++index) difference[index] -= plain[index];
  EXPECT_GT(peak_of(plain), 0.02F);
  EXPECT_LT(peak_of(plain), 0.3F);
  // OpenAL holds pitch in steps of 1/4096, and rounding can tip it by one for a tick. That slips
  // the wave by a fifth of a sample, which is about 1% of a motor's amplitude.
  EXPECT_LT(peak_of(difference), 0.02F * peak_of(plain));
}

TEST(Sound, AForgottenShiftSilencesTheMachines) {
  RenderTest studio;
  studio.add_machine();
  const float before = peak_of(studio.record(60));
  studio.rig.forgotten = true;
  studio.rig.shift(Shift({0, 0, -150}));
  studio.record(5);
  EXPECT_LT(peak_of(studio.record(60)), before / 10);
  EXPECT_EQ(studio.rig.drawn().labels.at(0).text, "heard 150 m off");
}

TEST(Sound, AMotorHasDopplerAndATeleportGivesNoBurstOfIt) {
  const auto motor_hz = [](RenderTest& studio, float approach_mps) {
    studio.rig.posted = {
        {WorldEvent::Kind::vehicle, 1, studio.rig.place({0.37F, 1.7F, -12}), {0, 0, approach_mps}}};
    return pitch_hz(studio.record(15));
  };
  RenderTest studio;
  const int still_hz = motor_hz(studio, 0);
  EXPECT_NEAR(motor_hz(studio, 20), still_hz * 343.3 / (343.3 - 20), 2);

  // This listens to the first quarter of a second after arriving.
  const WorldPoint far = clear_aisle_at(1e12).position;
  studio.rig.layouts.zero = chunk_under(far);
  studio.rig.teleport(far);
  EXPECT_NEAR(motor_hz(studio, 0), still_hz, 1);
}

TEST(Sound, WindRisesWithSpeedWhereverTheOriginIs) {
  RenderTest studio;
  const float still = peak_of(studio.record(30));
  studio.rig.velocity_mps = {0, 0, -10'000};
  studio.rig.forgotten = true;
  const float flying = peak_of(studio.record(60, [&] { studio.rig.shift(); }));
  EXPECT_GT(flying, 10 * still);
  EXPECT_LT(flying, 0.3F);
}

TEST(Sound, AnImpactIsHeardOnceAndDiesAway) {
  RenderTest studio;
  const float quiet = peak_of(studio.record(20));
  studio.rig.posted = {{WorldEvent::Kind::impact, 1, studio.rig.place({-1, 1, -2})}};
  const float knock = peak_of(studio.record(1));
  studio.rig.posted.clear();
  studio.record(20);
  EXPECT_GT(knock, 10 * quiet);
  EXPECT_LT(peak_of(studio.record(20)), knock / 10);
}

TEST(Sound, ItIsSilentWhenMutedAndAfterAReset) {
  RenderTest studio;
  studio.add_machine();
  studio.rig.settings.muted = true;
  EXPECT_EQ(peak_of(studio.record(20)), 0);
  studio.rig.settings.muted = false;
  EXPECT_GT(peak_of(studio.record(20)), 0.01F);
  studio.rig.teleport(studio.rig.camera_world);
  studio.listen();  // OpenAL fades over a few milliseconds.
  EXPECT_EQ(peak_of(studio.listen()), 0);
}

TEST(Sound, WithNoDeviceItSaysSoOnceAndIsStillSimulated) {
  hide_sound_devices();
  std::vector<std::string> notices;
  const ExhibitSource source = audible_exhibits(notices);
  source.make();
  source.hush();
  EXPECT_EQ(notices.size(), 1U);

  const auto sound = std::make_unique<Sound>(nullptr);
  Rig rig({sound.get()});
  rig.posted = {{WorldEvent::Kind::machine, 1, rig.place({-2, 1, -2})}};
  rig.run(10);
  EXPECT_GT(sound->mix().voices[0].gain, 0);
}

}  // namespace
}  // namespace aisle
