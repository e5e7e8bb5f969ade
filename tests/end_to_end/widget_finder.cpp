#include "end_to_end/widget_finder.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include "hud/hud_scene.hpp"
#include "platform/window.hpp"

namespace aisle::test {
namespace {

class LabRehearsal {
 public:
  LabRehearsal() { scene_.view = {.hud = false, .lab = true}; }

  glm::ivec2 find_and_click(const WidgetName& name) {
    for (int y = 0; y < least_hud_size.y; y += 12) {
      for (int x = 0; x < least_hud_size.x / 2; x += 24) {
        hud_.feed(CursorEvent{{x, y}});
        draw();
        if (!hovering(name)) continue;
        for (const bool down : {true, false, false}) {
          hud_.feed(ButtonEvent{.down = down});
          draw();
        }
        return {x, y};
      }
    }
    throw std::runtime_error("the lab has no widget " + name.back());
  }

 private:
  /// Follows the lab from page to page.
  void draw() {
    for (const Command& command : hud_.update(scene_.data(least_hud_size))) {
      const auto* view = std::get_if<ViewSettings>(std::get_if<SceneCommand>(&command));
      if (view != nullptr) scene_.view = *view;
    }
  }

  static bool hovering(const WidgetName& name) {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    if (context.HoveredWindow == nullptr) return false;
    ImGuiID id = context.HoveredWindow->ID;
    for (const std::string& part : name) id = ImHashStr(part.c_str(), 0, id);
    return id == context.HoveredId;
  }

  Window window_{{.size = least_hud_size, .visible = false}};
  Hud hud_{window_};
  HudScene scene_;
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
