#pragma once

// The choices that users make by name. The names are part of the command line and the telemetry.

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string_view>

#include "world/space.hpp"

namespace aisle {

/// Which numbers are fed to the vertex stage. Only `off` also changes the simulation.
enum class Mode : std::uint8_t { floating, off, world_root, doubles };

enum class Quality : std::uint8_t { low, medium, high };

/// Whatever holds engine positions, and so can be left out of a shift.
enum class System : std::uint8_t { chunks, crates, sparks, trails, robots, targets, sound, peers };

using PolicyShape = fo::Policy::Shape;

constexpr std::array<std::string_view, 4> names_of(Mode /*any*/) {
  return {"floating", "off", "world-root", "double"};
}
constexpr std::array<std::string_view, 3> names_of(Quality /*any*/) {
  return {"low", "medium", "high"};
}
constexpr std::array<std::string_view, 8> names_of(System /*any*/) {
  return {"chunks", "crates", "sparks", "trails", "robots", "targets", "sound", "peers"};
}
constexpr std::array<std::string_view, 4> names_of(PolicyShape /*any*/) {
  return {"ring", "sphere", "axis-step", "forward"};
}

template <class Enum>
inline constexpr std::size_t count_of = names_of(Enum{}).size();

template <class Enum>
constexpr std::array<Enum, count_of<Enum>> all_of() {
  std::array<Enum, count_of<Enum>> values{};
  for (std::size_t index = 0; index < values.size(); ++index) {
    values[index] = static_cast<Enum>(index);
  }
  return values;
}

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
  for (const Enum value : all_of<Enum>()) {
    if (name_of(value) == name) return value;
  }
  return std::nullopt;
}

class SystemSet {
 public:
  bool has(System system) const { return bits_[static_cast<std::size_t>(system)]; }
  void set(System system, bool member = true) { bits_[static_cast<std::size_t>(system)] = member; }
  bool any() const { return bits_.any(); }

  friend bool operator==(const SystemSet&, const SystemSet&) = default;

 private:
  std::bitset<count_of<System>> bits_;
};

}  // namespace aisle
