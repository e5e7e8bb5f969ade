// The promise: under shifts of position, velocity and frame, a Bullet scene does in world space
// what its twin does with none.

#include "origin/adapters/bullet_stage.hpp"

namespace floating_origin::test {
namespace {

/// The origin is up to 90 m from a body here, where floats are twice as coarse as for the twins of
/// the single calls. What an adapter misses is out by metres.
constexpr double promise_m = 2 * compounded_rounding_m;

enum class Missing { nothing, survey, resting_places, step_hooks, velocity_shift };

/// The adapter, with one of its jobs taken out.
struct PartialAdapter : bullet::Adapter {
  PartialAdapter(btDynamicsWorld& world, bullet::Parts parts, Missing job)
      : Adapter(world, parts), missing(job) {}

  using Adapter::shift;
  void shift(const VelocityShift& shift) {
    if (missing != Missing::velocity_shift) Adapter::shift(shift);
  }
  void survey(Survey& survey) {
    if (missing != Missing::survey) Adapter::survey(survey);
  }
  void place_resting(RestingPlaces& place) {
    if (missing != Missing::resting_places) Adapter::place_resting(place);
  }
  void before_step(const Tick& tick) {
    if (missing != Missing::step_hooks) Adapter::before_step(tick);
  }

  Missing missing;
};

struct Verdict {
  double furthest_m = 0;
  int states = 0, findings = 0;
  int moving_ticks = 0, shifts = 0, turns = 0;

