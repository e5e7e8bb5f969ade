#pragma once

#include <vector>

#include "embedded/embedded.hpp"
#include "hud/panels/controls_bar.hpp"
#include "hud/panels/lab_panel.hpp"
#include "hud/panels/panels.hpp"
#include "hud/panels/touch_controls.hpp"
#include "hud/screen_plan.hpp"
#include "hud/widgets/imgui_input.hpp"

namespace aisle {

/// Owns Dear ImGui, and lays the panels out so that none overlaps another.
class Hud {
 public:
  explicit Hud(const Window& window, FontFiles font_files = embedded_font);
  ~Hud();
  Hud(const Hud&) = delete;
  Hud& operator=(const Hud&) = delete;

  /// The next update() acts on it.
  void feed(const InputEvent& event);

  /// What a finger does, as a mouse and a stick would say it.
  std::vector<InputEvent> translate(const TouchEvent& touch);

  /// What update() will lay out on, so that the scene can be divided to match.
  ScreenPlan plan_for(glm::ivec2 size, const ViewSettings& view, const AppStatus& app) const;

  /// Lays out this frame's HUD, and returns what the user asked for.
  Commands update(const HudData& data);

  /// What that HUD will hide completely, so the scene need not be drawn there.
  std::span<const PixelRect> covered() const { return covered_; }

  /// Draws it over the back buffer.
  static void draw();

  /// Whether a click at this pixel is meant for a widget, or for the stick or the boost button.
  bool wants_mouse_at(glm::vec2 cursor) const;
  bool has_touch_control_at(glm::vec2 cursor) const;
  bool wants_text() const;

  /// What the last frame drew, in the units of its plan.
  const ScreenPlan& plan() const { return plan_; }
  std::span<const Rect> panels() const { return panels_; }
  std::span<const Hotspots::Spot> hotspots() const { return hotspots_.all(); }

 private:
  struct Context {
    Context();
    ~Context();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
  };

  // In hud_layout.cpp. Each takes room from the edges of `free_`.
  void lay_out(const HudData& data);
  void lay_out_dock(const HudData& data, Rect dock);
  void lay_out_full(const HudData& data);
  void lay_out_compact(const HudData& data);
  void lay_out_controls(const HudData& data, bool at_top);
  void lay_out_touch_controls(const HudData& data, Rect area);
  void lay_out_messages(const HudData& data);
  Painter painter() const;
  Rect place(const Rect& panel);
  Rect place_opaque(const Rect& panel);

  const Window& window_;
  FontFiles font_files_;
  Context context_;
  ImGuiInput input_;
  Theme theme_;
  LabPanel lab_;
  ControlsBar controls_;
  TouchControls touch_;
  ErrorHistory errors_;

  ScreenPlan plan_;
  Rect free_;
  Commands commands_;
  Hotspots hotspots_;
  std::vector<Rect> panels_;
  std::vector<PixelRect> covered_;
};

}  // namespace aisle
