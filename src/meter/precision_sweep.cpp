#include "meter/precision_sweep.hpp"

#include <cmath>

#include "world/rng.hpp"

namespace aisle {

std::vector<Eye> sweep_eyes(double distance_m) {
  Rng rng(2);
  // Rng::range has ten bits, which floats far out would hold exactly.
  const auto fraction = [&] { return static_cast<double>(rng.next() >> 11) * 0x1p-53; };
  const double ring_m = Settings().threshold_m;

  std::vector<Eye> eyes;
  for (int pose = 0; pose < PrecisionSweep::poses_per_row; ++pose) {
    const WorldPoint world = WorldPoint::from_doubles(distance_m, 0, distance_m) +
                             fo::Delta{32 * fraction(), 1 + 9 * fraction(), 32 * fraction()};
    const double bearing = glm::two_pi<double>() * fraction();
    const double out_m = pose % 2 == 0 ? ring_m : ring_m * fraction();
    const Origin origin(world - fo::Delta{std::cos(bearing), 0, std::sin(bearing)} * out_m);
    const Look look{rng.range(0, 360), rng.range(-30, 30)};
    eyes.push_back({world, origin.to_engine(world), look, origin});
  }
  return eyes;
}

void PrecisionSweep::measure_next_row(const Program& surface) {
  const auto mode = static_cast<Mode>(rows_.size() / distance_count);
  const auto step = static_cast<int>(rows_.size() % distance_count);
  double distance_m = step == 0 ? 0 : 100;
  for (int power = 0; power < step; ++power) distance_m *= 10;

  ErrorTally tally;
  for (const Eye& eye : sweep_eyes(distance_m)) {
    run_.send(scenery_probes(RenderView(eye, lens_, mode, Quality::low)), surface);
    run_.read_into(tally);
  }
  rows_.push_back({mode, distance_m, tally.reading()});
}

}  // namespace aisle
