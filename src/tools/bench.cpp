#include "tools/bench.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "exhibits/exhibits.hpp"
#include "frame/compositor.hpp"
#include "frame/instruments.hpp"
#include "sim/landmarks.hpp"
#include "tools/baseline.hpp"
#include "tools/null_driver.hpp"

namespace aisle {
namespace {

double now_s() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

struct Route {
  const char* name;
  Pose start;
  float speed_mps;
};

/// All three routes head north from 1,000 km out. The overview looks down and flies level.
std::array<Route, 3> routes() {
  const WorldPoint start = clear_aisle_at(1e6).position;
  return {{{"aisle", {start, {}}, 8},
           {"boost", {start, {}}, 364},
           {"overview", {start + Offset{0, 38, 0}, {0, -35}}, 40}}};
}

double median(const std::vector<double>& values) {
  return percentile(values, 0.5);
}

/// Calls `each` that many times, or fewer if that would take longer than `seconds`.
template <class Function>
void repeat(int times, double seconds, Function each) {
  const double deadline = now_s() + seconds;
  for (int done = 0; done < times && (done == 0 || now_s() < deadline); ++done) each();
}

/// Returns a pose near that cell, in districts of the same kinds as those ahead of the start at
/// zero.
Pose like_zero_near(std::int64_t cell, std::uint64_t seed) {
  const auto matches = [&](std::int64_t x) {
    for (const std::int64_t z : {0, -district_chunks}) {
      if (district_of(seed, {x, cell + z}) != district_of(seed, {0, z})) return false;
    }
    return true;
  };
  std::int64_t x = cell;
  while (!matches(x)) x += district_chunks;
  return {in_chunk({x + 2, cell + 2}, {0.37F, eye_height_m, 0.29F}), {}};
}

class Bench {
 public:
  Bench(const Window& window, Quality quality)
      : window_(window),
        compositor_(window),
        input_{.quality = {quality, 1}},
        sim_({}, default_start(), make_silent_exhibits(), make_silent_exhibits) {
    // A driver may compile a shader when it first draws, and that time belongs to no route.
    for (const Route& route : routes()) {
      begin(route.start, route.speed_mps);
      repeat(3, 1, [&] { timed_frame(); });
    }
    begin(routes()[0].start, 0);
  }

  /// Times one route. The baseline and the floor are timed along the way, so that they get the same
  /// views and the same load on the machine.
  RouteResult fly(const Route& route) {
    begin(route.start, route.speed_mps);
    RouteResult result{route.name};
    std::vector<double> times;
    std::vector<double> triangles;
    std::vector<double> calls;
    std::vector<double> baseline_times;
    const auto next_frame = [&] {
      const double frame_ms = timed_frame();
      result.chunks_missing = std::max(result.chunks_missing, report_.stats.chunks_missing);
      return frame_ms;
    };

    repeat(4, 7, [&] {
      // This frame is not timed. It follows a teleport or the references, unlike any in flight.
      next_frame();
      repeat(50, 1.9, [&] {
        times.push_back(next_frame());
        triangles.push_back(report_.stats.triangles);
        calls.push_back(report_.stats.draw_calls);
      });
      repeat(15, 0.2, [&] { floor_times_.push_back(timed([&] { floor_.draw(); })); });
      if (baseline_times.empty()) timed_baseline(result);  // The first may upload meshes.
      baseline_times.push_back(timed_baseline(result));
    });
    result.median_ms = median(times);
    result.p99_ms = percentile(times, 0.99);
    result.baseline_ms = median(baseline_times);
    result.triangles = static_cast<int>(median(triangles));
    result.draw_calls = static_cast<int>(median(calls));
    result.report = {.renderer = std::string(renderer_name()),
                     .size = window_.drawable_size(),
                     .rung = input_.quality,
                     .frames_ms = times,
                     .position = sim_.flown().pose().position,
                     .reading = report_.readings.scenery};
    time_own_work(route, result);
    return result;
  }

  double floor_ms() const { return median(floor_times_); }

  /// Alternates frames with and without a shift, so that each shift runs with cold CPU caches, as
  /// in flight.
  void time_shifts(BenchResult& result) {
    begin(routes()[0].start, 8);
    float way = 1;
    std::vector<double> shifts_us;
    std::vector<double> ratios;
    repeat(50, 2.5, [&] {
      const double plain_ms = timed_frame();
      const double start = now_s();
      sim_.apply(ForceShift{Shift({(way = -way) * 200, 0, 0})});
      shifts_us.push_back((now_s() - start) * 1e6);
      ratios.push_back((shifts_us.back() / 1000 + timed_frame()) / plain_ms);
    });
    result.shift_us = median(shifts_us);
    result.shift_frame_ratio = median(ratios);
  }

  /// Alternates stretches of frames with and without the wipe. Single frames would not do, because
  /// the wipe's second simulation takes time to start.
  double wipe_ratio(bool with_loupe) {
    begin(routes()[0].start, 8);
    const auto stretch_ms = [&](std::optional<Mode> compare) {
      Settings settings = sim_.flown().settings();
      settings.compare = compare;
      input_.view.loupe = compare && with_loupe;
      sim_.apply(settings);
      timed_frame();
      std::vector<double> times;
      repeat(7, 0.4, [&] { times.push_back(timed_frame()); });
      return median(times);
    };
    std::vector<double> ratios;
    repeat(7, 3.5, [&] {
      const double plain_ms = stretch_ms(std::nullopt);
      ratios.push_back(stretch_ms(Mode::off) / plain_ms);
    });
    input_.view.loupe = false;
    return median(ratios);
  }

