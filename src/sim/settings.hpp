#pragma once

#include <cstdint>
#include <optional>

#include "sim/names.hpp"

namespace aisle {

template <class T>
struct Limits {
  T low;
  T high;

  /// False for NaN.
  constexpr bool contain(T value) const { return value >= low && value <= high; }
};

inline constexpr Limits<int> threshold_limits_m{16, 100'000};
inline constexpr Limits<float> autopilot_limits_mps{0, 10'000};
inline constexpr Limits<float> base_speed_limits_mps{0.05F, 700};
inline constexpr Limits<float> pitch_limits_deg{-89, 89};
inline constexpr Limits<float> fov_limits_deg{40, 110};
inline constexpr Limits<float> sensitivity_limits{0.1F, 5};
inline constexpr Limits<float> hud_scale_limits{0.75F, 2};

constexpr float view_distance_m(Quality quality) {
  return std::array{200.0F, 340.0F, 520.0F}[static_cast<std::size_t>(quality)];
}

/// What the simulation is told. All of it may change between any two ticks.
struct Settings {
  Mode mode = Mode::floating;
  std::optional<Mode> compare;  ///< The right side of the wipe view, which overrides `mode`.
  PolicyShape policy = PolicyShape::ring;
  int threshold_m = 300;
  std::uint64_t seed = 42;
  Quality quality = Quality::low;
  float base_speed_mps = 8;
  bool autopilot = false;
  float autopilot_mps = 40;
  bool autopilot_level = false;  ///< It holds its height, where otherwise it follows the pitch.
  SystemSet forgotten;
  bool exhibits = true;
  bool show_navmesh = false;
  bool muted = false;
  bool companion_sends_engine = false;  ///< The classic multiplayer bug, on purpose.

  /// The mode of the picture, or of its left side.
  Mode shown_mode() const { return compare ? Mode::floating : mode; }
  bool rebasing() const { return shown_mode() != Mode::off; }
  fo::Policy rebase_policy() const { return {policy, static_cast<float>(threshold_m)}; }

  friend bool operator==(const Settings&, const Settings&) = default;
};

/// How the simulation is shown and steered. None of it changes what happens.
struct ViewSettings {
  bool hud = true;
  bool markers = true;
  bool overlay = false;
  int overlay_tab = 0;
  bool lab = false;
  bool drift = false;
  float divider = 0.5F;  ///< Across the wipe view, from 0 to 1.
  float fov_deg = 70;    ///< Vertical.
  float sensitivity = 1;
  bool invert_y = false;
  float hud_scale = 1;

  friend bool operator==(const ViewSettings&, const ViewSettings&) = default;
};

}  // namespace aisle
