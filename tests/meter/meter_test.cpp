#include <cmath>
#include <limits>

#include "meter/precision_sweep.hpp"
#include "meter/test_flight.hpp"
#include "render/render_test.hpp"

namespace aisle::test {
namespace {

/// A collapsed picture is worse than any error.
PixelError or_infinite(const Reading& reading) {
  constexpr double infinite = std::numeric_limits<double>::infinity();
  return reading.value_or(PixelError{infinite, infinite});
}

class Meter : public RenderTest {
 protected:
  static std::vector<SweepRow> sweep(const SweepOptions& options, std::size_t distances) {
    PrecisionSweep measured(options);
    for (std::size_t done = 0; done < distances; ++done) {
      measured.measure_next_distance(renderer().surface_program());
    }
    return {measured.rows().begin(), measured.rows().end()};
  }

  /// At 1280 x 720, with the default policy.
  static const std::vector<SweepRow>& rows() {
    static const std::vector<SweepRow> measured = sweep({}, sweep_distances_m.size());
    return measured;
  }

  static PixelError swept(Mode mode, double distance_m) {
    for (const SweepRow& row : rows()) {
      if (row.mode == mode && row.distance_m == distance_m) return or_infinite(row.error);
    }
    throw std::out_of_range("the sweep has no such row");
  }

  static SweepRow at_zero(const SweepOptions& options, Mode mode = Mode::floating) {
    return sweep(options, 1).at(static_cast<std::size_t>(mode));
  }

  static PixelError on_the_gpu(const ProbeSet& set) {
    return or_infinite(JitterMeter().update({set}, renderer().surface_program()).at(0));
  }

