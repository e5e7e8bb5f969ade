#include "render/draw/scanner.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/constants.hpp>

namespace aisle {
namespace {

/// How far below the scanner's zero it or the fingers behind it reach, when it is turned this way.
float reach_below_m(glm::quat rotation) {
  constexpr glm::vec3 knuckles{0, -0.03F, 0};
  const glm::vec3 down = glm::vec3(0, -1, 0) * rotation;
  float reach_m = 0;
  for (const glm::vec3 corner : scanner_corners())
    reach_m = std::max(reach_m, glm::dot(down, corner));
  return reach_m + std::max(glm::dot(down, knuckles), 0.0F);
}

}  // namespace

Scanner held_scanner(const Eye& eye, TickTime time, const Lens& lens, Band band, float ahead_m) {
  constexpr float arm_m = 0.8F;
  constexpr float clearance_m = 0.075F;
  constexpr float held_pitch = 1.08F;
  const glm::vec2 view_m = std::min(ahead_m, arm_m) * glm::vec2(lens.size) / lens.focal_px();
  const glm::vec2 edges_m = view_m.x * (glm::vec2(band.left, band.right) - 0.5F);
  // In a narrow band it moves in toward the middle, to stay whole.
  const float right_m =
      std::max(std::min(glm::mix(edges_m.x, edges_m.y, 0.705F), edges_m.y - clearance_m),
               (edges_m.x + edges_m.y) / 2);
  const float down_m = std::max(view_m.y / 2 - 0.35F * std::min(ahead_m, arm_m), 0.1F * view_m.y);
  const float sway = std::sin(glm::two_pi<float>() * time.phase(290));
  const float bob = std::sin(glm::two_pi<float>() * time.phase(190));
  const glm::vec3 in_view{right_m + 0.005F * sway, 0.003F * bob - down_m, -ahead_m};
  const glm::mat3 axes = eye.look.axes();
  const glm::vec3 from_eye = axes * in_view;
  const auto rotation_at = [&](float pitch) {
    return glm::quat_cast(axes) *
           glm::quat(glm::vec3(pitch + 0.012F * bob, -0.16F + 0.02F * sway, 0.1F));
  };

  // Near the floor the hand draws in toward the eye, by this share of its usual distance. It also
  // lays the scanner flatter, so that the arm does not come through the near plane. It starts to
  // draw in well before it would touch, or it would dart along the floor.
  const float early_m = glm::mix(-from_eye.y, std::min(glm::length(from_eye), arm_m), 0.35F);
  const float drop_m = std::max({-from_eye.y, early_m, 0.01F});
  const auto share_that_fits = [&](glm::quat rotation) {
    const float room_m = static_cast<float>(height_m(eye.world)) - 0.01F - reach_below_m(rotation);
    return std::clamp(room_m / drop_m, 0.42F, 1.0F);
  };
  const float cramped = 1 - share_that_fits(rotation_at(held_pitch));
  const glm::quat rotation = rotation_at(held_pitch + 0.9F * cramped * std::max(axes[2].y, 0.0F));
  return {eye.world + to_offset(from_eye * share_that_fits(rotation)), rotation, ahead_m <= arm_m};
}

}  // namespace aisle
