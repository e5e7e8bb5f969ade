#include <cmath>
#include <limits>

#include "meter/jitter_meter.hpp"
#include "meter/precision_sweep.hpp"
#include "meter/rounding.hpp"
#include "meter/stalled_gpu.hpp"
#include "meter/test_flight.hpp"
#include "render/render_test.hpp"

namespace aisle::test {
namespace {

/// A collapsed picture is worse than any error.
PixelError or_infinite(const Reading& reading) {
  constexpr double infinite = std::numeric_limits<double>::infinity();
  return reading.value_or(PixelError{infinite, infinite});
}

/// No probe is further than this from the eye, even in a corner of the view.
const double probe_reach_m =
    (default_nearest_probe_m + probe_depth_m) * glm::length(glm::dvec3(half_view({}), 1));

/// How far from the origin the default ring lets a probe get, in level flight and in a climb.
const double level_reach_m = Settings().threshold_m + probe_reach_m;
const double climbing_reach_m =
    std::max(level_reach_m, fo::Policy().ignored_axis_limit + probe_reach_m);

/// Relative to the camera, the largest numbers are the corners of the probes' chunks.
const double relative_reach_m = probe_reach_m + chunk_size_m;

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
    return or_infinite(
        JitterMeter(Readback::wait).update({set}, renderer().surface_program()).at(0));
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
    const PixelError level = or_infinite(row.level_error);
    EXPECT_LE(level.worst_px, max_rounding_px(level_reach_m)) << row.distance_m;
    // Roundings are independent, so their squares add.
    EXPECT_LE(level.rms_px,
              std::sqrt(max_roundings) * one_rounding_rms_px(float_step_m(level_reach_m)));
    EXPECT_TRUE(looks_right(row.level_error)) << row.distance_m;

    const PixelError any = or_infinite(row.error);
    EXPECT_LE(any.worst_px, max_rounding_px(climbing_reach_m)) << row.distance_m;
    EXPECT_LT(any.rms_px, at_zero.rms_px * same_step_factor) << row.distance_m;
    EXPECT_GT(any.rms_px, at_zero.rms_px / same_step_factor) << row.distance_m;
  }
  EXPECT_EQ(distances, 19);
}

