#include "sim/exhibit_set.hpp"

namespace aisle {

ExhibitSet::ExhibitSet(Exhibits exhibits, fo::ShiftEvent& shifted, const SystemSet& forgotten)
    : exhibits_(std::move(exhibits)) {
  for (const auto& exhibit : exhibits_) {
    subscriptions_.push_back(
        shifted.subscribe([listener = exhibit.get(), &forgotten](const Shift& shift) {
          if (!forgotten.has(listener->system())) listener->shift(shift);
        }));
  }
}

void ExhibitSet::step(const TickContext& context, bool running) {
  if (!running) return reset();
  running_ = true;
  context.events.clear();
  for (const auto& exhibit : exhibits_) exhibit->step(context);
}

void ExhibitSet::reset() {
  if (!running_) return;
  running_ = false;
  for (const auto& exhibit : exhibits_) exhibit->reset();
}

void ExhibitSet::draw(float alpha, DrawList& list) const {
  if (!running_) return;
  for (const auto& exhibit : exhibits_) exhibit->draw(alpha, list);
}

Exhibit* ExhibitSet::find(System system) const {
  for (const auto& exhibit : exhibits_) {
    if (exhibit->system() == system) return exhibit.get();
  }
  return nullptr;
}

}  // namespace aisle
