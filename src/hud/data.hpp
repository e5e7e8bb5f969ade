#pragma once

// Everything that the HUD is told. It changes nothing itself: it returns commands.

#include <algorithm>
#include <optional>
#include <span>
#include <string>

#include "hud/key_names.hpp"
#include "hud/preferences.hpp"
#include "hud/scene_view.hpp"
#include "hud/view_settings.hpp"
#include "meter/measurements.hpp"
#include "platform/system.hpp"
#include "render/aerial_photo.hpp"
#include "render/lens.hpp"
#include "render/render_stats.hpp"
#include "sim/place.hpp"
#include "sim/simulation_pair.hpp"

namespace aisle {

class Loupe;

struct Caption {
  std::string_view title;
  std::string_view text;  ///< It may name live values in braces.
  int step = 0;
  int steps = 1;
  float progress = 0;  ///< Through this step, from 0 to 1.
  bool paused = false;
};

/// The step of the first minute that the hint leads to.
enum class Lesson : std::uint8_t { fly, turn_off, turn_on, cross_threshold, inspect };

/// What the program around the frame adds.
struct AppStatus {
  PlatformTraits platform;
  KeyNames keys;
  std::span<const Place> places;
  const Place* deleted_place = nullptr;  ///< The one that Undo would bring back.
  bool can_undo_quick_save = false;
  std::span<const std::string> notices;
  const SceneView* scene = &plain_flight;  ///< The one on top.
  bool can_go_back = false;                ///< Whether another waits under it.
  std::span<const SceneListing> listed_scenes;
  std::optional<Caption> caption;  ///< During the tour.
  std::optional<Lesson> lesson;
  bool mouse_captured = false;
  bool offer_hud = false;  ///< Whether a hidden HUD shows the button that brings it back.
  bool connected = false;  ///< Players share a seed, so it is fixed while they are connected.
};

/// How far from zero a point is on its furthest axis, since that axis sets the floats' step.
inline double distance_out_m(const WorldPoint& point) {
  const fo::Delta out = point.to_doubles();
  return std::max({std::abs(out.x), std::abs(out.y), std::abs(out.z)});
}

/// The textures that the inspector shows. They are drawn when it opens.
struct ShiftPictures {
  static constexpr glm::ivec2 view_size{768, 480};

  AerialPhoto from_above;
  GLuint view_before = 0;
  GLuint view_after = 0;
};

struct HudData {
  const SimulationPair& sims;
  const ViewSettings& view;
  const Preferences& preferences;  ///< As they are in effect, after flags and scenes override them.
  const AppStatus& app;
  const Eye& eye;
  Lens lens;
  const DrawList& exhibits;
  const Measurements& measured;
  Quality quality = Quality::low;
  RenderStats stats;  ///< Of the frame before.
  float frame_ms = 0;
  const Loupe* loupe = nullptr;  ///< While it is on.
  ShiftPictures pictures;        ///< Of the shift that is being inspected.

  /// The simulation that the user flies.
  const Simulation& sim() const { return sims.flown(); }
  const Settings& settings() const { return sim().settings(); }
  const Readings& readings() const { return measured.readings; }

  /// The mode that the meter measures, and the last tick's movement in that mode.
  Mode measured_mode() const { return settings().compare.value_or(settings().mode); }
  const Movement& movement() const { return sims.compared().movement(); }

  /// The one headline reading of jitter, which the wipe's label gives for each side too.
  const Reading& jitter() const { return measured.sides[1].worst; }

  double speed_mps() const { return fo::length(sim().movement().made_m) * ticks_per_second; }
  double distance_out_m() const { return aisle::distance_out_m(sim().pose().position); }

  /// What a float's step would be here without rebasing.
  float world_step_m() const { return float_step_m(Origin().to_engine(sim().pose().position)); }

  /// This is 1 at a shift, and falls to 0 over a second and a half.
  float shift_pulse() const {
    const auto& log = sim().stats().log;
    if (log.empty()) return 0;
    return 1 - std::min(static_cast<float>(sim().ticks() - log[0].tick) / 90, 1.0F);
  }
};

}  // namespace aisle
