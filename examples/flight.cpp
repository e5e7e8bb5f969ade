// Flies 100 km from a start 1e20 m out. The shifts lose nothing. Each step still rounds as a float
// near zero does; these steps are exact in binary, so this flight is too.

#include <floating_origin/floating_origin.hpp>

#include <cstdio>
#include <vector>

namespace fo = floating_origin;

int main() {
  // The truth is in world space. The engine sees only small floats around the origin.
  const auto start = fo::WorldPoint<>::from_doubles(1e20, 2, -1e20);
  fo::Origin<> origin(start);
  fo::EnginePoint camera = origin.to_engine(start);
  std::vector<fo::EnginePoint> crates{origin.to_engine(start + fo::Offset{3, 0, -8})};

  // Each system shifts what it stores, for as long as it holds its subscription.
  fo::ShiftEvent shifted;
  const fo::Subscription subscription =
      shifted.subscribe([&](const fo::Shift& shift) { shift.apply(crates); });

  const fo::Policy policy;  // A ring of 300 units around the origin.
  int shifts = 0;
  for (int frame = 0; frame < 80'000; ++frame) {
    camera += fo::Offset{0.75f, 0, -1};

    // After all movement, before drawing.
    if (const auto shift = policy.shift_for(camera)) {
      origin.advance(*shift);
      shift->apply(camera);
      shifted.fire(*shift);
      ++shifts;
    }
  }

  const double flown = distance(start, origin.to_world(camera));
  const double drift = distance(start + fo::Offset{3, 0, -8}, origin.to_world(crates[0]));
  std::printf("flew %.6f m in %d shifts; the crate drifted %g m\n", flown, shifts, drift);
  return flown == 100'000 && drift == 0 ? 0 : 1;
}
