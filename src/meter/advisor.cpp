#include "meter/advisor.hpp"

#include <algorithm>
#include <cmath>

#include "sim/mode_transform.hpp"

namespace aisle {
namespace {

constexpr AdvisedPolicy default_policy{fo::Policy().shape,
                                       static_cast<int>(fo::Policy().threshold)};

/// In the order of their radii, most of which are a little under a power of two, where floats
/// become twice as coarse. A ring lets the camera climb, so a game that needs finer floats than the
/// default ring keeps gets a sphere.
constexpr auto tried_policies = [] {
  using enum fo::Policy::Shape;
  // clang-format off
  return std::to_array<AdvisedPolicy>({
      {sphere, 16}, {sphere, 30}, {sphere, 60}, {sphere, 120}, {sphere, 250}, default_policy,
      {ring, 400}, {ring, 950}, {ring, 2000}, {ring, 4000}, {ring, 8000}, {ring, 16'000},
      {ring, 32'000}, {ring, 64'000}, {ring, 100'000}});
  // clang-format on
}();
constexpr AdvisedPolicy finest_policy = tried_policies[0];

/// `made_of` gives what comes of one tick's move.
template <class MadeOf>
double worst_speed_error(const GameNeeds& needs, MadeOf made_of) {
  const float asked_m = needs.slowest_mps / needs.tick_rate_hz;
  double worst = 0;
  for (int pitch_deg = 0; pitch_deg < 90; pitch_deg += 2) {
    for (int yaw_deg = 0; yaw_deg < 90; ++yaw_deg) {
      const Look heading{static_cast<float>(yaw_deg), static_cast<float>(pitch_deg)};
      const glm::dvec3 made = made_of(glm::abs(heading.forward()) * asked_m);
      worst = std::max(worst, std::abs(glm::length(made) / asked_m - 1));
    }
  }
  return worst;
}

/// The move is made inward from the very corner, so that it meets no number beyond the reach.
template <class Real>
double speed_error_at_edge(const GameNeeds& needs) {
  using Vector = glm::vec<3, Real>;
  const Vector corner(static_cast<Real>(needs.reach_m));
  return worst_speed_error(needs, [&](glm::vec3 move) {
    return glm::dvec3(corner) - glm::dvec3(corner - Vector(move));
  });
}

/// A sphere has its coarsest floats either on a diagonal, or where as many axes as possible have
/// just passed the last power of two.
std::array<glm::dvec3, 2> coarsest_places(double radius_m) {
  if (radius_m == 0) return {glm::dvec3(0), glm::dvec3(0)};  // Zero has no last power of two.
  const double power_m = std::exp2(std::floor(std::log2(radius_m)));
  const int axes_past = static_cast<int>(radius_m * radius_m / (power_m * power_m));
  const double spare = radius_m * radius_m - axes_past * power_m * power_m;
  glm::dvec3 just_past(std::sqrt(spare / std::max(3 - axes_past, 1)));
  for (int axis = 0; axis < std::min(axes_past, 3); ++axis) just_past[axis] = power_m;
  return {glm::dvec3(radius_m / std::sqrt(3.0)), just_past};
}

double speed_error(const GameNeeds& needs, Mode mode, double engine_reach_m) {
  if (spec_of(mode).numbers == WorldNumbers::doubles) return speed_error_at_edge<double>(needs);
  if (!rebases(mode)) return speed_error_at_edge<float>(needs);
  double worst = 0;
  for (const glm::vec3 place : coarsest_places(engine_reach_m)) {
    const auto made_of = [&](glm::vec3 move) {
      return glm::dvec3(place + move) - glm::dvec3(place);
    };
    worst = std::max(worst, worst_speed_error(needs, made_of));
  }
  return worst;
}

ModeAdvice judge(const GameNeeds& needs, Mode mode, double engine_reach_m = 0) {
  ErrorTally tally;
  for (const ProbeSet& view : edge_views(needs, mode, engine_reach_m)) {
    tally.add(view, place_on_cpu({&view.batch, 1}));
  }
  ModeAdvice result{.mode = mode, .speed_error = speed_error(needs, mode, engine_reach_m)};
  if (const Reading reading = tally.reading()) result.error_px = reading->worst_px;
  result.ok = result.error_px && *result.error_px <= needs.budget_px &&
              result.speed_error <= tolerable_speed_error;
  return result;
}

/// A moving origin keeps pace with the camera, so that no tick carries it far past the threshold.
std::optional<OriginAdvice> largest_threshold(const GameNeeds& needs, Mode mode, bool moves) {
  const double overshoot_m = moves ? 0 : needs.longest_tick_m();
  const auto is_safe = [&](const AdvisedPolicy& policy) {
    GameNeeds stricter = needs;
    if (policy.threshold_m != finest_policy.threshold_m) stricter.budget_px /= threshold_headroom;
    return judge(stricter, mode, policy.radius_m() + overshoot_m).ok;
  };
  const auto first_unsafe =
      std::partition_point(tried_policies.begin(), tried_policies.end(), is_safe);
  if (first_unsafe == tried_policies.begin()) return std::nullopt;
  const AdvisedPolicy policy = *(first_unsafe - 1);
  OriginAdvice origin{judge(needs, mode, policy.radius_m() + overshoot_m), policy};
  origin.result.origin_moves = moves;
  return origin;
}

std::optional<OriginAdvice> simplest_origin(const GameNeeds& needs) {
  // Where a tick is shorter than the least threshold, a moving origin has next to nothing to gain.
  const bool fast = needs.longest_tick_m() > finest_policy.threshold_m;
  for (const Mode mode : {Mode::floating, Mode::floating_relative}) {
    if (auto origin = largest_threshold(needs, mode, false)) return origin;
    if (auto origin = fast ? largest_threshold(needs, mode, true) : std::nullopt) return origin;
  }
  return std::nullopt;
}

std::optional<Mode> enough_if_centred(const Advice& advice) {
  GameNeeds centred = advice.needs;
  centred.reach_m /= 2;
  for (const Mode mode : {Mode::off, Mode::camera_relative}) {
    if (advice.of(mode).ok) break;
    if (judge(centred, mode).ok) return mode;
  }
  return std::nullopt;
}

Mode rival_for(const Advice& advice) {
  switch (advice.remedy()) {
    case Remedy::not_needed: return Mode::off;
    case Remedy::camera_relative: return Mode::camera_relative;
    case Remedy::doubles: return Mode::doubles;
    case Remedy::floating_origin:
    case Remedy::none: break;
  }
  if (advice.origin && advice.origin->result.mode != Mode::floating) {
    return advice.origin->result.mode;
  }
  // Once plain floats draw nothing, the question that is left is whether doubles would do.
  return advice.of(Mode::off).error_px || advice.needs.floats_only ? Mode::off : Mode::doubles;
}

}  // namespace

std::vector<ProbeSet> edge_views(const GameNeeds& needs, Mode mode, double engine_reach_m) {
  constexpr int views = 2048;
  // Cells are the same everywhere, and sampling them elsewhere would only change the luck.
  const double out_m = spec_of(mode).numbers == WorldNumbers::cells ? 0 : needs.reach_m;
  const WorldPoint edge = WorldPoint::from_doubles(out_m, out_m, out_m);
  const std::array coarsest = coarsest_places(engine_reach_m);
  Rng rng(3);
  std::vector<ProbeSet> sets;
  sets.reserve(views);
  for (int view = 0; view < views; ++view) {
    // The matrix rounds most where one axis holds the whole distance, so that place is tried too.
    glm::dvec3 place = view % 3 < 2 ? coarsest.at(view % 3) : glm::dvec3(engine_reach_m, 0, 0);
    std::swap(place.x, place[rng.below(3)]);
    const Origin origin = rebases(mode) ? Origin(edge - fo::convert<fo::Delta>(place)) : Origin();
    const WorldPoint world =
        rebases(mode) ? origin.position() + fo::convert<fo::Delta>(place) : edge;
    const Look look{rng.range(0, 360), rng.range(pitch_limits_deg.low, pitch_limits_deg.high)};
    const Eye eye{world, origin.to_engine(world), look, origin, rebases(mode)};
    sets.push_back(moving_probes({eye, needs.lens(), mode}, needs.nearest_m, rng));
  }
  return sets;
}

Advice advise(const GameNeeds& needs) {
  Advice advice{.needs = needs, .origin = simplest_origin(needs)};
  const bool origin_stands = advice.origin && !advice.origin->moves();
  advice.policy = origin_stands ? advice.origin->policy : finest_policy;
  if (advice.policy.threshold_m > default_policy.threshold_m) advice.policy = default_policy;
  for (const Mode mode : all_of<Mode>()) {
    advice.modes.push_back(judge(needs, mode, advice.policy.radius_m() + needs.longest_tick_m()));
  }
  advice.enough_if_centred = enough_if_centred(advice);
  return advice;
}

EdgeComparison comparison_for(const Advice& advice) {
  const Mode rival = rival_for(advice);
  GameNeeds nearer = advice.needs;
  while (nearer.reach_m > 10 && !judge(nearer, rival).error_px) {
    nearer.reach_m = std::pow(10.0, std::ceil(std::log10(nearer.reach_m) - 1e-9) - 1);
  }
  return {rival, nearer.reach_m};
}

}  // namespace aisle
