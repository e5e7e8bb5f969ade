#pragma once

// A game's needs, and which technique meets them. advisor.hpp works that out, and
// hud/advice_text.hpp puts it into words.

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

#include "render/lens.hpp"
#include "sim/modes.hpp"

namespace aisle {

inline constexpr Limits<double> reach_limits_m{1, 1e20};
inline constexpr Limits<float> nearest_probe_limits_m{0.01F, 100};
inline constexpr Limits<float> slowest_limits_mps{1e-6F, 10'000};
inline constexpr Limits<float> fastest_limits_mps{0, 1e15F};
inline constexpr Limits<int> game_side_limits{64, 32'768};
inline constexpr Limits<float> game_fov_limits_deg{1, 150};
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
  float fastest_mps = 30;
  bool floats_only = false;  ///< Whether the engine lacks doubles.

  Lens lens() const { return {size, fov_deg}; }

  /// How far past the threshold one tick can carry the camera before it is shifted back.
  double longest_tick_m() const { return fastest_mps / double{tick_rate_hz}; }

  friend bool operator==(const GameNeeds&, const GameNeeds&) = default;
};

struct GamePreset {
  std::string_view name;
  GameNeeds needs;
};

inline constexpr std::array<GamePreset, 4> game_presets{{
    {"open world", {}},
    {"flight simulator",
     {.reach_m = 400e3,
      .size = {3840, 2160},
      .nearest_m = 0.4F,
      .slowest_mps = 0.5F,
      .fastest_mps = 300}},
    {"solar system",
     {.reach_m = 6e12,
      .size = {2560, 1440},
      .fov_deg = 60,
      .slowest_mps = 0.1F,
      .tick_rate_hz = 50,
      .fastest_mps = 50e3}},
    {"endless runner", {.reach_m = 100e3, .nearest_m = 4, .slowest_mps = 8}},
}};

/// How one mode does at the worst place in a game.
struct ModeAdvice {
  Mode mode = Mode::floating;
  std::optional<double> error_px;  ///< Nothing if the picture collapses.
  double speed_error = 0;
  bool ok = false;
  bool origin_moves = false;  ///< Whether the origin has a velocity of its own.
};

/// When the origin shifts.
struct AdvisedPolicy {
  PolicyShape shape = PolicyShape::ring;
  int threshold_m = 0;

  /// The furthest from the origin that it lets the camera be, in any direction.
  double radius_m() const;
};

/// A floating origin that is enough for a game.
struct OriginAdvice {
  ModeAdvice result;     ///< Of `floating`, or else of `floating_relative`.
  AdvisedPolicy policy;  ///< With the largest threshold that is safe.

  bool moves() const { return result.origin_moves; }
};

/// The simplest technique that is enough.
enum class Remedy : std::uint8_t { not_needed, camera_relative, floating_origin, doubles, none };

struct Advice {
  GameNeeds needs;
  std::vector<ModeAdvice> modes;  ///< In the order of the mode table.
  AdvisedPolicy policy;  ///< For `modes`. It is the library's default wherever that is enough.
  std::optional<OriginAdvice> origin;

  /// `off` or `camera_relative`, if it is not enough, but would be at half the reach.
  std::optional<Mode> enough_if_centred;

  const ModeAdvice& of(Mode mode) const { return modes.at(static_cast<std::size_t>(mode)); }
  bool offers_doubles() const { return !needs.floats_only && of(Mode::doubles).ok; }
  Remedy remedy() const;

  /// The policy with which to show the floating origin of the verdict.
  AdvisedPolicy shown_policy() const { return origin && origin->moves() ? origin->policy : policy; }

  /// The largest threshold at which `floating` alone is enough, if there is one.
  std::optional<int> max_threshold_m() const;
};

}  // namespace aisle
