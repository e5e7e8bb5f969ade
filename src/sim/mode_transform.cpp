#include "sim/mode_transform.hpp"

namespace aisle {

ModeTransform::ModeTransform(Mode mode, const Eye& eye)
    : mode_(mode), eye_(eye), native_(mode == (eye.rebased ? Mode::floating : Mode::off)) {
  if (native_) {
    camera_ = to_glm(eye.engine);
  } else if (mode == Mode::off) {
    camera_ = place(eye.world);
  }
}

glm::vec3 ModeTransform::place(const WorldPoint& point) const {
  switch (mode_) {
    case Mode::floating: return to_glm(eye_.origin.to_engine(point));
    case Mode::off: return to_glm(point.to_doubles());
    case Mode::world_root: {
      const glm::vec3 root = -to_glm(eye_.world.to_doubles());
      return to_glm(point.to_doubles()) + root;
    }
    case Mode::doubles: return to_glm(point.to_doubles() - eye_.world.to_doubles());
  }
  return {};
}

glm::vec3 ModeTransform::place(EnginePoint point) const {
  return native_ ? to_glm(point) : place(eye_.origin.to_world(point));
}

float ModeTransform::slack_m() const {
  if (mode_ == Mode::floating) return 0;
  constexpr float doubles_are_finer_by = 1 << 29;
  const float step_m = float_step_m(Origin().to_engine(eye_.world));
  return 3 * (mode_ == Mode::doubles ? step_m / doubles_are_finer_by : step_m);
}

}  // namespace aisle
