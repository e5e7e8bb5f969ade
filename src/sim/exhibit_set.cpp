#include "sim/exhibit_set.hpp"

namespace aisle {

Troupe::Troupe(Exhibits exhibits, fo::ShiftEvent& shifted, const SystemSet& forgotten)
    : exhibits_(std::move(exhibits)) {
  for (const auto& exhibit : exhibits_) {
    subscriptions_.push_back(
        shifted.subscribe([listener = exhibit.get(), &forgotten](const Shift& shift) {
          if (!forgotten.has(listener->system())) listener->shift(shift);
        }));
  }
}

void Troupe::step(const Stage& stage, bool running) {
  if (!running) return reset();
  running_ = true;
  stage.happenings.clear();
  for (const auto& exhibit : exhibits_) exhibit->step(stage);
}

void Troupe::reset() {
  if (!running_) return;
  running_ = false;
  for (const auto& exhibit : exhibits_) exhibit->reset();
}

void Troupe::draw(float alpha, DrawList& list) const {
  if (!running_) return;
  for (const auto& exhibit : exhibits_) exhibit->draw(alpha, list);
}

Exhibit* Troupe::find(System system) const {
  for (const auto& exhibit : exhibits_) {
    if (exhibit->system() == system) return exhibit.get();
  }
  return nullptr;
}

}  // namespace aisle
