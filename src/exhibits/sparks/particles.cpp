#include "exhibits/sparks/particles.hpp"

#include "sim/clock.hpp"

namespace aisle {

Particles::Particles(std::size_t capacity, Medium medium) : capacity_(capacity), medium_(medium) {
  positions_.reserve(capacity);
  previous_.reserve(capacity);
  states_.reserve(capacity);
}

void Particles::emit(EnginePoint position, Offset velocity_mps, int life_ticks) {
  if (size() == capacity_) return;
  positions_.push_back(position);
  previous_.push_back(position);
  states_.push_back({velocity_mps, 0, life_ticks});
}

void Particles::step(float floor_y) {
  const float kept = 1 - medium_.drag_per_s * tick_s;
  std::size_t alive = 0;
  for (std::size_t index = 0; index < size(); ++index) {
    State state = states_[index];
    if (++state.age_ticks >= state.life_ticks) continue;

    Offset& velocity = state.velocity_mps;
    velocity = velocity * kept + Offset{0, medium_.lift_mps2 * tick_s, 0};
    EnginePoint next = positions_[index] + velocity * tick_s;
    if (next.y < floor_y) {
      next.y = floor_y;
      velocity = {0.6F * velocity.x, 0.35F * std::abs(velocity.y), 0.6F * velocity.z};
    }
    previous_[alive] = positions_[index];
    positions_[alive] = next;
    states_[alive++] = state;
  }
  positions_.resize(alive);
  previous_.resize(alive);
  states_.resize(alive);
}

void Particles::clear() {
  positions_.clear();
  previous_.clear();
  states_.clear();
}

}  // namespace aisle
