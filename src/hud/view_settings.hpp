#pragma once

#include <cstdint>
#include <optional>

#include "meter/advice.hpp"
#include "meter/trial_row.hpp"

namespace aisle {

/// The wipe's divider stays far enough from the edges to be picked up again.
inline constexpr Limits<float> divider_limits{0.02F, 0.98F};

/// The large window at the side of the screen. At most one is open.
enum class Dock : std::uint8_t { none, reference, lab };

/// What the lab can be opened at. Its Modes tab holds the first two, and its Flight tab holds
/// `shifting` and `places`.
enum class LabPage : std::uint8_t { modes, simulation, advise, shifting, places, options };

constexpr std::array<std::string_view, 6> names_of(LabPage /*any*/) {
  return {"Modes", "Simulation", "Advise", "Shifting", "Places", "Options"};
}

/// Whether the user has asked to inspect a shift that has not come yet.
enum class ShiftWait : std::uint8_t {
  none,
  waiting,
  flying,  ///< The flight heads for the threshold by itself.
};

/// What is shown of the simulation. None of it changes what happens, and none of it is saved.
struct ViewSettings {
  bool hud = true;
  bool panels = true;    ///< Without them, the HUD is captions, labels and the wipe's divider.
  bool details = false;  ///< Whether the telemetry panel shows all of its numbers.
  bool markers = true;
  bool outlines = false;
  bool loupe = false;
  Dock dock = Dock::none;
  std::size_t reference_page = 0;
  LabPage lab_page = LabPage::modes;
  Trial trial = Trial::walk;     ///< The trial that the lab charts.
  GameNeeds needs;               ///< The game that the lab advises on.
  bool visiting = false;         ///< Whether this is the view from that game's edge.
  bool drift = false;            ///< Whether the view sways while no key is held.
  float divider = 0.5F;          ///< Across the wipe view, from 0 to 1.
  std::optional<float> fov_deg;  ///< A scene's own, which overrides the user's preference.
  std::optional<float> slider;   ///< The scene's control, from 0 to 1, once it has been moved.
  float point_share = 0.82F;     ///< The slider of the figures that are drawn in a page.
  ShiftWait shift_wait = ShiftWait::none;

  bool shows_panels() const { return hud && panels; }
  bool shows(LabPage page) const { return dock == Dock::lab && lab_page == page; }

  friend bool operator==(const ViewSettings&, const ViewSettings&) = default;
};

}  // namespace aisle
