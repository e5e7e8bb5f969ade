#include "end_to_end/widget_finder.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include "hud/hud_scene.hpp"
#include "platform/window.hpp"

namespace aisle::test {
namespace {

class LabRehearsal {
 public:
  LabRehearsal() {
    scene_.view = {.hud = false, .lab = true};
    // A hook, since the GLFW back end overwrites the mouse just before each frame.
    ImGuiContextHook hook;
    hook.Type = ImGuiContextHookType_NewFramePre;
    hook.UserData = this;
    hook.Callback = [](ImGuiContext* context, ImGuiContextHook* called) {
      const auto& self = *static_cast<LabRehearsal*>(called->UserData);
      context->IO.MousePos = {static_cast<float>(self.mouse_.x), static_cast<float>(self.mouse_.y)};
      context->IO.MouseDown[0] = self.down_;
    };
    ImGui::AddContextHook(ImGui::GetCurrentContext(), &hook);
  }

  glm::ivec2 find_and_click(const WidgetName& name) {
    for (int y = 0; y < least_hud_size.y; y += 12) {
      for (int x = 0; x < least_hud_size.x / 2; x += 24) {
        mouse_ = {x, y};
        draw();
        if (!hovering(name)) continue;
        for (const bool down : {true, false, false}) {
          down_ = down;
          draw();
        }
        return mouse_;
      }
    }
    throw std::runtime_error("the lab has no widget " + name.back());
  }

 private:
  void draw() { hud_.update(scene_.data(least_hud_size)); }

  static bool hovering(const WidgetName& name) {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    if (context.HoveredWindow == nullptr) return false;
    ImGuiID id = context.HoveredWindow->ID;
    for (const std::string& part : name) id = ImHashStr(part.c_str(), 0, id);
    return id == context.HoveredId;
  }

  Window window_{{.size = least_hud_size, .visible = false}};
  Hud hud_{window_.handle()};
  HudScene scene_;
  glm::ivec2 mouse_{0};
  bool down_ = false;
};

}  // namespace

std::vector<glm::ivec2> find_in_lab(const std::vector<WidgetName>& widgets) {
  LabRehearsal lab;
  std::vector<glm::ivec2> clicks;
  clicks.reserve(widgets.size());
  for (const WidgetName& name : widgets) clicks.push_back(lab.find_and_click(name));
  return clicks;
}

}  // namespace aisle::test
