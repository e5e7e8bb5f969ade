#include "exhibits/targets/gate.hpp"

#include "exhibits/common/floor_plan.hpp"

namespace aisle {

void Gate::watch(std::span<const Visitor> visitors) {
  flash_ = std::max(0.0F, flash_ - tick_s);
  inside_.swap(was_inside_);
  inside_.clear();
  for (const Visitor& visitor : visitors) {
    if (!touched_by(visitor)) continue;
    inside_.push_back(visitor.key);
    if (std::find(was_inside_.begin(), was_inside_.end(), visitor.key) == was_inside_.end()) {
      ++entries_;
      flash_ = 1;
    }
  }
}

bool Gate::touched_by(const Visitor& visitor) const {
  constexpr float half_depth_m = 0.3F;
  const Offset at = visitor.position - foot_;
  // A fast thing can cross in one tick. Where it came from is worked out from its velocity: a
  // remembered position would be one more thing to shift.
  const float came_from_z = at.z - visitor.velocity_mps.z * tick_s;
  return std::abs(at.x) < plan::gate_half_width_m && at.y > -0.5F && at.y < plan::gate_height_m &&
         std::min(at.z, came_from_z) < half_depth_m && std::max(at.z, came_from_z) > -half_depth_m;
}

}  // namespace aisle
