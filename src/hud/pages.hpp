#pragma once

// The pages of the reference and of the lab, and the shift inspector, by the names that --open
// gives them.

#include <span>
#include <string_view>

#include "hud/view_settings.hpp"

namespace aisle {

/// This name stops the flight at its next shift, in the inspector.
inline constexpr std::string_view shift_page_name = "shift";

/// Each is a page's title in lower case, with dashes for spaces.
std::span<const std::string_view> page_names();

/// The page that has this other name, such as "float-bits", if any has.
std::optional<std::size_t> page_with_topic(std::string_view topic);

/// `index` is into page_names().
void open_page(std::size_t index, ViewSettings& view);

/// The page that the dock shows.
std::optional<std::size_t> page_open_in(const ViewSettings& view);

}  // namespace aisle