  static ProbeSet probes_at(double distance_m, Mode mode) {
    const Simulation sim({.mode = mode}, in_the_aisle(distance_m));
    return scenery_probes({sim.eye(), {}, mode}, sim.streamer());
  }
};

TEST_F(Meter, FloatingIsAsGoodEverywhereAsAtZero) {
  const PixelError at_zero = swept(Mode::floating, 0);
  ASSERT_GT(at_zero.rms_px, 0) << "floats always round";
  int distances = 0;
  for (const SweepRow& row : rows()) {
    if (row.mode != Mode::floating) continue;
    ++distances;
    EXPECT_LE(or_infinite(row.level_error).worst_px, 0.05) << row.distance_m;
    // An axis that the ring ignores reaches 4,096 m, where floats are 8 times as coarse as at 300.
    EXPECT_LE(or_infinite(row.error).worst_px, 8 * 0.05) << row.distance_m;
    // Poses fall differently in their chunks at each distance, so the rounding differs a little.
    EXPECT_NEAR(or_infinite(row.error).rms_px / at_zero.rms_px, 1, 0.25) << row.distance_m;
  }
  EXPECT_EQ(distances, 19);
}

TEST_F(Meter, TheSweepFollowsThePolicyTheThresholdAndTheNearestProbe) {
  const SweepRow ring = at_zero({});
  const double level_px = or_infinite(ring.level_error).worst_px;
  EXPECT_GT(or_infinite(ring.error).worst_px, 3 * level_px) << "climbing";
  EXPECT_LT(or_infinite(at_zero({.policy = PolicyShape::sphere}).error).worst_px, 2 * level_px);
  EXPECT_GT(or_infinite(at_zero({.policy = PolicyShape::forward}).level_error).worst_px,
            3 * level_px);
  EXPECT_GT(or_infinite(at_zero({.threshold_m = 20'000}).level_error).worst_px, 20 * level_px);
  EXPECT_GT(or_infinite(at_zero({.nearest_m = 0.2F}).level_error).worst_px, 3 * level_px);
}

TEST_F(Meter, AForgottenShiftShowsInTheSweepAndInFlight) {
  EXPECT_GT(or_infinite(at_zero({.forget_chunks = true}).error).worst_px, 100);
  for (const bool forgotten : {false, true}) {
    Settings settings{.threshold_m = 20, .autopilot = true, .autopilot_mps = 60};
    settings.forgotten.set(chunks_system, forgotten);
    SimulationPair sim(settings, default_start());
    capture(sim, bare_view, 60);
    capture(sim);
    const double error_px = or_infinite(capture(sim).report.readings.scenery).worst_px;
    EXPECT_TRUE(forgotten ? error_px > 100 : error_px < 0.05) << error_px;
  }
}

TEST_F(Meter, FloatingRelativeIsWithinAThousandthOfAPixelAtAnyDistanceAndThreshold) {
  for (const double distance_m : sweep_distances_m) {
    EXPECT_LE(swept(Mode::floating_relative, distance_m).worst_px, 0.001) << distance_m;
  }
  for (const PolicyShape policy : all_of<PolicyShape>()) {
    for (const int threshold_m : {16, 100'000}) {
      const SweepRow row =
          at_zero({.policy = policy, .threshold_m = threshold_m}, Mode::floating_relative);
      EXPECT_LE(or_infinite(row.error).worst_px, 0.001) << name_of(policy) << " " << threshold_m;
    }
  }
}

TEST_F(Meter, CameraRelativeDrawsCleanlyWhileFloatsHoldAChunksCorner) {
  EXPECT_LE(swept(Mode::camera_relative, 1e8).worst_px, 0.001);
  EXPECT_GT(swept(Mode::camera_relative, 1e9).worst_px, 100);
}

TEST_F(Meter, SaysWhenAModeIsRightOnlyByLuck) {
  const auto readings = [](const Settings& settings, double distance_m) {
    SimulationPair sim(settings, {WorldPoint::from_doubles(distance_m, 1.75, distance_m)});
    return capture(sim).report.readings;
  };
  EXPECT_TRUE(readings({.mode = Mode::world_root}, 1e6).lucky());
  EXPECT_TRUE(readings({.compare = Mode::doubles}, 1e15).lucky());
  EXPECT_FALSE(readings({.mode = Mode::doubles}, 1e6).lucky());
  EXPECT_FALSE(readings({}, 1e15).lucky());
}

TEST_F(Meter, OffGrowsWithDistanceUntilItCollapses) {
  constexpr std::array<std::pair<double, double>, 3> expected_rms_px{
      {{1e4, 0.03}, {1e5, 0.33}, {1e6, 3.2}}};
  for (const auto& [distance_m, rms_px] : expected_rms_px) {
    // Within a factor of 5: the float step doubles in jumps, and poses differ.
    EXPECT_GT(swept(Mode::off, distance_m).rms_px, rms_px / 5) << distance_m;
    EXPECT_LT(swept(Mode::off, distance_m).rms_px, rms_px * 5) << distance_m;
  }
  EXPECT_GT(swept(Mode::off, 1e7).rms_px, 10);
  EXPECT_TRUE(std::isinf(swept(Mode::off, 1e20).rms_px));
}

TEST_F(Meter, WorldRootFailsAt1000KmAndDoublesOnlyPostponeIt) {
  EXPECT_GT(swept(Mode::world_root, 1e6).rms_px, 1);
  EXPECT_LT(swept(Mode::doubles, 1e9).worst_px, 0.1);
  EXPECT_GT(swept(Mode::doubles, 1e15).rms_px, 1);
}

/// The textbook vertex stage in floats, scored against the same in doubles. It shares nothing with
/// the meter but the probes' chunk-local positions: neither its matrix nor its idea of the truth.
double rms_on_the_cpu(const Eye& eye, const ProbeSet& probes, const Lens& lens) {
  const auto to_pixels = [&](auto camera, auto vertex) {
    using Real = typename decltype(camera)::value_type;
    const glm::mat<3, 3, Real> turn = glm::transpose(eye.look.axes());
    const auto focal =
        static_cast<Real>(lens.size.y / 2.0 / std::tan(glm::radians(lens.fov_deg / 2.0)));
    const glm::vec<3, Real> seen = turn * vertex - turn * camera;
    return glm::dvec2(seen.x, seen.y) * double{focal} / double{-seen.z};
  };
  const auto camera = fo::convert<glm::dvec3>(eye.engine);
  double sum = 0;
  for (const ProbeVertex& probe : probes.batch.vertices) {
    // Anchors are whole metres under 2^24, which floats hold exactly.
    const glm::dvec2 off_by = to_pixels(glm::vec3(camera), probe.anchor + probe.local) -
                              to_pixels(camera, glm::dvec3(probe.anchor) + glm::dvec3(probe.local));
    sum += glm::dot(off_by, off_by);
  }
  return std::sqrt(sum / static_cast<double>(probes.exact_px.size()));
}

TEST_F(Meter, AgreesWithFloatsOnTheCpu) {
  constexpr std::array<std::pair<Mode, double>, 4> cases{
      {{Mode::floating, 1e20}, {Mode::off, 1e4}, {Mode::off, 1e5}, {Mode::off, 1e6}}};
  for (const auto& [mode, distance_m] : cases) {
    double gpu = 0;
    double cpu = 0;
    fly_test_flight({.policy = PolicyShape::sphere},
                    WorldPoint::from_doubles(distance_m, 0, distance_m), 40,
                    default_nearest_probe_m, [&, mode = mode](const FlightPose& pose) {
                      const ProbeView view = pose.view(mode, {});
                      const ProbeSet probes = scenery_probes(view, pose.sim_for(mode).streamer());
                      gpu += std::pow(on_the_gpu(probes).rms_px, 2);
                      cpu += std::pow(rms_on_the_cpu(view.eye, probes, {}), 2);
                    });
    // The two order their operations differently, so they agree in size, not in each rounding.
    EXPECT_NEAR(std::sqrt(gpu / cpu), 1, 0.3) << name_of(mode) << " at " << distance_m;
  }
}

TEST_F(Meter, RisesWhenTheShadersInputIsMadeWorse) {
  const ProbeSet probes = probes_at(1e20, Mode::floating);
  double last_px = on_the_gpu(probes).rms_px;
  for (const float grid_m : {0x1p-10F, 0x1p-7F, 0x1p-4F}) {
    ProbeSet coarse = probes;
    for (ProbeVertex& probe : coarse.batch.vertices)
      probe.local = glm::round(probe.local / grid_m) * grid_m;
    const double error_px = on_the_gpu(coarse).rms_px;
    EXPECT_GT(error_px, 4 * last_px) << "a grid eight times as coarse: " << grid_m;
    last_px = error_px;
  }
}

TEST_F(Meter, LagsByTwoFramesUnlessItIsRestarted) {
  JitterMeter meter;
  const auto update = [&](Mode mode) {
    const ProbeSet probes = probes_at(1e6, mode);
    return or_infinite(meter.update({probes}, renderer().surface_program()).at(0)).worst_px;
  };
  for (int frame = 0; frame < 5; ++frame) EXPECT_LT(update(Mode::floating), 0.05);
  EXPECT_LT(update(Mode::off), 0.05);
  EXPECT_LT(update(Mode::off), 0.05);
  EXPECT_GT(update(Mode::off), 1);
  meter.restart();
  EXPECT_LT(update(Mode::floating), 0.05);
}

TEST(ErrorTally, CollapsesWhenOverOnePercentOfProbesAreLost) {
  ProbeSet set({.lens = {{100, 100}}});
  set.exact_px.assign(200, {47, 46});
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  for (const glm::vec4 lost : {glm::vec4(0, 0, 0, -1), glm::vec4(0), glm::vec4(nan, 0, 0, 1)}) {
    const auto with_lost = [&](int count) {
      std::vector<glm::vec4> clip(200, {0, 0, 0, 1});
      std::fill_n(clip.begin(), count, lost);
      ErrorTally tally;
      tally.add(set, clip);
      return tally.reading();
    };
    EXPECT_DOUBLE_EQ(or_infinite(with_lost(2)).rms_px, 5);
    EXPECT_DOUBLE_EQ(or_infinite(with_lost(2)).worst_px, 5);
    EXPECT_FALSE(with_lost(3));
  }
}

TEST_F(Meter, TheScannerShakesFirstInOffAt50Km) {
  resize({1280, 720});
  SimulationPair sim({.compare = Mode::off}, in_the_aisle(5e4));
  const Readings off = capture(sim, {.hud = false}, 1).report.readings;
  EXPECT_GT(or_infinite(off.scanner).rms_px, 1);
  EXPECT_GT(or_infinite(off.scanner).rms_px, 5 * or_infinite(off.scenery).rms_px);
  EXPECT_LE(or_infinite(off.left).worst_px, 0.05);

  sim.apply(Settings{});
  EXPECT_LE(or_infinite(capture(sim, {.hud = false}, 1).report.readings.scanner).worst_px, 0.05);
}

}  // namespace
}  // namespace aisle::test
