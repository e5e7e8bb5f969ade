#pragma once

#include "scenes/scene.hpp"

namespace aisle {

/// Takes a flight's latest shift apart. Its slider plays through the steps until the user takes it.
class Inspector final : public Scene {
 public:
  /// It reads the flight under it, which must have a shift_trace().
  explicit Inspector(const SceneStart& start) : Scene(start.view), flight_(start.below) {}

  /// It keeps a flight that was staged for it.
  Inspector(const ViewSettings& view, std::unique_ptr<Scene> staged)
      : Scene(view), staged_(std::move(staged)), flight_(*staged_) {}

  const SimulationPair& sims() const override { return flight_.sims(); }
  const ShiftTrace* inspected_shift() const override { return sim().shift_trace(); }
  Screen screen() const override { return Screen::figure; }

  void tick(const Controls& /*user*/) override { ++ticks_; }
  float slider() const override;
  float next_slider(bool forward) const override;

  void lay_out(HudLayout& layout) const override;
  std::string describe(const HudData& data) const override;

 private:
  std::unique_ptr<Scene> staged_;
  const Scene& flight_;
  std::uint64_t ticks_ = 0;
};

}  // namespace aisle
