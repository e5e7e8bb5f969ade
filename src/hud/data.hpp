#pragma once

// Everything that the HUD is told. It changes nothing itself: it returns commands.

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>

#include "hud/commands.hpp"
#include "meter/outlines.hpp"
#include "meter/sweep_row.hpp"
#include "platform/system.hpp"
#include "render/lens.hpp"
#include "render/render_stats.hpp"
#include "sim/exhibit.hpp"

namespace aisle {

/// What the user's layout prints on the keys where a US keyboard has A to Z.
class KeyNames {
 public:
  KeyNames() {
    for (char key = 'A'; key <= 'Z'; ++key) set(key, {key});
  }

  void set(char us_key, std::string name) { names_.at(us_key - 'A') = std::move(name); }
  const std::string& operator[](char us_key) const { return names_.at(us_key - 'A'); }

 private:
  std::array<std::string, 26> names_;
};

struct Readings {
  Reading scenery;  ///< Of the whole picture, or of the wipe's right side.
  Reading scanner;  ///< Likewise.
  Reading left;     ///< Of the wipe's left side.
  Reading nearby;   ///< As `scenery`, from a third of a metre away and facing the other way.

  /// The pose happens to be one that the mode's numbers hold exactly.
  bool lucky() const { return looks_right(scenery) && (!nearby || nearby->worst_px >= 1); }
};

struct Caption {
  std::string_view title;
  std::string_view text;  ///< May name live values in braces.
  int step = 0;
  int steps = 1;
  float progress = 0;  ///< Through this step.
  bool paused = false;
};

/// One thing that missed a shift.
struct BugMark {
  std::string_view noun;
  WorldPoint belongs;
  WorldPoint is;
};

/// What the program around the frame adds.
struct AppStatus {
  PlatformTraits platform;
  KeyNames keys;
  std::span<const Place> places;
  std::span<const std::string> notices;
  std::optional<Caption> caption;
  bool showing_bug = false;
  std::optional<BugMark> bug_mark;
  bool mouse_captured = false;
  bool connected = false;  ///< Players share a seed, so it is then fixed.
};

/// What the HUD shows of the simulation that the user flies.
struct SimStatus {
  const Settings& settings;
  const FlightStats& stats;
  std::span<const Chunk> chunks;
  std::uint64_t tick = 0;
  Pose pose;
  Origin origin;
  Camera camera;
  Movement movement;
  bool exhibits_suspended = false;
  std::vector<std::string_view> systems;  ///< All that this build can forget.
  std::vector<ExhibitSwitch> switches;

  bool has(std::string_view system) const {
    return std::find(systems.begin(), systems.end(), system) != systems.end();
  }
  double speed_mps() const { return fo::length(movement.made_m) * ticks_per_second; }
};

struct HudData {
  SimStatus sim;
  const ViewSettings& view;
  const Eye& eye;
  Lens lens;
  const DrawList& exhibits;
  RenderStats stats;  ///< Of the frame before.
  Readings readings;
  float frame_ms;
  std::span<const SweepRow> sweep;
  const AppStatus& app;
  Movement movement;  ///< In the mode that is measured.
  std::span<const TrialRow> trials;
  const Advice* advice = nullptr;  ///< While its page is open.
  std::span<const Outlines> outlines;
  std::array<std::span<const WorldPoint>, 2> throw_paths;  ///< On each side of the wipe.

  /// 1 at a shift, falling to 0 over a second and a half.
  float shift_pulse() const {
    if (sim.stats.log.empty()) return 0;
    return 1 - std::min(static_cast<float>(sim.tick - sim.stats.log[0].tick) / 90, 1.0F);
  }

  /// The mode that `readings.scenery` measures.
  Mode measured_mode() const { return sim.settings.compare.value_or(sim.settings.mode); }

  /// On whichever axis is furthest, since that sets the floats' step.
  double distance_out_m() const {
    const fo::Delta out = sim.pose.position.to_doubles();
    return std::max({std::abs(out.x), std::abs(out.y), std::abs(out.z)});
  }

  /// What a float's step would be here without rebasing.
  float world_step_m() const { return float_step_m(Origin().to_engine(sim.pose.position)); }
};

}  // namespace aisle
