#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "sim/camera.hpp"

namespace aisle {

/// A pose that the user has saved under a name.
struct Place {
  std::string name;
  Pose pose;
  /// The warehouse that it is in. A place without a seed is visited in the current warehouse.
  std::optional<std::uint64_t> seed;

  friend bool operator==(const Place&, const Place&) = default;
};

/// The name of the place that F5 saves and F9 returns to.
inline constexpr const char* quick_save_name = "Quick save";

/// The HUD puts an Undo button beside this notice.
inline constexpr const char* quick_save_replaced_notice = "Quick save: it replaces the one before.";

/// The longest name, in UTF-8, that a new place may be given. A longer one is refused, never cut.
inline constexpr std::size_t max_place_name_bytes = 200;

}  // namespace aisle
