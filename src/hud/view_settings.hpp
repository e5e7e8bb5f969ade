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

enum class LabPage : std::uint8_t {
  modes,
  simulation,
  advise,
  shifting,
  forgetting,
  places,
  options
};

constexpr std::array<std::string_view, 7> names_of(LabPage /*any*/) {
  return {"Modes", "Simulation", "Advise", "Shifting", "Forgetting", "Places", "Options"};
}

/// The teaching figures, in the order in which the article shows them.
enum class Figure : std::uint8_t { number_line, lattice, distance, shift, forget, advise };

constexpr std::array<std::string_view, 6> names_of(Figure /*any*/) {
  return {"number-line", "lattice", "distance", "shift", "forget", "advise"};
}

/// Whether a figure is a drawing of its own, behind which the flight stands still.
constexpr bool hides_scene(Figure figure) {
  return figure != Figure::distance && figure != Figure::forget;
}

struct InspectorView {
  bool open = false;    ///< It waits for the next shift, and then holds the flight and shows it.
  bool flying = false;  ///< While it waits, it flies ahead for the user.
  bool playing = true;  ///< Its slider moves by itself, until the user takes it.
  float share = 0;      ///< Where the slider stands, from 0 to 1.

  /// Closing it leaves a sign that it has been seen, so that it is not offered again.
  void toggle() { *this = {.open = !open, .playing = !open}; }

  void scrub_to(float to) {
    share = to;
    playing = false;
  }

  friend bool operator==(const InspectorView&, const InspectorView&) = default;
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
  bool visiting = false;         ///< Whether the user has gone to that game's edge.
  bool drift = false;            ///< Whether the eye wanders slowly, so that jitter shows at rest.
  float divider = 0.5F;          ///< Across the wipe view, from 0 to 1.
  std::optional<float> fov_deg;  ///< A tour's or a visit's, in place of the user's preference.
  std::optional<Figure> figure;  ///< It is shown alone, in place of the rest of the HUD.
  float point_share = 0.82F;     ///< The slider of the number line and of the lattice, from 0 to 1.
  InspectorView inspector;

  bool shows_panels() const { return hud && panels; }
  bool shows(LabPage page) const {
    if (figure) return figure == Figure::advise && page == LabPage::advise;
    return dock == Dock::lab && lab_page == page;
  }

  friend bool operator==(const ViewSettings&, const ViewSettings&) = default;
};

}  // namespace aisle
