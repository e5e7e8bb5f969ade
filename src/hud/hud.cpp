#include "hud/hud.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "render/gl/opengl.hpp"

namespace aisle {

Hud::Context::Context() {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().LogFilename = nullptr;
}

Hud::Context::~Context() {
  ImGui::DestroyContext();
}

Hud::Hud(const Window& window, FontFiles font_files)
    : window_(window), font_files_(font_files), input_(window) {
  ImGui_ImplOpenGL3_Init(is_webgl ? "#version 300 es" : "#version 330 core");
}

Hud::~Hud() {
  ImGui_ImplOpenGL3_Shutdown();
}

void Hud::feed(const InputEvent& event) {
  if (std::holds_alternative<FocusLostEvent>(event)) touch_.lift_all();
  if (std::holds_alternative<KeyEvent>(event)) controls_.close_menu();
  input_.feed(event);
}

std::vector<InputEvent> Hud::translate(const TouchEvent& touch) {
  return touch_.translate(touch, plan_.scale, hotspots_);
}

bool Hud::wants_mouse_at(glm::vec2 cursor) const {
  // Dear ImGui's own answer is a frame old, and a quick hand moves and clicks within one.
  return hotspots_.topmost_at(cursor / plan_.scale) != nullptr;
}

bool Hud::has_touch_control_at(glm::vec2 cursor) const {
  return touch_.takes(cursor / plan_.scale, hotspots_);
}

bool Hud::wants_text() const {
  return ImGui::GetIO().WantTextInput;
}

ScreenPlan Hud::plan_for(glm::ivec2 size, const ViewSettings& view, const AppStatus& app) const {
  return plan_screen({size, window_.scale(), app.platform.touch}, view);
}

Commands Hud::update(const HudData& data) {
  errors_.add(data.readings);
  plan_ = plan_for(data.lens.size, data.view, data.app);
  if (plan_.scale != theme_.scale || data.app.platform.touch != theme_.touch) {
    theme_ = make_theme(plan_.scale, data.app.platform.touch, font_files_);
  }
  theme_.compact = plan_.compact();

  // A captured cursor is invisible, but still somewhere. It must not press anything.
  ImGui::GetIO().ConfigFlags = data.app.mouse_captured
                                   ? ImGuiConfigFlags_NoMouse | ImGuiConfigFlags_NoMouseCursorChange
                                   : ImGuiConfigFlags_None;
  ImGui_ImplOpenGL3_NewFrame();
  input_.new_frame(data.lens.size);
  ImGui::NewFrame();
  window_.set_typing(wants_text());

  panels_.clear();
  covered_.clear();
  hotspots_.clear();
  touch_.hide();
  if (plan_.form != Form::none) lay_out(data);
  ImGui::Render();
  return std::exchange(commands_, {});
}

void Hud::draw() {
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace aisle
