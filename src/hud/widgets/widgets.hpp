#pragma once

// Dear ImGui's widgets, as the HUD uses them. Each is entered in the inventory under its name.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "hud/widgets/context.hpp"

namespace aisle {

/// The bounds of the item that Dear ImGui was last given.
Rect last_item_bounds();

/// Enters that item in the inventory, if it is in view.
void name_last_item(std::string_view name);

/// Takes the next `height` pixels of the window, for the caller to paint in.
Rect take_space(float height);

/// A width of 0 fits the label, and a negative one leaves that much of the line free.
bool button(const std::string& label, float width = 0);

/// Returns true when it is clicked.
bool checkbox(std::string_view label, bool checked);

/// Starts a row of a form with its name, and leaves the rest of the width to the next widget.
void put_label(std::string_view name);

/// A table of buttons, of which one may be lit. Returns the one that was pressed.
std::optional<std::size_t> choice_grid(const char* name, std::span<const std::string_view> choices,
                                       std::size_t lit, int columns);

/// The same as a drop-down list.
std::optional<std::size_t> choice_list(const char* name, std::span<const std::string_view> choices,
                                       std::size_t chosen);

}  // namespace aisle
