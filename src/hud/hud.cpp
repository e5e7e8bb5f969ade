#include "hud/hud.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "hud/hud_layout.hpp"
#include "hud/live_values.hpp"
#include "render/gl/opengl.hpp"

namespace aisle {
namespace {

bool a_menu_is_open() {
  return ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup);
}

std::string describe_flight(const HudData& data) {
  return fmt::format("{}{}.\nShifts: {}.",
                     data.settings().compare ? "Floating origin, compared with " : "",
                     spec_of(data.measured_mode()).title, data.sim().stats().shifts);
}

std::string announcement_for(const HudData& data) {
  const SceneView& scene = *data.app.scene;
  std::string lines = scene.is_figure() ? scene.describe(data) : describe_flight(data);
  if (const auto& caption = data.app.caption) {
    lines += fmt::format("\n{}. {}", caption->title, with_live_values(caption->text, data));
  }
  for (const std::string& notice : data.app.notices) lines += "\n" + notice;
  return lines;
}

}  // namespace

Hud::Hud(const Window& window, FontFiles font_files)
    : window_(window), font_files_(font_files), input_(window) {
  ImGui_ImplOpenGL3_Init(is_webgl ? "#version 300 es" : "#version 330 core");
}

Hud::~Hud() {
  ImGui_ImplOpenGL3_Shutdown();
}

void Hud::feed(const InputEvent& event) {
  if (std::holds_alternative<FocusLostEvent>(event)) touch_.lift_all();
  if (std::holds_alternative<KeyEvent>(event)) close_menus_ = true;
  input_.feed(event);
}

std::vector<InputEvent> Hud::translate(const TouchEvent& touch) {
  if (plan_.size.x == 0) return {};  // There has been no frame yet to touch.
  return touch_.translate(touch, wants_mouse_at(touch.pixel) && !has_touch_control_at(touch.pixel));
}

bool Hud::wants_mouse_at(glm::vec2 pixel) const {
  if (screen_ != Screen::flight) return true;  // A click must not start looking around.
  // Dear ImGui's own answer is a frame old, and a quick hand moves and clicks within one frame.
  const auto& panels = inventory().panels;
  const auto takes_it = [&](const auto& one) {
    return one.takes_mouse && one.bounds.contains(pixel);
  };
  // A click outside a menu is what closes it.
  return a_menu_is_open() || std::any_of(panels.begin(), panels.end(), takes_it) ||
         divider_.contains(pixel);
}

bool Hud::has_touch_control_at(glm::vec2 pixel) const {
  return touch_.takes(pixel) && !a_menu_is_open();
}

bool Hud::wants_text() const {
  return ImGui::GetIO().WantTextInput;
}

Commands Hud::update(const HudData& data, const ScreenPlan& plan) {
  errors_.add(data.readings());
  announcement_ = announcement_for(data);
  plan_ = plan;
  screen_ = plan.form == Form::none ? Screen::flight : data.app.scene->screen();
  Theme& theme = context_.theme;
  if (plan.scale != theme.scale || data.app.platform.touch != theme.touch) {
    theme = make_theme(plan.scale, data.app.platform.touch, font_files_);
  }
  theme.compact = plan.compact();
  // A captured cursor is invisible, but still somewhere. It must not press anything.
  ImGui::GetIO().ConfigFlags = data.app.mouse_captured
                                   ? ImGuiConfigFlags_NoMouse | ImGuiConfigFlags_NoMouseCursorChange
                                   : ImGuiConfigFlags_None;

  // Dear ImGui sizes a window by what it held in the frame before, and hides a new one for a frame.
  // So its frame is run again until nothing moves, and even a run of one frame has a whole HUD.
  constexpr int max_passes = 5;
  for (int pass = 0; pass < max_passes; ++pass) {
    const HudInventory before = std::exchange(context_.inventory, {});
    run_imgui_frame(data);
    if (context_.inventory == before) break;
  }
  window_.set_typing(wants_text());
  return std::exchange(commands_, {});
}

void Hud::run_imgui_frame(const HudData& data) {
  ImGui_ImplOpenGL3_NewFrame();
  input_.new_frame(data.lens.size);
  ImGui::NewFrame();
  touch_.hide();
  divider_ = {};
  HudLayout layout{data, plan_, commands_};
  if (plan_.form != Form::none) lay_out(layout);
  close_menus_ = false;
  ImGui::Render();
}

void Hud::draw() {
  drawer_.draw(*ImGui::GetDrawData());
}

}  // namespace aisle
