#pragma once

#include <vector>

#include "hud/panels/lab_panel.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/imgui_input.hpp"

namespace aisle {

/// Owns Dear ImGui, and lays the panels out so that none overlaps another.
class Hud {
 public:
  /// The smallest screen that the layout fits, in the HUD's units. It shrinks to fit smaller ones.
  static constexpr glm::vec2 least_screen{960, 540};

  explicit Hud(const Window& window);
  ~Hud();
  Hud(const Hud&) = delete;
  Hud& operator=(const Hud&) = delete;

  /// An event that is meant for the HUD. It acts in the next update, or in one soon after.
  void feed(const InputEvent& event) { input_->feed(event); }

  /// Lays out this frame's HUD, and returns what the user asked for.
  Commands update(const HudData& data);

  /// What that HUD will hide completely, so the scene need not be drawn there.
  std::span<const PixelRect> covered() const { return covered_; }

  /// Draws it over the back buffer.
  static void draw();

  /// Whether a click at this pixel is meant for a widget.
  bool wants_mouse_at(glm::vec2 cursor) const;
  bool wants_text() const;

  /// What the last frame drew, and on how large a screen, in the HUD's units.
  std::span<const Rect> panels() const { return panels_; }
  glm::vec2 screen() const { return screen_; }

 private:
  void fit_theme(const HudData& data);
  void lay_out(const HudData& data, Commands& commands);

  const Window& window_;
  std::optional<ImGuiInput> input_;  ///< Lives within the context.
  Theme theme_;
  LabPanel lab_;
  ErrorHistory errors_;
  std::vector<Rect> panels_;
  std::vector<Rect> widgets_;
  std::vector<PixelRect> covered_;
  glm::vec2 screen_{0};
};

}  // namespace aisle
