#include "hud/hud.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "hud/panels/overlay.hpp"

namespace aisle {

Hud::Hud(const Window& window) : window_(window) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().LogFilename = nullptr;
  input_.emplace(window);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Hud::~Hud() {
  ImGui_ImplOpenGL3_Shutdown();
  input_.reset();
  ImGui::DestroyContext();
}

bool Hud::wants_mouse_at(glm::vec2 cursor) const {
  // Dear ImGui's own answer is a frame old, and a quick hand moves and clicks within one.
  const Rect point{cursor / theme_.scale, cursor / theme_.scale};
  return std::any_of(widgets_.begin(), widgets_.end(),
                     [&](const Rect& widget) { return widget.overlaps(point); });
}

bool Hud::wants_text() const {
  return ImGui::GetIO().WantTextInput;
}

Commands Hud::update(const HudData& data) {
  errors_.add(data.readings.scenery);
  fit_theme(data);
  // A captured cursor is invisible, but still somewhere. It must not press anything.
  ImGui::GetIO().ConfigFlags = data.app.mouse_captured
                                   ? ImGuiConfigFlags_NoMouse | ImGuiConfigFlags_NoMouseCursorChange
                                   : ImGuiConfigFlags_None;
  ImGui_ImplOpenGL3_NewFrame();
  input_->new_frame(data.lens.size);
  ImGui::NewFrame();

  Commands commands;
  panels_.clear();
  widgets_.clear();
  covered_.clear();
  screen_ = glm::vec2(data.lens.size) / (theme_.scale * theme_.density);
  if (glm::all(glm::greaterThan(screen_, least_screen - 1.0F))) lay_out(data, commands);

  ImGui::Render();
  return commands;
}

void Hud::draw() {
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Hud::fit_theme(const HudData& data) {
  const glm::vec2 pixels(data.lens.size);
  const float wanted = data.view.hud_scale * std::max({window_.scale(), pixels.y / 860, 1.0F});
  const float fitting = std::min({wanted, pixels.x / least_screen.x, pixels.y / least_screen.y});
  // In steps, so that dragging the window's edge does not rebuild the fonts in every frame.
  const float scale = std::max(std::floor(fitting * 16) / 16, 0.5F);
  if (scale != theme_.scale) theme_ = make_theme(scale, 1);
}

void Hud::lay_out(const HudData& data, Commands& commands) {
  constexpr float gap = 8;
  constexpr float right_width = 180;
  const Painter painter(*ImGui::GetBackgroundDrawList(), theme_);
  const auto placed = [&](const Rect& rect) { return panels_.emplace_back(rect); };
  const auto solid = [&](const Rect& rect) {
    const Rect inside = rect.grown({-4, -4});  // Clear of the rounded corners.
    const float pixels = theme_.scale * theme_.density;
    const glm::ivec2 low = inside.low * pixels;
    const glm::ivec2 high = inside.high * pixels;
    covered_.push_back({{low.x, data.lens.size.y - high.y}, high - low});
    return placed(rect);
  };
  Rect free{glm::vec2(gap + 2), glm::floor(screen_) - (gap + 2)};

  if (data.view.hud && data.sim.settings.compare) {
    widgets_.push_back(divider_grip(data.view, screen_));
    draw_divider(painter, data, screen_, commands);
  }

  if (data.view.overlay) {
    const float width = std::clamp(screen_.x * 0.39F, 450.0F, 520.0F);
    const Rect dock = solid({free.low, {std::floor(free.low.x + width), free.high.y}});
    draw_overlay(theme_, data, dock, commands);
    widgets_.push_back(dock);
    free.low.x = dock.high.x + gap;
  } else if (data.view.lab) {
    constexpr float width = 380;
    const Rect dock = solid({free.low, {free.low.x + width, free.high.y - meter_height - gap}});
    lab_.draw(theme_, data, dock, commands);
    solid(draw_meter(painter, data, errors_, {dock.low.x, dock.high.y + gap}, width));
    widgets_.push_back(dock);
    free.low.x = dock.high.x + gap;
  }

  if (data.view.hud) {
    const bool docked = data.view.overlay || data.view.lab;
    glm::vec2 at{free.high.x - right_width, free.low.y};
    for (const auto draw_panel : {draw_counter, draw_ring, draw_minimap}) {
      at.y = solid(draw_panel(painter, data, at, right_width)).high.y + gap;
    }
    if (docked) free.high.x = at.x - gap;
    free.high = {at.x - gap, solid(draw_controls(painter, data, free)).low.y - gap};

    if (!docked) {
      constexpr float width = 252;
      const Rect telemetry = solid(draw_telemetry(painter, data, free.low, width));
      solid(draw_meter(painter, data, errors_, {free.low.x, telemetry.high.y + gap}, width));
      // Where there is room, what is centred is centred on the screen.
      free.low.x = telemetry.high.x + gap;
      if (screen_.x > 1060) free.high.x = screen_.x - free.low.x;
    }
    free.low.y = solid(draw_badge(painter, data, free)).high.y + gap;
  }

  if (data.view.hud || data.app.caption) {
    if (const auto caption = draw_caption(painter, data, free)) {
      free.high.y = placed(*caption).low.y - gap;
    }
  }
  if (!data.view.hud) return;
  if (data.sim.settings.compare) {
    free.low.y = placed(draw_wipe_labels(painter, data, screen_, free)).high.y + gap;
  }
  if (const auto warnings = draw_warnings(painter, data, free)) placed(*warnings);
  draw_labels(painter, data, screen_, panels_);
}

}  // namespace aisle
