// One file for every property, because RapidCheck's headers are slow to compile.

#include <floating_origin/wire.hpp>

#include "origin/properties.hpp"

namespace floating_origin::test {
namespace {

/// A sum below two cells is rounded to a double, at most twice, before it is narrowed.
template <int S>
constexpr double sum_slack = S * 0x1p-51;

/// A difference rounds three times: the cells, the offsets and their sum.
template <int S>
double difference_slack(double difference) {
  return (std::abs(difference) + S) * 0x1p-51;
}

TEST(Exact, AgreesWithSumsWorkedByHand) {
  EXPECT_EQ(Exact::of_text("100000000000000000000.5"),
            Exact::of_integer(far_cell) * 32 + Exact::of(0.5));
  EXPECT_EQ(Exact::of(-3.25) / 2, Exact::of_text("-1.625"));
  EXPECT_EQ(Exact::of(0x1p100) + Exact::of(0x1p-149) - Exact::of(0x1p100), Exact::of(0x1p-149));
  EXPECT_LT(Exact::of_text("0.1"), Exact::of(0.1));
  EXPECT_LT(Exact::of(-1), Exact());
}

TEST(Property, AddingAnyDeltaGivesTheNearestPointInTheWorld) {
  for_all_cell_sizes([]<int S>() {
    const auto from = any_point<S>();
    const Delta by{any_double(-10, 30), any_double(-140, 0), any_double(30, 100)};
    for (const Axis axis : all_axes) {
      const Exact target = held_to_world<S>(exact(from, axis) + Exact::of(part(by, axis)));
      RC_ASSERT(is_nearest(from + by, axis, target, sum_slack<S>));
    }
  });
}

TEST(Property, ConstructionNormalisesAnyOffset) {
  for_all_cell_sizes([]<int S>() {
    const WorldPoint<S> corner(any_point<S>().cell());
    const LocalPoint local{any_float(-149, 0), any_float(-5, 30), any_float(30, 127)};
    for (const Axis axis : all_axes) {
      const Exact target = held_to_world<S>(exact(corner, axis) + Exact::of(part(local, axis)));
      RC_ASSERT(is_nearest(WorldPoint<S>(corner.cell(), local), axis, target, sum_slack<S>));
    }
  });
}

TEST(Property, DifferencesAndEnginePointsAreRightAtAnyDistance) {
  for_all_cell_sizes([]<int S>() {
    const auto a = any_point<S>();
    const auto b = any_companion(a);
    const Origin<S> origin(a);
    for (const Axis axis : all_axes) {
      const double difference = part(b - a, axis);
      RC_ASSERT(abs(Exact::of(difference) - (exact(b, axis) - exact(a, axis))) <=
                Exact::of(difference_slack<S>(difference)));

      const float engine = part(origin.to_engine(b), axis);
      const double half_step =
          (std::nextafter(std::abs(engine), infinity) - std::abs(engine)) / 2.0;
      RC_ASSERT(abs(Exact::of(engine) - (exact(b, axis) - exact(origin.position(), axis))) <=
                Exact::of(half_step + difference_slack<S>(engine)));
    }
  });
}

TEST(Property, AnOriginSeatsOnTheNearestUnitAndMapsToTheNearestWorldPoint) {
  for_all_cell_sizes([]<int S>() {
    const auto start = any_point<S>(max_cell - 1);
    const Origin<S> origin(start);
    const EnginePoint engine{any_float(-149, 0), any_float(-5, 14), any_float(14, 127)};
    for (const Axis axis : all_axes) {
      const Exact seat = exact(origin.position(), axis);
      RC_ASSERT(std::fmod(part(origin.position().offset(), axis), 1.0f) == 0.0f);
      RC_ASSERT(abs(seat - exact(start, axis)) <= Exact::of(0.5));
      const Exact target = held_to_world<S>(seat + Exact::of(part(engine, axis)));
      RC_ASSERT(is_nearest(origin.to_world(engine), axis, target, sum_slack<S>));
    }
  });
}

TEST(Property, AnyPolicysShiftIsExactAndLeavesNoSecondShiftDue) {
  for_all_cell_sizes([]<int S>() {
    Origin<S> origin(any_point<S>(max_cell / 2));
    const Policy policy{static_cast<Policy::Shape>(any_int(0, 3)), std::abs(any_float(0, 17)),
                        all_axes[any_int(0, 2)], all_axes[any_int(0, 2)]};
    EnginePoint camera{any_float(-20, 24), any_float(-20, 24), any_float(-20, 24)};
    const auto shift = policy.shift_for(camera);
    RC_ASSERT(shift.has_value() || policy.margin(camera) >= 0);
    if (!shift) return;

    const WorldPoint<S> seat = origin.position();
    const WorldPoint<S> world = origin.to_world(camera);
    origin.advance(*shift);
    shift->apply(camera);
    RC_ASSERT(origin.to_world(camera) == world);
    RC_ASSERT(!policy.shift_for(camera).has_value());
    for (const Axis axis : all_axes) {
      RC_ASSERT(exact(origin.position(), axis) ==
                exact(seat, axis) + Exact::of(part(shift->offset(), axis)));
    }
  });
}

TEST(Property, InterpolationKeepsItsEndsAndStaysOnTheLine) {
  for_all_cell_sizes([]<int S>() {
    const auto a = any_point<S>();
    const auto b = any_companion(a);
    RC_ASSERT(lerp(a, b, 0) == a);
    RC_ASSERT(lerp(a, b, 1) == b);
    const int parts = any_int(0, 1024);
    for (const Axis axis : all_axes) {
      const Exact target = exact(a, axis) + (exact(b, axis) - exact(a, axis)) * parts / 1024;
      // Twice the slack: an error moves the target towards one neighbour and away from the other.
      RC_ASSERT(is_nearest(lerp(a, b, parts / 1024.0), axis, target,
                           2 * difference_slack<S>(part(b - a, axis))));
    }
  });
}

TEST(Property, TheLocalityTestKeepsBothOfItsPromises) {
  for_all_cell_sizes([]<int S>() {
    const auto a = any_point<S>();
    const auto b = any_companion(a);
    const std::int64_t reach = any_between(0, std::int64_t{5} * S);
    Exact widest;
    for (const Axis axis : all_axes) {
      widest = std::max(widest, abs(exact(b, axis) - exact(a, axis)));
    }
    if (may_be_within(a, b, reach)) {
      RC_ASSERT(widest < Exact::of_integer(reach + S + S));
    } else {
      RC_ASSERT(widest > Exact::of_integer(reach));
    }
  });
}

TEST(Property, TextReadsBackIdenticallyAndNoShorterTextWould) {
  for_all_cell_sizes([]<int S>() {
    const auto point = any_point<S>();
    const auto back = parse_point<S>(to_text(point));
    RC_ASSERT(back.count == 3);
    RC_ASSERT(back.point == point);
    RC_ASSERT(std::hash<WorldPoint<S>>()(back.point) == std::hash<WorldPoint<S>>()(point));

    std::string text = to_text(point, Axis::x);
    RC_ASSERT(is_nearest(point, Axis::x, Exact::of_text(text), 0));
    if (text.find('.') == std::string::npos) return;
    text.pop_back();
    Exact step = Exact::of(text.front() == '-' ? -1 : 1);
    for (std::size_t i = text.find('.') + 1; i < text.size(); ++i) step = step / 10;
    // The negative slack leaves out exact ties, which go to the even neighbour.
    RC_ASSERT(!is_nearest(point, Axis::x, Exact::of_text(text), -0x1p-190));
    RC_ASSERT(!is_nearest(point, Axis::x, Exact::of_text(text) + step, -0x1p-190));
  });
}

TEST(Property, FixedTextIsWithinHalfOfItsLastDigit) {
  for_all_cell_sizes([]<int S>() {
    const auto point = any_point<S>();
    const int decimals = any_int(0, 30);
    const std::string text = to_fixed(point, Axis::z, decimals);
    Exact bound = Exact::of(0.5);
    for (int i = 0; i < decimals; ++i) bound = bound / 10;
    // 2^-200 covers the oracle's own truncation of decimals.
    RC_ASSERT(abs(Exact::of_text(text) - exact(point, Axis::z)) <= bound + Exact::of(0x1p-200));
    RC_ASSERT(to_fixed(point, Axis::z, 149).size() > 149U);
    RC_ASSERT(Exact::of_text(to_fixed(point, Axis::z, 149)) == exact(point, Axis::z));
  });
}

TEST(Property, AnyDecimalParsesToTheNearestPointOrIsPastTheEdge) {
  for_all_cell_sizes([]<int S>() {
    const auto any_digits = [](int most) {
      std::string digits(any_int(1, most), any_int(0, 1) == 0 ? '0' : '9');
      const int varied = any_int(0, static_cast<int>(digits.size()));
      for (int i = 0; i < varied; ++i) digits[i] = static_cast<char>('0' + any_int(0, 9));
      return digits;
    };
    const std::string sign(any_int(0, 1), '-');
    const std::string whole = sign + any_digits(28);
    const std::string fraction = any_digits(30);
    const Exact value = Exact::of_text(whole + "." + fraction);
    const auto parsed = parse_point<S>(whole + "." + fraction + ",0");
    const auto scientific =
        parse_point<S>(whole + fraction + "e-" + std::to_string(fraction.size() + 3) + "km 0");
    RC_ASSERT(scientific.point == parsed.point);
    if (parsed) {
      RC_ASSERT(is_nearest(parsed.point, Axis::x, value, 0));
    } else {
      RC_ASSERT(parsed.error == TextError::out_of_range && held_to_world<S>(value) != value);
    }
  });
}

TEST(Property, TheWireFormsAreExactAndWithinHalfAStep) {
  for_all_cell_sizes([]<int S>() {
    const auto point = any_point<S>();
    RC_ASSERT(decode_exact<S>(encode_exact(point)).value() == point);

    const auto inner = any_point<S>(max_cell - 2048);
    const Cell at = inner.cell();
    const Cell reference{at.x + any_int(-2046, 2048), at.y + 2048, at.z - 2046};
    const auto back =
        decode_compact<S>(encode_compact(inner, reference).value(), reference).value();
    for (const Axis axis : all_axes) {
      RC_ASSERT(abs(exact(back, axis) - exact(inner, axis)) <= Exact::of(S * 0x1p-18));
    }
  });
}

}  // namespace
}  // namespace floating_origin::test
