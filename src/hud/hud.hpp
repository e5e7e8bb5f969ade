#pragma once

#include <algorithm>
#include <span>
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

  /// Whether this frame's HUD paints every pixel, so that the scene need not be drawn.
  bool covers_screen() const { return figure_ && hides_scene(*figure_); }

  const HudInventory& inventory() const { return context_.inventory; }

  /// For a screen reader: the mode and the count of shifts, or what a figure shows, and then the
  /// tour's caption. Each has a line.
  const std::string& announcement() const { return announcement_; }

 private:
  void run_imgui_frame(const HudData& data);

  // These are in hud_layout.cpp. Each takes its room from the edges of `free_`.
  void lay_out(const HudData& data);
  void lay_out_dock(const HudData& data, Rect dock);
  void lay_out_full(const HudData& data);
  void lay_out_compact(const HudData& data);
  void lay_out_controls(const HudData& data, bool at_top);
  float lay_out_touch_controls(const HudData& data, Rect area);
  void lay_out_caption(const HudData& data);
  void lay_out_messages(const HudData& data);
  void lay_out_wipe_labels(const HudData& data);
  void lay_out_loupe(const HudData& data, std::span<const Rect> labels);
  float max_loupe_height(float width) const { return std::min(width * 0.8F, plan_.size.y * 0.36F); }
  void lay_out_hint(const HudData& data);
  void take_from_top(const Rect& panel) { free_.low.y = panel.high.y + plan_.gap; }

  // This is in figures/figure_layout.cpp.
  void lay_out_figure(const HudData& data, Figure figure);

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
  std::optional<Figure> figure_;  ///< The one that has the screen.
  Rect free_;
  Rect divider_;  ///< Where the wipe's divider can be picked up.
  Commands commands_;
  std::string announcement_;
};

}  // namespace aisle
