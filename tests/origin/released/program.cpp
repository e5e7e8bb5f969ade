// A program that uses what the released guide shows. It must go on compiling without a warning,
// and exit 0, so do not modernise it.

#include <floating_origin/audit.hpp>
#include <floating_origin/floating_origin.hpp>
#include <floating_origin/text.hpp>
#include <floating_origin/wire.hpp>

#include <array>
#include <cstdio>
#include <unordered_set>

using namespace floating_origin;

struct UpperCase {
  double X, Y, Z;
};

template <std::size_t Alignment>
class alignas(Alignment) ReadOnly {
 public:
  ReadOnly(float x, float y, float z) : parts_{x, y, z} {}
  float x() const { return parts_[0]; }
  float y() const { return parts_[1]; }
  float z() const { return parts_[2]; }

 private:
  float parts_[3];  // NOLINT(modernize-use-default-member-init): it comes from the arguments.
};

struct View {
  EnginePoint *first, *last;
  EnginePoint* begin() const { return first; }
  EnginePoint* end() const { return last; }
};

int failures = 0;

void expect(bool holds, const char* claim) {
  if (holds) return;
  std::printf("no longer true: %s\n", claim);
  ++failures;
}

void fly(Policy::Shape shape, int expected_shifts, const char* expected_origin) {
  const auto start = WorldPoint<>::from_doubles(1e20, 2, -1e20);
  const Policy policy{shape, 300, Axis::y, Axis::z, 4096};
  Origin<> origin(start);
  EnginePoint camera = origin.to_engine(start);
  std::array<EnginePoint, 3> crates{};
  ShiftEvent shifted;
  const Subscription subscription = shifted.subscribe([&](const Shift& by) { by.apply(crates); });
  int shifts = 0;
  for (int frame = 0; frame < 10'000; ++frame) {
    camera += Offset{0.75f, 0.5f, -1};
    if (const std::optional<Shift> shift = policy.shift_for(camera)) {
      origin.advance(*shift);
      shift->apply(camera);
      shifted.fire(*shift);
      ++shifts;
    }
  }
  expect(shifts == expected_shifts && to_text(origin.position()) == expected_origin,
         expected_origin);
  expect(origin.to_world(camera) == start + Delta{7500, 5000, -10'000}, "the flight is exact");
  expect(origin.to_world(crates[2]) == start, "the crates stay");
}

void use_own_types() {
  const Shift shift({10, 20, 30});
  const auto shifts_right = [&](auto point) {
    shift.apply(point);
    return convert<EnginePoint, decltype(point)>(point) == EnginePoint{-9, -18, -27};
  };
  expect(shifts_right(UpperCase{1, 2, 3}), "members X, Y, Z shift");
  expect(shifts_right(convert<ReadOnly<4>>(Offset{1, 2, 3})), "read-only accessors shift");
  expect(shifts_right(ReadOnly<16>(1, 2, 3)), "a vector padded for SIMD shifts");

  EnginePoint points[2] = {};
  shift.apply(View{points, points + 2});
  expect(points[0].x == -10 && points[1].x == -10, "a temporary view shifts");
}

void use_cells() {
  const Cell cell{2, 3, 4};
  const std::unordered_set<WorldPoint<>> places{cell, WorldPoint<>::from_doubles(64, 96, 128)};
  expect(places.size() == 1 && may_be_within(*places.begin(), WorldPoint<>(), 128), "cells place");
}

void store_and_audit() {
  const auto [point, count, error] = parse_point<4096>("5m, -2", Axis::z, 100);
  expect(count == 2 && error == TextError::none && to_fixed(point, Axis::x, 1) == "500.0", "parse");
  expect(describe(parse_point("3mi,0").error) == std::string("unknown unit (use m or km)"), "why");
  expect(decode_exact<4096>(encode_exact(point)) == point, "the exact form");
  const CompactBytes packet = encode_compact(point, Cell{}).value();
  expect(decode_compact<4096>(packet, Cell{}) == point, "the compact form");

  Origin<> origin;
  Audit<> audit;
  audit.watch("sparks", [](std::vector<EnginePoint>& out) { out.resize(1); });
  audit.before(origin);
  origin.advance(StressPolicy{{3, 0, 4}}.shift_for({}).value());
  const auto [name, system, moved] = audit.after(origin).at(0);
  expect(name == "sparks" && system == 0 && moved == 5, "the audit finds the sparks");
}

int main() {
  fly(Policy::Shape::ring, 42, "100000000000000007382,4098,-100000000000000009843");
  fly(Policy::Shape::sphere, 44, "100000000000000007391,4929,-100000000000000009854");
  fly(Policy::Shape::axis_step, 50, "100000000000000007500,4802,-100000000000000009900");
  fly(Policy::Shape::forward, 35, "100000000000000004097,4098,-100000000000000009900");
  use_own_types();
  use_cells();
  store_and_audit();
  return failures;
}
