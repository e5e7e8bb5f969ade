#include "scenes/flight.hpp"

#include <utility>

namespace aisle {

void Flight::tick(const Controls& user) {
  // "Fly there" gives way to any key that flies, and has nowhere to go without rebasing.
  ShiftWait& wait = view().shift_wait;
  if (wait == ShiftWait::flying && (user.moves() || !sim().settings().rebasing())) {
    wait = ShiftWait::waiting;
  }
  if (wait != ShiftWait::flying) return sims_.tick(user);

  // It levels the view, since a flight into the floor would only crawl.
  sims_.apply(Turn{0, -0.1F * sim().pose().look.pitch_deg});
  sims_.tick({.forward = 1, .boost = true});
}

void Flight::apply(const SimCommand& command) {
  const auto apply_one = [this]<class Command>(const Command& one) {
    if constexpr (std::is_same_v<Command, Change<Settings>>) {
      Settings settings = sim().settings();
      one.apply_to(settings);
      if (settings != sim().settings()) sims_.apply(settings);
    } else {
      sims_.apply(one);
    }
  };
  std::visit(apply_one, command);
}

std::optional<EnterScene> Flight::follow_view() {
  if (view().shift_wait == ShiftWait::none || sim().shift_trace() == nullptr) return std::nullopt;
  view().shift_wait = ShiftWait::none;
  return EnterScene{.name = "inspector", .slider = std::exchange(view().slider, std::nullopt)};
}

}  // namespace aisle