  bool holds() const { return furthest_m <= promise_m && states == 0; }
};

/// The follower chases a target that jumps about the sky at a new speed in each tick, so the origin
/// takes every shift that it may. Half way through, what rests is stirred.
Verdict try_promise(const std::vector<Kind>& kinds, unsigned seed,
                    bullet::Parts parts = bullet::Parts::all, Missing missing = Missing::nothing) {
  Stage still, shifted;
  for (Stage* stage : {&still, &shifted}) set_stage(*stage, kinds, seed);
  const bool upright = std::any_of(kinds.begin(), kinds.end(),
                                   [](const Kind& kind) { return kind.is(Kind::upright); });

  std::mt19937 random(seed);
  const auto noise = [&random](double size) {
    const auto one = [&] { return (static_cast<double>(random() % 2001) / 1000 - 1) * size; };
    return Delta{one(), one(), one()};
  };
  Frames<> frames(60);
  FrameOrigin<> origin(frames);
  Delta place, velocity;
  Follower follower(origin, PartialAdapter(shifted.world(), parts, missing), [&] {
    return Motion{origin.to_engine(WorldPoint<>::from_doubles(place)),
                  origin.to_engine_velocity(velocity)};
  });
  follower.policy.threshold = 3;

  Verdict verdict;
  Audit<> audit;
  audit.watch("physics", shifted.sampler());
  follower.audit_with(audit, [&verdict](const Finding& /*finding*/) { ++verdict.findings; });
  const Subscription counting = follower.shifted.subscribe([&](const Shift&) { ++verdict.shifts; });
  const Subscription turning = follower.frame_shifted.subscribe([&](const FrameShift& turn) {
    shifted.turn_gravity(turn);
    ++verdict.turns;
  });

  for (int tick = 0; tick < twin_ticks; ++tick) {
    place = Delta{0, 40, 0} + noise(8);
    velocity = Delta{60, 20, -40} + noise(20);
    for (Stage* stage : {&still, &shifted}) {
      if (tick == twin_ticks / 2) {
        stage->stirred = true;
        for (const auto& stir : stage->stirs) stir();
      }
      for (const auto& drive : stage->each_tick) drive();
    }
    still.step();
    follower.before_step();
    verdict.moving_ticks += origin.velocity() != Delta{} ? 1 : 0;
    shifted.step();
    follower.after_step();
    if (random() % 8 == 0) {
      EXPECT_TRUE(follower.move_to(
          FrameId::root, random_axes(upright ? Move::level_turn : Move::any_turn, random)));
    }

    const Snapshot expected = still.snapshot(), actual = shifted.snapshot();
    verdict.states += expected.states == actual.states ? 0 : 1;
    for (std::size_t i = 0; i < expected.points.size(); ++i) {
      const double apart = length(origin.to_frame(actual.points[i]).to_doubles() -
                                  convert<Delta>(expected.points[i]));
      verdict.furthest_m = std::max(verdict.furthest_m, std::isnan(apart) ? 1e30 : apart);
    }
  }
  return verdict;
}

void expect_promise(const std::vector<Kind>& kinds, unsigned seed) {
  std::string names;
  for (const Kind& kind : kinds) names += kind.name + ", ";
  SCOPED_TRACE(names + "seed " + std::to_string(seed));
  const Verdict verdict = try_promise(kinds, seed);
  EXPECT_LE(verdict.furthest_m, promise_m);
  EXPECT_EQ(verdict.states, 0);
  EXPECT_EQ(verdict.findings, 0);
  EXPECT_GT(verdict.shifts, twin_ticks / 2);
  EXPECT_GT(verdict.turns, 0);
  if (kinds.size() == 1 && !kinds[0].is(Kind::restless)) {
    EXPECT_GE(verdict.moving_ticks, 10) << "the origin must take a velocity where it may";
  }
}

TEST(BulletPromise, EachKindDoesWhatItsTwinDoes) {
  for (const Kind& kind : bullet_kinds()) expect_promise({kind}, 0);
}

TEST(BulletPromise, RandomScenesDoWhatTheirTwinsDo) {
  const std::vector<Kind>& all = bullet_kinds();
  for (unsigned seed = 1; seed <= 40; ++seed) {
    std::mt19937 random(seed);
    std::vector<Kind> kinds;
    while (kinds.size() < 4) {
      const Kind& kind = all[random() % all.size()];
      if (!kind.is(Kind::deformable)) kinds.push_back(kind);
    }
    expect_promise(kinds, seed);
  }
}

/// Both twins tumble alike, to the bit, for some ticks. This returns how far apart they are one
/// step after one of them has shifted.
double apart_after_one_step_m(const Kind& kind, int ticks, bullet::Parts parts) {
  Stage still, shifted;
  for (Stage* stage : {&still, &shifted}) {
    open_for(*stage, 0);
    kind.build(*stage, {0, 1, 0});
    stage->settle(ticks);
  }
  const Shift shift({-17, 23, 11});
  bullet::shift(shifted.world(), shift, parts);
  for (Stage* stage : {&still, &shifted}) stage->step();
  return distance(still.snapshot().points[1] - shift.offset(), shifted.snapshot().points[1]);
}

// How a shape tumbles on the ground is chaotic, so each step is compared from the same state.
TEST(BulletPromise, EachShapeTumblesOnAsItsTwinDoesInTheStepAfterAShift) {
  std::vector<double> apart_m;
  for (const Kind& kind : bullet_kinds()) {
    if (!kind.is(Kind::tumbles)) continue;
    for (const int ticks : {50, 60, 75, 100}) {
      apart_m.push_back(apart_after_one_step_m(kind, ticks, bullet::Parts::all));
      // Now and then rounding decides whether Bullet keeps a contact, which it does within 2 cm.
      EXPECT_LE(apart_m.back(), gContactBreakingThreshold) << kind.name << " after " << ticks;
    }
  }
  ASSERT_FALSE(apart_m.empty());
  std::sort(apart_m.begin(), apart_m.end());
  EXPECT_LE(apart_m[apart_m.size() / 2], rounding_m);
  EXPECT_GT(apart_after_one_step_m(bullet_kind("box in flight"), 60, ~bullet::Parts::bodies), 1);
}

TEST(BulletPromise, ItFailsWithoutAnyOnePartOfTheWorld) {
  using bullet::Parts;
  const std::pair<Parts, const char*> needs[] = {{Parts::bodies, "box in flight"},
                                                 {Parts::motion_states, "platform"},
                                                 {Parts::joints, "universal to the world"},
                                                 {Parts::soft_bodies, "reduced body"},
                                                 {Parts::multibodies, "revolute links in flight"},
                                                 {Parts::vehicles, "car"}};
  for (const auto& [part, name] : needs) {
    EXPECT_FALSE(try_promise({bullet_kind(name)}, 0, ~part).holds()) << name;
  }
  // Bullet works these out again in its next step, so it is the audit that notices.
  for (const Parts part : {Parts::contacts, Parts::broadphase}) {
    EXPECT_GT(try_promise({bullet_kind("stack")}, 0, ~part).findings, 0);
  }
}

TEST(BulletPromise, ItFailsWithoutAnyOneJobOfTheAdapter) {
  const std::pair<Missing, const char*> needs[] = {{Missing::survey, "continuous collision"},
                                                   {Missing::survey, "car"},
                                                   {Missing::survey, "tether"},
                                                   {Missing::survey, "damped multibody"},
                                                   {Missing::resting_places, "stack"},
                                                   {Missing::step_hooks, "damped"},
                                                   {Missing::step_hooks, "drifting to sleep"},
                                                   {Missing::step_hooks, "platform in flight"},
                                                   {Missing::velocity_shift, "box in flight"}};
  for (const auto& [job, name] : needs) {
    EXPECT_FALSE(try_promise({bullet_kind(name)}, 0, bullet::Parts::all, job).holds()) << name;
  }
}

}  // namespace
}  // namespace floating_origin::test
