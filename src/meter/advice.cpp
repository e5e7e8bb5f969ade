#include "meter/advice.hpp"

#include <cmath>

namespace aisle {

double AdvisedPolicy::radius_m() const {
  const double height_m = shape == PolicyShape::ring ? fo::Policy().ignored_axis_limit : 0;
  return std::hypot(threshold_m, height_m);
}

Remedy Advice::remedy() const {
  if (of(Mode::off).ok) return Remedy::not_needed;
  if (of(Mode::camera_relative).ok) return Remedy::camera_relative;
  if (origin) return Remedy::floating_origin;
  return offers_doubles() ? Remedy::doubles : Remedy::none;
}

std::optional<int> Advice::max_threshold_m() const {
  if (!origin || origin->moves() || origin->result.mode != Mode::floating) return std::nullopt;
  return origin->policy.threshold_m;
}

}  // namespace aisle
