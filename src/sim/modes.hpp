#pragma once

// The modes. They share one vertex stage, and differ only in the numbers that they feed it.
// A mode is one row of `mode_table`: flags, keys, charts and measurements all follow from it.

#include <array>
#include <variant>

#include "sim/eye.hpp"
#include "sim/names.hpp"
#include "world/model.hpp"

namespace aisle {

/// A mode's rule for computing the position that the vertex stage is given, from either an engine
/// or a world position. The camera is placed by the same rule as everything else.
using PlaceFromEngine = glm::vec3 (*)(EnginePoint point, const Eye& eye);
using PlaceFromWorld = glm::vec3 (*)(const WorldPoint& point, const Eye& eye);

inline glm::vec3 as_stored(EnginePoint point, const Eye& /*eye*/) {
  return to_glm(point);
}

inline glm::vec3 minus_camera(EnginePoint point, const Eye& eye) {
  return to_glm(point - eye.engine);
}

inline glm::vec3 under_one_root(const WorldPoint& point, const Eye& eye) {
  const glm::vec3 root = -to_glm(eye.world.to_doubles());
  return to_glm(point.to_doubles()) + root;
}

inline glm::vec3 minus_camera_in_doubles(const WorldPoint& point, const Eye& eye) {
  return to_glm(point.to_doubles() - eye.world.to_doubles());
}

/// Where the camera and the exhibits keep their positions.
enum class SimSpace : std::uint8_t { engine, world_floats };

/// The least precise type that an absolute position passes through on its way to the screen.
enum class WorldNumbers : std::uint8_t { cells, floats, doubles };

struct ModeSpec {
  std::string_view name;  ///< As flags and telemetry spell it.
  Colour colour;
  std::string_view title;    ///< The plain name that the screen shows.
  std::string_view summary;  ///< The line under the title.
  SimSpace space;
  WorldNumbers numbers;
  std::variant<PlaceFromEngine, PlaceFromWorld> place;
  /// Whether shaders compute their patterns from the world position in floats, as an ordinary
  /// engine's do.
  bool world_patterns = false;
};

// clang-format off
inline constexpr std::array mode_table{
  ModeSpec{"floating", rgb(0x5FDC9B), "Floating origin", "rebasing keeps the origin near you",
           SimSpace::engine, WorldNumbers::cells, as_stored},
  ModeSpec{"off", rgb(0xFF6B61), "Plain floats", "rebasing is off",
           SimSpace::world_floats, WorldNumbers::floats, as_stored, true},
  ModeSpec{"world-root", rgb(0xC49BFF), "One moving root", "one big float moves the whole world",
           SimSpace::engine, WorldNumbers::floats, under_one_root},
  ModeSpec{"double", rgb(0x6CB8FF), "Doubles", "drawn from doubles; flight is rebased",
           SimSpace::engine, WorldNumbers::doubles, minus_camera_in_doubles},
  ModeSpec{"camera-relative", rgb(0xFF9F43), "Camera-relative", "only the drawing is cured",
           SimSpace::world_floats, WorldNumbers::floats, minus_camera},
  ModeSpec{"floating-relative", rgb(0xD8F26B), "Floating + relative", "both cures at once",
           SimSpace::engine, WorldNumbers::cells, minus_camera},
};
// clang-format on

/// Returns the index of a mode's row. A name that is not in the table does not compile.
consteval std::uint8_t mode_row(std::string_view name) {
  std::uint8_t row = 0;
  while (mode_table.at(row).name != name) ++row;
  return row;
}

/// A row of the table. Only the rows that code refers to need a name here.
enum class Mode : std::uint8_t {
  floating = mode_row("floating"),
  off = mode_row("off"),
  world_root = mode_row("world-root"),
  doubles = mode_row("double"),
  camera_relative = mode_row("camera-relative"),
  floating_relative = mode_row("floating-relative"),
};

constexpr const ModeSpec& spec_of(Mode mode) {
  return mode_table.at(static_cast<std::size_t>(mode));
}

constexpr bool rebases(Mode mode) {
  return spec_of(mode).space == SimSpace::engine;
}

constexpr std::array<std::string_view, mode_table.size()> names_of(Mode /*any*/) {
  std::array<std::string_view, mode_table.size()> names;
  for (std::size_t row = 0; row < names.size(); ++row) names[row] = mode_table[row].name;
  return names;
}

}  // namespace aisle
