#pragma once

#include <optional>

#include <glm/mat3x3.hpp>

#include "sim/limits.hpp"
#include "world/space.hpp"

namespace aisle {

struct Settings;

inline constexpr Limits<float> pitch_limits_deg{-89, 89};
inline constexpr float eye_height_m = 1.7F;
inline constexpr float boost_factor = 14;

/// Yaw 0 faces -Z, which is north, and yaw 90 faces +X. Positive pitch looks up.
struct Look {
  float yaw_deg = 0;
  float pitch_deg = 0;

  /// Returns a rotation whose columns point right, up and backward.
  glm::mat3 axes() const;
  glm::vec3 forward() const { return -axes()[2]; }

  /// Keeps yaw in [0, 360) and pitch within its limits.
  Look turned(float yaw_by_deg, float pitch_by_deg) const;

  friend bool operator==(Look, Look) = default;
};

/// An exact world position, and the direction in which the camera looks from it.
struct Pose {
  WorldPoint position;
  Look look;

  friend bool operator==(const Pose&, const Pose&) = default;
};

/// The state of the movement keys. Each axis runs from -1 to 1.
struct Controls {
  float right = 0;
  float up = 0;
  float forward = 0;
  bool boost = false;

  bool moves() const { return right != 0 || up != 0 || forward != 0; }
};

struct Camera {
  EnginePoint position;
  EnginePoint previous;  ///< The position one tick ago, for interpolation.
  Look look;
};

/// The move that the keys and the autopilot ask for in one tick. Floats may not deliver it.
Offset wanted_move(Look look, const Controls& controls, const Settings& settings);

/// The move that was asked for in one tick, and the move that was really made in floats.
struct Movement {
  fo::Delta asked_m;  ///< This leaves out any part that the floor or the world's edge blocked.
  fo::Delta made_m;
  bool at_edge = false;

  /// Returns the difference between the two moves, as a fraction of the one that was asked for.
  double error() const;

  /// Returns the angle between the two moves, or nothing if either is zero.
  std::optional<double> heading_error_deg() const;
};

/// Moves the camera for one tick, keeping it above the floor and inside the world.
Movement fly(Camera& camera, Offset move, const Origin& origin);

/// Returns the gap between neighbouring floats (one ULP) at a value, or at a point's largest
/// coordinate.
float float_step_m(float value);
float float_step_m(EnginePoint point);

}  // namespace aisle
