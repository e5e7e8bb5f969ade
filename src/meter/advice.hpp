#pragma once

// A game's needs, and which technique meets them. The measuring is in advisor.hpp.

#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include "sim/modes.hpp"

namespace aisle {

inline constexpr Limits<double> reach_limits_m{1, 1e20};
inline constexpr Limits<float> nearest_probe_limits_m{0.01F, 100};
inline constexpr Limits<float> slowest_limits_mps{1e-6F, 10'000};
inline constexpr Limits<float> tick_rate_limits_hz{1, 10'000};
inline constexpr Limits<float> budget_limits_px{0.001F, 1000};

/// The most by which the slowest speed may come out wrong.
inline constexpr double tolerable_speed_error = 0.1;

struct GameNeeds {
  double reach_m = 8000;  ///< The furthest that play gets from zero, on each axis.
  glm::ivec2 size{1920, 1080};
  float fov_deg = 70;
  float nearest_m = 0.5F;
  float slowest_mps = 1.4F;
  float tick_rate_hz = 60;
  float budget_px = 0.5F;

  friend bool operator==(const GameNeeds&, const GameNeeds&) = default;
};

struct GamePreset {
  std::string_view name;
  GameNeeds needs;
};

inline constexpr std::array<GamePreset, 4> game_presets{{
    {"open world", {}},
    {"flight simulator",
     {.reach_m = 400e3, .size = {3840, 2160}, .nearest_m = 0.4F, .slowest_mps = 0.5F}},
    {"solar system",
     {.reach_m = 6e12,
      .size = {2560, 1440},
      .fov_deg = 60,
      .slowest_mps = 0.1F,
      .tick_rate_hz = 50}},
    {"endless runner", {.reach_m = 100e3, .nearest_m = 4, .slowest_mps = 8}},
}};

struct ModeAdvice {
  Mode mode = Mode::floating;
  std::optional<double> error_px;  ///< Nothing if the picture collapses.
  double speed_error = 0;
  bool ok = false;
};

struct Advice {
  GameNeeds needs;
  std::vector<ModeAdvice> modes;       ///< In the order of the mode table.
  std::optional<int> max_threshold_m;  ///< For `floating`. Nothing if even the least fails.
  int threshold_m = 0;                 ///< What the modes that rebase were measured with.
  std::string verdict;
};

/// Names the simplest technique that is enough, in a sentence or two.
std::string verdict_for(const Advice& advice);

/// What the figures take for granted.
std::vector<std::string> assumptions_of(const Advice& advice);

}  // namespace aisle
