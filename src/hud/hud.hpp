#pragma once

#include <vector>

#include "embedded/embedded.hpp"
#include "hud/docks/lab.hpp"
#include "hud/panels/panels.hpp"
#include "hud/panels/touch_controls.hpp"
#include "hud/widgets/imgui_drawer.hpp"
#include "hud/widgets/imgui_input.hpp"

namespace aisle {

/// Runs Dear ImGui, and lays the panels out so that none overlaps another.
class Hud {
 public:
  explicit Hud(const Window& window, FontFiles font_files = embedded_font);
  ~Hud();
  Hud(const Hud&) = delete;
  Hud& operator=(const Hud&) = delete;

  /// The next update() acts on it.
  void feed(const InputEvent& event);

  /// Turns a finger's event into those that a mouse and a stick would send.
  std::vector<InputEvent> translate(const TouchEvent& touch);

  /// Lays out this frame's HUD, and returns what the user asked for.
  Commands update(const HudData& data, const ScreenPlan& plan);

  /// Draws that HUD over the back buffer.
  void draw();

  /// Whether a click at this pixel is meant for a widget, or for the stick or the boost button.
  bool wants_mouse_at(glm::vec2 pixel) const;
  bool has_touch_control_at(glm::vec2 pixel) const;
  bool wants_text() const;

  /// Whether this frame's HUD paints every pixel, so that the warehouse need not be drawn.
  bool covers_screen() const { return screen_ == Screen::figure; }

  bool has_room_for_loupe() const {
    // Nothing is known of the screen before the first frame.
    return plan_.size.x > 0 && (!has_touch_controls() || plan_.fits_loupe_and_pads());
  }

  const HudInventory& inventory() const { return context_.inventory; }

  /// For a screen reader: the mode and the count of shifts, or what a figure shows, and then the
  /// tour's caption. Each has a line.
  const std::string& announcement() const { return announcement_; }

 private:
  void run_imgui_frame(const HudData& data);
  bool has_touch_controls() const { return context_.theme.touch || plan_.form == Form::tall; }

  // These are in hud_layout.cpp.
  void lay_out(HudLayout& layout);
  void lay_out_flight(HudLayout& layout);
  void lay_out_dock(HudLayout& layout, Rect dock);
  void lay_out_full(HudLayout& layout);
  void lay_out_compact(HudLayout& layout);
  void lay_out_controls(HudLayout& layout, bool at_top);
  float lay_out_touch_controls(HudLayout& layout);

  const Window& window_;
  FontFiles font_files_;
  HudContext context_;
  ImGuiInput input_;
  ImGuiDrawer drawer_;
  Lab lab_;
  TouchControls touch_;
  ErrorHistory errors_;
  bool close_menus_ = false;

  ScreenPlan plan_;
  Screen screen_ = Screen::flight;
  Rect divider_;  ///< Where the wipe's divider can be picked up.
  Commands commands_;
  std::string announcement_;
};

}  // namespace aisle
