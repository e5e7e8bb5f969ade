#include "end_to_end/widget_finder.hpp"

#include "exhibits/exhibits.hpp"
#include "hud/hud_scene.hpp"
#include "platform/window.hpp"

namespace aisle::test {

glm::ivec2 find_in_lab(LabPage page, std::string_view name) {
  const Window window({.size = full_hud_size, .visible = false});
  Hud hud(window);
  HudScene scene;
  scene.director.apply(
      {change(&ViewSettings::dock, Dock::lab), change(&ViewSettings::lab_page, page)});
  scene.update(hud, full_hud_size);
  return find_control(hud, name).value().centre();
}

std::vector<glm::ivec2> find_in_turn(const std::vector<std::string_view>& names) {
  const Window window({.size = full_hud_size, .visible = false});
  Hud hud(window);
  HudScene scene({}, default_start(), all_exhibits());
  std::vector<glm::ivec2> centres;
  for (const std::string_view name : names) {
    // The HUD takes one press or release in a frame, and a menu needs another to settle.
    for (int frame = 0; frame < 4; ++frame) scene.update(hud, full_hud_size);
    centres.emplace_back(find_control(hud, name).value().centre());
    hud.feed(CursorEvent{centres.back()});
    for (const bool down : {true, false}) hud.feed(ButtonEvent{Button::left, down});
  }
  return centres;
}

}  // namespace aisle::test
