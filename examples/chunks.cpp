// Generated content around a place 1e20 m out, and a glacier too slow for `+=` to move.

#include <floating_origin/cells.hpp>

#include <cstdint>
#include <cstdio>
#include <map>

namespace fo = floating_origin;

int main() {
  const auto start = fo::WorldPoint<>::from_doubles(1e20, 0, -1e20) + fo::Offset{20, 0, 0};
  const std::uint64_t world_seed = 42;

  std::map<fo::Cell, std::uint64_t> seeds;
  for (const fo::Cell cell : fo::neighbours(start.cell())) {
    seeds[cell] = fo::cell_seed(cell, world_seed);
  }
  const fo::Cell east = start.cell() + fo::Cell{1, 0, 0};

  const fo::Delta velocity{0.00005, 0, 0};
  const double dt = 1.0 / 60;
  fo::WorldPoint<> stuck = start;
  fo::WorldPoint<> glacier = start;
  fo::Delta travelled;
  for (int tick = 0; tick < 60'000; ++tick) {
    stuck += velocity * dt;  // Under half a step of the offset, so it rounds away every time.
    travelled += velocity * dt;
    glacier = start + travelled;
  }

  std::printf("%zu chunks; the glacier moved %g m, and %g m with +=\n", seeds.size(),
              distance(start, glacier), distance(start, stuck));
  const bool moved = distance(start + fo::Delta{0.05, 0, 0}, glacier) < 2e-6 && stuck == start;
  return moved && seeds.size() == 26 && seeds.count(east) == 1 ? 0 : 1;
}
