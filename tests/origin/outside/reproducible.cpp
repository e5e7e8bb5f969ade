// The results that docs/servers.md calls reproducible, as digests taken from an unoptimised build.

#include <floating_origin/moving_origin.hpp>

#include <cinttypes>
#include <cstdio>

using namespace floating_origin;

struct Digest {
  std::uint64_t value = 0;

  void add(double number) {
    value = value * 0x100000001b3 + (value >> 32) + detail::bits_of<std::uint64_t>(number);
  }
  void add(EnginePoint point) {
    for (const float part : {point.x, point.y, point.z}) add(part);
  }
  void add(const WorldPoint<>& point) {
    add(EnginePoint{point.offset().x, point.offset().y, point.offset().z});
    value += static_cast<std::uint64_t>(point.cell().x + point.cell().y - point.cell().z);
  }
};

int main() {
  std::uint64_t state = 1;
  const auto any = [&state] {
    state = state * 6364136223846793005 + 1442695040888963407;
    return static_cast<double>(static_cast<std::int64_t>(state)) / 0x1p54;
  };
  Digest always;
  Digest unfused;
  auto place = WorldPoint<>::from_doubles(1e15, 0, -1e15);
  Origin<> origin(place);
  MovingOrigin<> moving(place, 60);
  for (int i = 0; i < 10'000; ++i) {
    const WorldPoint<> last = place;
    place += Delta{any(), any(), any()};
    EnginePoint camera = origin.to_engine(place);
    Policy policy{static_cast<Policy::Shape>(i % 4)};
    policy.ignored_axis_limit = 4096;  // The digests must outlast any change of the default.
    always.add(policy.margin(camera));
    if (const auto shift = policy.shift_for(camera)) {
      origin.advance(*shift);
      shift->apply(camera);
    }
    moving.advance(VelocityShift(convert<Offset>(place - last)));
    moving.step();
    always.add(origin.to_world(camera));
    always.add(moving.to_world(camera));
    always.add(moving.to_engine(place));
    always.add(distance(camera, origin.to_engine(last)));

    unfused.add(distance(place, last + Delta{any(), any(), any()} / 1e6));
    unfused.add(lerp(last, place, any() / 512));
    unfused.add(lerp(camera, origin.to_engine(last), 0.3f));
  }
  std::printf("%#" PRIx64 " %#" PRIx64 "\n", always.value, unfused.value);
#ifndef FUSED
  if (unfused.value != 0x4597a7e6a7022fa1) return 1;
#endif
  return always.value == 0x3ae75523fa0337a6 ? 0 : 1;
}
