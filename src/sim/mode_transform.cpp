#include "sim/mode_transform.hpp"

namespace aisle {

float world_step_m(Mode mode, const WorldPoint& point) {
  constexpr float doubles_are_finer_by = 1 << 29;
  const WorldNumbers numbers = spec_of(mode).numbers;
  if (numbers == WorldNumbers::cells) return 0;
  const float step_m = float_step_m(Origin().to_engine(point));
  return numbers == WorldNumbers::doubles ? step_m / doubles_are_finer_by : step_m;
}

glm::vec3 ModeTransform::camera() const {
  return std::holds_alternative<PlaceFromEngine>(spec_of(mode_).place) ? place(eye_.engine)
                                                                       : place(eye_.world);
}

glm::vec3 ModeTransform::place(const WorldPoint& point) const {
  const auto* rule = std::get_if<PlaceFromWorld>(&spec_of(mode_).place);
  return rule != nullptr ? (*rule)(point, eye_) : place(eye_.origin.to_engine(point));
}

glm::vec3 ModeTransform::place(EnginePoint point) const {
  const auto* rule = std::get_if<PlaceFromEngine>(&spec_of(mode_).place);
  return rule != nullptr ? (*rule)(point, eye_) : place(eye_.origin.to_world(point));
}

}  // namespace aisle
