#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hud/docks/dock.hpp"
#include "hud/docks/value_field.hpp"
#include "hud/screen_plan.hpp"

namespace aisle {

/// Picks the mode and the distance, and charts the error of drawing or of one trial.
void put_modes_page(const HudData& data, Commands& commands);

/// Asks for a game's needs, and gives the advice for them.
class AdvisePage {
 public:
  void put(const HudData& data, Commands& commands);

 private:
  std::vector<ValueField> fields_;
};

void put_advice_table(const Advice& advice);

/// How the flight shifts, how fast it goes, and where to.
class FlightPage {
 public:
  /// `arriving` is true in the first frame in which the view names a part of this page.
  void put(const HudData& data, bool arriving, Commands& commands);

 private:
  void put_shifting(const HudData& data, Commands& commands);
  void put_going(const HudData& data, Commands& commands);
  void put_saved_places(const HudData& data, Commands& commands);

  ValueSlider threshold_;
  ValueSlider key_speed_;
  ValueSlider autopilot_speed_;
  TextBuffer destination_{};
  std::string destination_refusal_;
  TextBuffer place_name_{};
  std::size_t deleted_row_ = 0;  ///< Where in the list Delete was last pressed.
};

class OptionsPage {
 public:
  void put(const HudData& data, const ScreenPlan& plan, Commands& commands);

 private:
  void put_seed(const HudData& data, Commands& commands);
  void put_sliders(const HudData& data, const ScreenPlan& plan, Commands& commands);

  ValueField seed_;
  ValueSlider fov_;
  ValueSlider sensitivity_;
  /// Applied at once, the scale would move its slider under the mouse.
  ValueSlider hud_scale_{Applies::when_done};
};

/// A table of the buttons for these actions, each with its key.
void put_action_grid(std::span<const std::string> ids, int columns, const HudData& data,
                     Commands& commands);

/// The four pages that Tab opens.
class Lab {
 public:
  void put(const HudData& data, const ScreenPlan& plan, Commands& commands);

 private:
  AdvisePage advise_;
  FlightPage flight_;
  OptionsPage options_;
  std::optional<LabPage> last_shown_;
};

}  // namespace aisle
