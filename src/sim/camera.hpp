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

  /// Columns: right, up and backward.
  glm::mat3 axes() const;
  glm::vec3 forward() const { return -axes()[2]; }

  /// Keeps yaw in [0, 360) and pitch within its limits.
  Look turned(float yaw_by_deg, float pitch_by_deg) const;

  friend bool operator==(Look, Look) = default;
};

/// An exact place and a direction.
struct Pose {
  WorldPoint position;
  Look look;

  friend bool operator==(const Pose&, const Pose&) = default;
};

/// The movement keys, each axis from -1 to 1.
struct Controls {
  float right = 0;
  float up = 0;
  float forward = 0;
  bool boost = false;
};

struct Camera {
  EnginePoint position;
  EnginePoint previous;  ///< One tick ago.
  Look look;
};

/// The move that the keys and the autopilot ask for in one tick. Floats may not deliver it.
Offset wanted_move(Look look, const Controls& controls, const Settings& settings);

/// What one tick was asked for, and what its floats delivered.
struct Movement {
  fo::Delta asked_m;  ///< Less whatever the floor or the edge of the world took away.
  fo::Delta made_m;
  bool at_edge = false;

  /// The miss, as a share of what was asked.
  double error() const;

  /// The angle between the two. Nothing unless both are moves.
  std::optional<double> heading_error_deg() const;
};

/// Moves the camera for one tick, keeping it above the floor and inside the world.
Movement fly(Camera& camera, Offset move, const Origin& origin);

/// The gap between neighbouring floats around a value, or around a point's largest coordinate.
float float_step_m(float value);
float float_step_m(EnginePoint point);

}  // namespace aisle
