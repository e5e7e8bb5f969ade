#pragma once

#include "scenes/scene.hpp"

namespace aisle {

/// A scene with a warehouse of its own. The user's flight is one, at the bottom of the stack.
class Flight : public Scene {
 public:
  Flight(const Settings& settings, const ViewSettings& view, const Pose& start,
         const ExhibitSource& exhibits)
      : Scene(view), sims_(settings, start, exhibits.make(), make_silent_exhibits) {}

  const SimulationPair& sims() const override { return sims_; }
  void tick(const Controls& user) override;
  void apply(const SimCommand& command) override;
  std::optional<EnterScene> follow_view() override;

  void meet(std::span<const Player> players) { sims_.apply(UpdatePlayers{players}); }

 protected:
  SimulationPair& own_sims() { return sims_; }

 private:
  SimulationPair sims_;
};

}  // namespace aisle
