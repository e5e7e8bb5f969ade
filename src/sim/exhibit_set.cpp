#include "sim/exhibit_set.hpp"

namespace aisle {

ExhibitSet::ExhibitSet(Exhibits exhibits, fo::ShiftEvent& shifted, const NameSet& forgotten)
    : exhibits_(std::move(exhibits)) {
  for (const auto& exhibit : exhibits_) {
    subscriptions_.push_back(
        shifted.subscribe([listener = exhibit.get(), &forgotten](const Shift& shift) {
          listener->shift_scenery(shift);
          if (!forgotten.has(listener->name())) listener->shift(shift);
        }));
  }
}

void ExhibitSet::step(const TickContext& context, bool running) {
  context.events.clear();
  if (!running) return reset();
  running_ = true;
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

Exhibit* ExhibitSet::find(std::string_view name) const {
  for (const auto& exhibit : exhibits_) {
    if (exhibit->name() == name) return exhibit.get();
  }
  return nullptr;
}

}  // namespace aisle
