// Follower: one object that owns the order of a tick. It shifts the origin, gives it a velocity
// when it needs one, levels its axes, keeps what rests in the world at rest, and fires the events.
//
//   MovingOrigin<> origin(start, 60);              // or a FrameOrigin, to turn as well
//   Follower follower(origin, bullet::Adapter(world), ship);
//
//   // Each tick:
//   follower.before_step();
//   world.stepSimulation(1.0f / 60, 0);
//   follower.after_step();
//
// The origin stands still unless a tick is long against the threshold and nothing that is awake is
// near anything that rests. It comes to rest before that changes.
//
// An engine of your own takes the adapter's place if it has these members. examples/own_engine.cpp
// has one.
//
//   void shift(const Shift&);                      // These shift all that it holds, and wake
//   void shift(const VelocityShift&);              // nothing.
//   void survey(Survey&);                          // Lists what rests and what is awake.
//   void place_resting(RestingPlaces&);            // Passes on each position of what rests.
//   void before_step(const Tick&);                 // Makes drag, speed limits and sleep act on
//   void after_step(const Tick&);                  // the velocity in the world.
//   void shift(const FrameShift&);                 // Only a FrameOrigin needs these two.
//   void wake();
//   auto target(const Body&);                      // Optional: returns a function that gives the
//                                                  // body's Motion.

#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>

#include "follower/resting_places.hpp"
#include "follower/survey.hpp"
#include "follower/tick.hpp"
#include "frames.hpp"
#include "globe.hpp"
#include "moving_origin.hpp"

