#pragma once

#include <array>
#include <string>

#include "hud/data.hpp"
#include "hud/widgets/painter.hpp"

namespace aisle {

/// The go-to field and the saved places, with what has been typed into them.
class PlacesSection {
 public:
  void draw_go_to(const Theme& theme, const HudData& data, Commands& commands);
  void draw_saved(const Theme& theme, const HudData& data, Commands& commands);

 private:
  std::array<char, 1024>
      go_to_{};  ///< Longer than the limit, so that too much is refused, not cut.
  std::string go_to_error_;
  std::array<char, 64> name_{};
};

void put_simulation_page(const Theme& theme, const HudData& data, ViewSettings& view);

/// Asks for a game's needs, and shows what was measured for them.
class AdvisePage {
 public:
  void draw(const Theme& theme, const HudData& data, Settings& settings, ViewSettings& view,
            Commands& commands);

 private:
  double typed_ = 0;  ///< It applies when its field is left, since each answer takes a measurement.
  std::string error_;
};

/// The panel that Tab opens. Everything in it applies at once.
class LabPanel {
 public:
  void draw(const Theme& theme, const HudData& data, const Rect& bounds, Commands& commands);

 private:
  void draw_world(const Theme& theme, const HudData& data, Settings& settings);

  PlacesSection places_;
  AdvisePage advise_;
  std::array<char, 64> seed_{};
  bool typing_seed_ = false;
  bool bad_seed_ = false;
  float dragged_hud_scale_ = 0;
};

}  // namespace aisle