TEST_F(Meter, TheSweepFollowsThePolicyTheThresholdAndTheNearestProbe) {
  const SweepRow ring = at_zero({});
  const auto growth = [&](const Reading& reading) {
    return or_infinite(reading).worst_px / or_infinite(ring.level_error).worst_px;
  };
  // An error grows with the float step, and as the probe comes nearer. Half of that growth is
  // asked for, since a heading can share a distance between two axes and so halve their steps.
  const auto min_growth = [](double coordinate_m) {
    return float_step_m(coordinate_m) / float_step_m(level_reach_m) / 2;
  };
  // With a small threshold, only an axis that the policy ignores can grow large.
  const auto worst_px = [](PolicyShape policy, Reading SweepRow::*reading) {
    return or_infinite(at_zero({.policy = policy, .threshold_m = 16}).*reading).worst_px;
  };
  const double ignored_growth =
      min_growth(fo::Policy().ignored_axis_limit - 1) / (2 * min_growth(16 + probe_reach_m));
  const double sphere_px = worst_px(PolicyShape::sphere, &SweepRow::error);
  EXPECT_GT(worst_px(PolicyShape::ring, &SweepRow::error), ignored_growth * sphere_px)
      << "climbing";
  EXPECT_GT(worst_px(PolicyShape::forward, &SweepRow::level_error), ignored_growth * sphere_px);
  EXPECT_GT(growth(at_zero({.threshold_m = 20'000}).level_error), min_growth(20'000));
  EXPECT_GT(growth(at_zero({.nearest_m = 0.2F}).level_error), default_nearest_probe_m / 0.2 / 2);
  EXPECT_LT(growth(at_zero({.policy = PolicyShape::sphere}).error), 2) << "the same float step";
}

TEST_F(Meter, TheDefaultsKeepHalfAPixelAt1080pForAThingHalfAMetreAway) {
  const SweepRow row = at_zero({.lens = {{1920, 1080}}, .nearest_m = 0.5F});
  EXPECT_LT(or_infinite(row.error).worst_px, 0.5) << "in level flight and in a climb";
}

TEST_F(Meter, AForgottenShiftShowsInTheSweepAndInFlight) {
  EXPECT_GT(or_infinite(at_zero({.forget_chunks = true}).error).worst_px,
            misplaced_px(Lens().size));
  for (const bool forgotten : {false, true}) {
    Settings settings{.threshold_m = 20, .autopilot = true, .autopilot_mps = 60};
    settings.forgotten.set(chunks_system, forgotten);
    SimulationPair sim(settings, default_start());
    capture(sim, bare_view, 60);
    capture(sim);
    const double error_px = or_infinite(capture(sim).report.readings.scenery).worst_px;
    if (forgotten) {
      EXPECT_GT(error_px, misplaced_px(small_size));
    } else {
      EXPECT_LE(error_px,
                max_rounding_px(20 + relative_reach_m, default_nearest_probe_m, {small_size}));
    }
  }
}

TEST_F(Meter, FloatingRelativeRoundsOnlyWithinAChunkAtAnyDistanceAndThreshold) {
  // Only the anchor's own rounding is at that size. The others are at the size of a probe's offset
  // from the eye, which is small for the near probes that decide the worst error.
  const double max_px = max_rounding_px(relative_reach_m) / max_roundings +
                        max_rounding_px(probe_reach_m, default_nearest_probe_m + probe_depth_m);
  for (const double distance_m : sweep_distances_m) {
    EXPECT_LE(swept(Mode::floating_relative, distance_m).worst_px, max_px) << distance_m;
  }
  for (const PolicyShape policy : all_of<PolicyShape>()) {
    for (const int threshold_m : {16, 100'000}) {
      const SweepRow row =
          at_zero({.policy = policy, .threshold_m = threshold_m}, Mode::floating_relative);
      EXPECT_LE(or_infinite(row.error).worst_px, max_px) << name_of(policy) << " " << threshold_m;
    }
  }
}

TEST_F(Meter, CameraRelativeDrawsCleanlyWhileFloatsHoldAChunksCorner) {
  ASSERT_LE(float_step_m(1e8), chunk_size_m);
  EXPECT_LE(swept(Mode::camera_relative, 1e8).worst_px, max_rounding_px(relative_reach_m));
  ASSERT_GT(float_step_m(1e9), chunk_size_m);
  EXPECT_GT(swept(Mode::camera_relative, 1e9).worst_px, misplaced_px(Lens().size));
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
  for (const double distance_m : {1e4, 1e5, 1e6}) {
    // At the least, X and Z are each rounded once. At the most, all three axes have every rounding,
    // at the step of the whole distance from zero.
    const double rms_px = swept(Mode::off, distance_m).rms_px;
    EXPECT_GT(rms_px, std::sqrt(2.0 / 3) * one_rounding_rms_px(float_step_m(distance_m)));
    EXPECT_LT(rms_px, std::sqrt(max_roundings) *
                          one_rounding_rms_px(float_step_m(std::sqrt(2.0) * distance_m)));
  }
  EXPECT_TRUE(std::isinf(swept(Mode::off, 1e20).rms_px));
}

TEST_F(Meter, WorldRootFailsAt1000KmAndDoublesOnlyPostponeIt) {
  EXPECT_GT(swept(Mode::world_root, 1e6).rms_px, visible_error_px);
  // A double has 29 more bits, so at 1e9 m its step is that of a float at 2 m, and at 1e15 m it is
  // that of a float at 2,000 km.
  EXPECT_LE(swept(Mode::doubles, 1e9).worst_px, max_rounding_px(relative_reach_m));
  EXPECT_GT(swept(Mode::doubles, 1e15).rms_px, visible_error_px);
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
    EXPECT_LT(std::sqrt(std::max(gpu / cpu, cpu / gpu)), same_step_factor)
        << name_of(mode) << " at " << distance_m;
  }
}

TEST_F(Meter, ReadsWhatRoundingTheShadersInputMustCause) {
  const ProbeSet probes = probes_at(1e20, Mode::floating);
  for (const float grid_m : {0x1p-10F, 0x1p-7F, 0x1p-4F}) {
    ProbeSet coarse = probes;
    for (ProbeVertex& probe : coarse.batch.vertices)
      probe.local = glm::round(probe.local / grid_m) * grid_m;
    const double ratio = on_the_gpu(coarse).rms_px / one_rounding_rms_px(grid_m);
    EXPECT_LT(std::max(ratio, 1 / ratio), same_step_factor) << grid_m;
  }
}

TEST_F(Meter, InAScriptLagsByTwoFramesUnlessItIsRestarted) {
  JitterMeter meter(Readback::wait);
  const auto seems_right = [&](Mode mode) {
    return looks_right(meter.update({probes_at(1e6, mode)}, renderer().surface_program()).at(0));
  };
  for (int frame = 0; frame < 5; ++frame) EXPECT_TRUE(seems_right(Mode::floating));
  EXPECT_TRUE(seems_right(Mode::off));
  EXPECT_TRUE(seems_right(Mode::off));
  EXPECT_FALSE(seems_right(Mode::off));
  meter.restart();
  EXPECT_TRUE(seems_right(Mode::floating));
}

TEST_F(Meter, InFlightNeverWaitsAndNeverReportsWhatCameBeforeARestart) {
  JitterMeter meter(Readback::when_ready);
  const auto update = [&](Mode mode) {
    return meter.update({probes_at(1e6, mode)}, renderer().surface_program()).at(0);
  };
  {
    const StalledGpu stalled;
    for (int frame = 0; frame < 2; ++frame) EXPECT_TRUE(looks_right(update(Mode::floating)));
    meter.restart();
    for (int frame = 0; frame < 10; ++frame) EXPECT_FALSE(looks_right(update(Mode::off)));
    EXPECT_EQ(StalledGpu::reads(), 0);
  }

  // Once the GPU has caught up, the reading is its own, of the last probes that it was sent.
  glFinish();
  const PixelError late = or_infinite(update(Mode::floating));
  EXPECT_EQ(late.rms_px, on_the_gpu(probes_at(1e6, Mode::off)).rms_px);
  glFinish();
  EXPECT_TRUE(looks_right(update(Mode::floating)));
}

TEST_F(Meter, InFlightTheSweepNeverWaitsAndGivesTheSameRows) {
  PrecisionSweep measured({.threshold_m = 20});
  const auto work = [&] {
    measured.measure_next_distance(renderer().surface_program(), Readback::when_ready);
  };
  {
    const StalledGpu stalled;
    work();
    measured.set_options({});  // What is on its way is now of no use.
    work();
    EXPECT_EQ(StalledGpu::reads(), 0);
    EXPECT_TRUE(measured.rows().empty());
  }
  glFinish();
  work();
  ASSERT_EQ(measured.rows().size(), count_of<Mode>);
  for (const SweepRow& row : measured.rows()) {
    EXPECT_EQ(or_infinite(row.error).rms_px, swept(row.mode, 0).rms_px) << name_of(row.mode);
  }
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
  // All of the scanner is between these distances, so it is at least four times as near as any of
  // the scenery's probes.
  constexpr double nearest_m = default_near_m;
  constexpr double furthest_m = 0.5;
  EXPECT_GT(or_infinite(off.scanner).rms_px, visible_error_px);
  EXPECT_GT(or_infinite(off.scanner).rms_px,
            default_nearest_probe_m / furthest_m * or_infinite(off.scenery).rms_px);
  // With rebasing, a flight starts at the origin.
  EXPECT_LE(or_infinite(off.left).worst_px, max_rounding_px(relative_reach_m));

  sim.apply(Settings{});
  const double from_origin_m = glm::length(to_glm(sim.flown().camera().position)) + furthest_m;
  EXPECT_LE(or_infinite(capture(sim, {.hud = false}, 1).report.readings.scanner).worst_px,
            max_rounding_px(from_origin_m, nearest_m));
}

}  // namespace
}  // namespace aisle::test