namespace floating_origin {

namespace detail {

template <class AnyOrigin> struct OriginTraits;
template <int CellSize> struct OriginTraits<MovingOrigin<CellSize>> {
  using Point = WorldPoint<CellSize>;
  static constexpr bool turns = false;
};
template <int CellSize> struct OriginTraits<FrameOrigin<CellSize>> {
  using Point = WorldPoint<CellSize>;
  static constexpr bool turns = true;
};

}  // namespace detail

/// Keeps an origin with whatever play centres on. Under a FrameOrigin, "the world" is the frame
/// that the origin is in.
template <class Engine, class AnyOrigin> class Follower {
  using Point = typename detail::OriginTraits<AnyOrigin>::Point;
  static constexpr bool turns = detail::OriginTraits<AnyOrigin>::turns;

 public:
  /// The origin must outlive the follower. `target` is as for follow.
  template <class Target>
  Follower(AnyOrigin& origin, Engine engine, const Target& target)
      : origin_(origin), engine_(std::move(engine)) {
    follow(target);
  }
  Follower(const Follower&) = delete;
  Follower& operator=(const Follower&) = delete;

  /// Takes one of the engine's bodies, which must stay alive while it is followed, or a function
  /// that returns a Motion.
  template <class Target> void follow(const Target& target) {
    if constexpr (std::is_invocable_r_v<Motion, const Target&>) {
      target_ = target;
    } else {
      target_ = engine_.target(target);
    }
  }

  /// Keeps the axis `policy.up` upward on a globe that is centred on the origin's frame.
  void keep_level(const Globe& globe) {
    keep_level([this, globe](const Point& place) {
      return local_axes(globe.to_geodetic(place.to_doubles()), policy.up);
    });
  }
  /// Takes a function that returns level axes for a place. An empty one stops the levelling.
  void keep_level(std::function<Quaternion(const Point&)> axes_at) {
    static_assert(turns, "only a FrameOrigin can turn its axes");
    axes_at_ = std::move(axes_at);
  }

  /// Runs an Audit around each shift and turn, and calls report(finding) for what it finds.
  template <class AnyAudit, class Report> void audit_with(AnyAudit& audit, Report report) {
    const auto around = [&audit, report](const auto& shift, bool is_done) {
      if (!is_done) return audit.before(shift);
      for (const auto& finding : audit.after(shift)) report(finding);
    };
    audit_shift_ = around;
    audit_turn_ = around;
  }

  /// Call this last thing before the engine steps, by this many of the origin's ticks.
  void before_step(std::uint64_t ticks = 1) {
    if constexpr (turns) round_velocity();
    const Motion motion = target_();
    ticks_ = ticks;
    tick_ = {static_cast<double>(ticks) / clock().ticks_per_second(), origin_velocity(),
             motion.position, policy.threshold, motion.velocity};
    if (ticks != 0) choose_velocity(motion);
    if constexpr (turns) started_at_ = clock().ticks();
    engine_.before_step(tick_);
  }
  /// Time is whole ticks, and 1.0f / 60 must not be cut to none without a word.
  template <class Real, detail::IfReal<Real> = 0> void before_step(Real seconds) = delete;

  /// Call this first thing after the engine steps. It lets the time pass for the origin, and for a
  /// FrameOrigin's whole tree unless another follower of that tree already has.
  void after_step() {
    if constexpr (turns) {
      if (clock().ticks() == started_at_) clock().step(ticks_);
    } else {
      clock().step(ticks_);
    }
    engine_.after_step(tick_);
    if (tick_.origin_moves()) resting_.carry(engine_, tick_.origin_velocity * -tick_.seconds);

    const EnginePoint focus = target_().position;
    if constexpr (turns) {
      if (level(focus)) return;
    }
    if (const auto shift = policy.shift_for(focus)) {
      origin_.advance(*shift);
      publish(*shift, shifted, audit_shift_);
    }
  }

  /// Moves the origin to another frame, or turns it, between two ticks. In another frame what slept
  /// wakes, and static bodies rest in that frame from then on.
  Result<FrameShift> move_to(FrameId frame, const Quaternion& axes = {}) {
    static_assert(turns, "only a FrameOrigin can change frames");
    const auto to_frame = clock().transform(origin_.frame(), frame);
    if (!to_frame) return to_frame.error();
    const bool is_another = frame != origin_.frame();
    const Point place = origin_.to_frame(target_().position);
    Delta velocity = to_frame->velocity(origin_.velocity(), place);
    if (is_another && length(velocity) <= start_speed()) velocity = {};
    const auto shift = origin_.move_to(frame, to_frame->point(place), axes, velocity);
    if (!shift) return shift;
    publish(*shift, frame_shifted, audit_turn_);
    if (is_another) engine_.wake();
    return shift;
  }

  Engine& engine() { return engine_; }

  /// Decides when positions shift. Its threshold is also how near counts as near.
  Policy policy{Policy::Shape::sphere};
  /// The origin takes a velocity above this speed, and gives it up below half of it. The default is
  /// a tenth of the threshold in a tick, which is 1,800 units a second at 60 Hz.
  std::optional<double> moving_speed;
  /// The axes are levelled once up leans by this many radians, which on the Earth takes 3 km.
  double max_tilt = 5e-4;

  /// Each fires once the origin and the engine have taken its shift.
  ShiftEvent shifted;
  VelocityShiftEvent velocity_shifted;
  FrameShiftEvent frame_shifted;

 private:
  template <class AnyShift> using Auditor = std::function<void(const AnyShift&, bool is_done)>;

  auto& clock() {
    if constexpr (turns) {
      return origin_.frames();
    } else {
      return origin_;
    }
  }

  Delta origin_velocity() const {
    if constexpr (turns) {
      return RestingPlaces::rounded(origin_.to_engine_direction(origin_.velocity()));
    } else {
      return origin_.velocity();
    }
  }

  /// A game that turns a moving origin itself leaves it a velocity that no VelocityShift can undo.
  void round_velocity() {
    const Delta exact = origin_.to_engine_direction(origin_.velocity());
    // A velocity of whole units comes back through the axes a few steps of a double out.
    if (length(exact - origin_velocity()) <= 1e-14 * length(exact)) return;
    static_cast<void>(move_to(origin_.frame(), origin_.axes()));
  }

  double start_speed() {
    const double seconds = tick_.seconds > 0 ? tick_.seconds : 1.0 / clock().ticks_per_second();
    return moving_speed.value_or(policy.threshold / (10 * seconds));
  }

  void choose_velocity(const Motion& motion) {
    const double speed = length(convert<Delta>(motion.velocity) + tick_.origin_velocity);
    if (detail::is_nan(speed)) return;
    if (speed > start_speed() / (tick_.origin_moves() ? 2 : 1) && is_clear(motion)) {
      // Catching up this often leaves the target a small part of that speed in the engine.
      if (length(motion.velocity) > start_speed() / 128) shift_velocities(motion.velocity);
      return;
    }
    // A shift is in floats, so it takes up to three to give up a velocity of 53 bits.
    for (int part = 0; part < 3; ++part) shift_velocities(convert<Offset>(-tick_.origin_velocity));
  }

  bool is_clear(const Motion& motion) {
    survey_.start(tick_);
    survey_.moving(motion.position, motion.position, motion.velocity);
    engine_.survey(survey_);
    return survey_.is_clear();
  }

  void shift_velocities(Offset by) {
    const VelocityShift shift(by);
    if (shift.offset() == Offset{}) return;
    origin_.advance(shift);
    tick_.origin_velocity = origin_velocity();
    engine_.shift(shift);
    velocity_shifted.fire(shift);
  }

  /// Returns whether it turned the axes, which also brings the origin to the focus.
  bool level(EnginePoint focus) {
    if (!axes_at_ || detail::is_nan(length(convert<Delta>(focus)))) return false;
    const Quaternion axes = axes_at_(origin_.to_frame(focus));
    Delta up;
    detail::on_axis(up, policy.up) = 1;
    return length(axes * up - origin_.axes() * up) > max_tilt &&
           static_cast<bool>(move_to(origin_.frame(), axes));
  }

  template <class AnyShift>
  void publish(const AnyShift& shift, const OrderedEvent<AnyShift>& event,
               const Auditor<AnyShift>& audit) {
    if (audit) audit(shift, false);
    resting_.remember(engine_);
    engine_.shift(shift);
    resting_.restore(engine_, shift);
    event.fire(shift);
    if (audit) audit(shift, true);
  }

  AnyOrigin& origin_;
  Engine engine_;
  std::function<Motion()> target_;
  std::function<Quaternion(const Point&)> axes_at_;
  Auditor<Shift> audit_shift_;
  Auditor<FrameShift> audit_turn_;
  Survey survey_;
  RestingPlaces resting_;
  Tick tick_;
  std::uint64_t ticks_ = 0, started_at_ = 0;
};

}  // namespace floating_origin
