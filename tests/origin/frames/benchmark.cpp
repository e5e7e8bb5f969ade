// Converts a million points between two frames, against a plain loop over a matrix of doubles.

#include <floating_origin/frames.hpp>

#include <array>
#include <random>
#include <vector>

#include "origin/timing.hpp"

namespace floating_origin {
namespace {

using Matrix = std::array<std::array<double, 4>, 3>;

/// Two ships that spin, over a planet that spins, 1e20 m from zero.
struct TwoShips {
  TwoShips() {
    FrameMotion<> motion;
    motion.position = WorldPoint<>::from_doubles(1e20, 0, 0);
    motion.angular_velocity = {0.1, 0.2, 0.3};
    const FrameId planet = *frames.add(FrameId::root, motion);
    motion.position = WorldPoint<>::from_doubles(7e6, 0, 0);
    first = *frames.add(planet, motion);
    motion.angular_velocity = {0.3, 0, -0.2};
    second = *frames.add(planet, motion);
    frames.step(1000);
  }

  Matrix matrix() const {
    const FrameTransform<> transform = *frames.transform(first, second);
    const Delta x = transform.direction({1, 0, 0}), y = transform.direction({0, 1, 0});
    const Delta z = transform.direction({0, 0, 1}), zero = transform.point(Delta{});
    return {{{x.x, y.x, z.x, zero.x}, {x.y, y.y, z.y, zero.y}, {x.z, y.z, z.z, zero.z}}};
  }

  Frames<> frames{60};
  FrameId first, second;
};

template <class Point>
std::vector<Point> scattered_points(const benchmark::State& state) {
  std::mt19937 random(42);
  std::uniform_real_distribution<double> any(-1000, 1000);
  std::vector<Point> points(static_cast<std::size_t>(state.range(0)));
  for (Point& point : points) point = convert<Point>(Delta{any(random), any(random), any(random)});
  return points;
}

template <class Point>
void plain_loop(const Matrix& matrix, const std::vector<Point>& in, std::vector<Point>& out) {
  using Number = decltype(Point::x);
  const Matrix m = matrix;  // A copy cannot alias the output, so it may stay in registers.
  for (std::size_t i = 0; i < in.size(); ++i) {
    const double x = in[i].x, y = in[i].y, z = in[i].z;
    out[i] = {static_cast<Number>(m[0][0] * x + m[0][1] * y + m[0][2] * z + m[0][3]),
              static_cast<Number>(m[1][0] * x + m[1][1] * y + m[1][2] * z + m[1][3]),
              static_cast<Number>(m[2][0] * x + m[2][1] * y + m[2][2] * z + m[2][3])};
  }
}

/// The library's time includes finding the transform.
template <class Point>
void convert_points(benchmark::State& state, const std::vector<Point>& points) {
  const TwoShips ships;
  const Matrix matrix = ships.matrix();
  const std::vector<Delta> doubles = scattered_points<Delta>(state);
  std::vector<Delta> plain_out(points.size());
  std::vector<Point> out(points.size());
  benchmark::DoNotOptimize(plain_out.data());
  benchmark::DoNotOptimize(out.data());
  compare(
      state, [&] { plain_loop(matrix, doubles, plain_out); },
      [&] {
        const FrameTransform<> transform = *ships.frames.transform(ships.first, ships.second);
        for (std::size_t i = 0; i < points.size(); ++i) out[i] = transform.point(points[i]);
      });
}

void transform_doubles(benchmark::State& state) {
  convert_points(state, scattered_points<Delta>(state));
}

void transform_world_points(benchmark::State& state) {
  std::vector<WorldPoint<>> points;
  for (const Delta at : scattered_points<Delta>(state)) points.push_back(WorldPoint<>() + at);
  convert_points(state, points);
}

void frame_shift_engine_points(benchmark::State& state) {
  TwoShips ships;
  FrameOrigin<> origin(ships.frames);
  origin.move_to(ships.first, {}).value();
  const FrameShift shift = *origin.move_to(ships.second, {});
  const Matrix matrix = ships.matrix();
  std::vector<EnginePoint> plain = scattered_points<EnginePoint>(state), points = plain;
  benchmark::DoNotOptimize(plain.data());
  benchmark::DoNotOptimize(points.data());
  compare(
      state, [&] { plain_loop(matrix, plain, plain); }, [&] { shift.apply(points); });
}

BENCHMARK(transform_doubles)->Arg(1'000'000)->Iterations(31);
BENCHMARK(transform_world_points)->Arg(1'000'000)->Arg(10'000)->Iterations(31);
BENCHMARK(frame_shift_engine_points)->Arg(1'000'000)->Iterations(31);

}  // namespace
}  // namespace floating_origin
