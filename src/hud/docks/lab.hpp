#pragma once

#include <array>
#include <string>
#include <vector>

#include "hud/docks/dock.hpp"
#include "hud/screen_plan.hpp"
#include "hud/values.hpp"

namespace aisle {

/// A field's text. It is longer than any limit on it, so that too much is refused and not cut.
using TextBuffer = std::array<char, 4096>;

/// The field that takes coordinates, with what has been typed into it.
class GoToField {
 public:
  void put(const HudData& data, Commands& commands);

 private:
  TextBuffer text_{};
  std::string error_;
};

class PlacesPage {
 public:
  void put(const HudData& data, Commands& commands);

 private:
  TextBuffer name_{};
  std::size_t deleted_row_ = 0;  ///< Where in the list Delete was last pressed.
};

/// The field for one of a game's figures. What is typed applies at once, if it can be read.
class FigureField {
 public:
  void put(const Value<GameNeeds>& figure, const GameNeeds& needs, Commands& commands);
  const std::string& error() const { return error_; }

 private:
  TextBuffer text_{};
  bool typing_ = false;
  std::string before_typing_;
  std::string error_;
};

/// Asks for a game's needs, and gives the advice for them.
class AdvisePage {
 public:
  void put(const HudData& data, Commands& commands);

 private:
  std::vector<FigureField> fields_;
};

class OptionsPage {
 public:
  void put(const HudData& data, const ScreenPlan& plan, Commands& commands);

 private:
  void put_seed(const HudData& data, Commands& commands);

  TextBuffer seed_{};
  bool typing_seed_ = false;
  bool bad_seed_ = false;
  std::optional<float> dragged_hud_scale_;
};

void put_advice_table(const Advice& advice);
void put_modes_page(const HudData& data, GoToField& go_to, Commands& commands);
void put_simulation_page(const HudData& data, Commands& commands);

/// The pages that Tab opens. Everything in them applies at once.
class Lab {
 public:
  void put(const HudData& data, const ScreenPlan& plan, Commands& commands);

 private:
  GoToField go_to_;
  PlacesPage places_;
  AdvisePage advise_;
  OptionsPage options_;
};

}  // namespace aisle
