#pragma once

// The few widgets that the overlay and the lab share. They act on Dear ImGui's current window.

#include <optional>
#include <span>
#include <string_view>

#include "hud/widgets/painter.hpp"

namespace aisle {

/// Opens a fixed window that takes the mouse. Close it with ImGui::End().
void begin_dock(const char* name, const Rect& bounds, const Theme& theme);

struct DockHead {
  std::optional<std::size_t> page;  ///< That was asked for.
  bool closed = false;
};

/// The title, a hint about keys, a button that closes the dock, and its pages. A small screen has
/// room for only the open page's name, between arrows; pressing that lists them all.
DockHead put_dock_head(const Theme& theme, std::string_view title, std::string_view keys,
                       std::span<const std::string_view> pages, std::size_t open_page);

/// A painter for the current window.
Painter window_painter(const Theme& theme);

/// The width that is left on the current line, and the next `height` of it, in the HUD's units.
float free_width(const Theme& theme);
Rect take_space(const Theme& theme, float height);

void put_text(const Theme& theme, Font font, Colour colour, std::string_view text);

/// Starts a row with its name, and leaves the rest of the width to the next widget.
void put_label(const Theme& theme, std::string_view name);

/// Buttons that wrap, one of them lit. Returns the one that was pressed.
std::optional<std::size_t> pills(const char* id, std::span<const std::string_view> names,
                                 std::size_t lit);

template <class Enum>
void choose(const Theme& theme, const char* name, Enum& value) {
  put_label(theme, name);
  if (const auto pressed = pills(name, names_of(value), static_cast<std::size_t>(value))) {
    value = static_cast<Enum>(*pressed);
  }
}

}  // namespace aisle