  /// Compares frame times at 1e20 m and at zero. No two places are identical, so it flies the same
  /// aisle in districts of the same kinds.
  double far_ratio() {
    const std::uint64_t seed = sim_.flown().settings().seed;
    const std::array poses{like_zero_near(0, seed),
                           like_zero_near(3'125'000'000'000'000'000, seed)};
    std::array<std::vector<double>, 2> times;
    for (int turn = 0; turn < 6; ++turn) {
      begin(poses[turn % 2], 40);
      timed_frame();
      repeat(10, 0.4, [&] { times[turn % 2].push_back(timed_frame()); });
    }
    return median(times[1]) / median(times[0]);
  }

  /// Flies on at the autopilot's top speed, and draws a frame every 4 km.
  void cover(int kilometres) {
    begin({sim_.flown().pose().position, {}}, autopilot_limits_mps.high);
    const double goal_m = sim_.flown().stats().odometer_m + kilometres * 1000.0;
    const double last_drawn_by = now_s() + 1;
    while (sim_.flown().stats().odometer_m < goal_m) {
      sim_.tick();
      if (sim_.flown().ticks() % 24 == 0 && now_s() < last_drawn_by) timed_frame();
    }
  }

 private:
  void begin(const Pose& pose, float speed_mps) {
    sim_.apply(Settings{.view_distance_m = view_distance_m(input_.quality.quality),
                        .autopilot = true,
                        .autopilot_mps = speed_mps,
                        .autopilot_level = true});
    sim_.apply(Teleport{pose});
  }

  /// Times by the wall clock up to glFinish, since timer queries report nonsense in software.
  template <class Function>
  double timed(Function draw) {
    window_.poll_events();
    if (window_.close_requested()) {
      throw std::runtime_error(
          "the benchmark was interrupted; run it again, and leave its window open");
    }
    const double start = now_s();
    draw();
    window_.swap();
    glFinish();
    return (now_s() - start) * 1000;
  }

  FrameReport draw(const FrameInput& input) {
    const Shot shot = compositor_.compose(sim_, input);
    return compositor_.draw(shot, instruments_.measure(shot));
  }

  double timed_frame() {
    return timed([&] {
      sim_.tick();
      report_ = draw(input_);
    });
  }

  double timed_baseline(RouteResult& result) {
    const DrawList nothing;
    const RenderSide side{sim_.flown().eye(), Mode::floating, sim_.flown().streamer(), nothing};
    return timed([&] {
      const RenderInput input{.lens = {window_.drawable_size()}, .sides = {&side, 1}};
      result.baseline_boxes =
          compositor_.renderer().draw(input, baseline_spec(input_.quality.quality)).parts;
    });
  }

  /// The HUD is hidden, as it is when scripts/compare-speed measures the same thing from outside.
  void time_own_work(const Route& route, RouteResult& result) {
    begin(route.start, route.speed_mps);
    FrameInput input = input_;
    input.view.hud = false;
    std::vector<double> times;
    std::vector<double> bytes;
    const NullDriver null_driver;
    repeat(200, 1, [&] {
      const double start = now_s();
      sim_.tick();
      draw(input);
      times.push_back((now_s() - start) * 1000);
      bytes.push_back(static_cast<double>(NullDriver::take_uploaded_bytes()));
    });
    result.cpu_ms = median(times);
    result.upload_bytes = static_cast<int>(median(bytes));
  }

  const Window& window_;
  Compositor compositor_;
  Instruments instruments_{compositor_.renderer(), Readback::when_ready};
  FrameInput input_;
  SimulationPair sim_;
  FrameReport report_;
  EmptyPass floor_;
  std::vector<double> floor_times_;
};

}  // namespace

BenchResult run_bench(const Window& window, Quality quality, ProcessGauges process,
                      std::ostream& progress) {
  BenchResult result{std::string(renderer_name()), window.drawable_size(), quality};
  Bench bench(window, quality);

  // Memory is measured first, since drawing the baseline allocates a good deal more.
  progress << "flying 100 km\n";
  bench.cover(10);
  const double early_mb = process.current_mb();
  bench.cover(90);
  result.rss_growth_ratio = process.current_mb() / early_mb;
  result.peak_rss_mb = process.peak_mb();

  for (const Route& route : routes()) {
    progress << "flying " << route.name << '\n';
    result.routes.push_back(bench.fly(route));
  }
  result.floor_ms = bench.floor_ms();

  progress << "comparing shifts, the wipe and 1e20 m\n";
  bench.time_shifts(result);
  result.wipe_frame_ratio = bench.wipe_ratio(false);
  result.loupe_frame_ratio = bench.wipe_ratio(true);
  result.far_frame_ratio = bench.far_ratio();

  return result;
}

}  // namespace aisle
