#pragma once

#include <gtest/gtest.h>

#include "exhibits/exhibits.hpp"
#include "hud/hud_scene.hpp"

namespace aisle::test {

/// A HUD on a phone, and a finger to work it with.
class Touched : public testing::Test {
 protected:
  Touched() {
    scene.app.platform.touch = true;
    settle();
  }

  void settle() {
    for (int frame = 0; frame < 4; ++frame) {
      for (const Command& command : scene.update(hud, size)) commands.push_back(command);
    }
  }

  void touch(int finger, glm::vec2 pixel, bool down = true) {
    for (const InputEvent& event : hud.translate({finger, pixel, down})) {
      if (const auto* moved = std::get_if<StickEvent>(&event)) stick = *moved;
      if (const auto* turned = std::get_if<LookEvent>(&event)) look += turned->by;
      hud.feed(event);
    }
    settle();
  }

  std::optional<Rect> find(std::string_view name) const { return find_control(hud, name); }

  void tap_at(glm::vec2 pixel) {
    commands.clear();
    for (const bool down : {true, false}) touch(0, pixel, down);
  }

  /// Looks under More for what is not in sight.
  void tap(std::string_view name) {
    if (!find(name) && name != "More") tap("More");
    ASSERT_TRUE(find(name)) << name;
    const Rect button = find(name).value();
    const Rect screen{{-1, -1}, size + 1};
    EXPECT_TRUE(screen.contains(button.low) && screen.contains(button.high)) << name;
    tap_at(button.centre());
  }

  void open(LabPage page) {
    scene.director.apply(
        {change(&ViewSettings::dock, Dock::lab), change(&ViewSettings::lab_page, page)});
    settle();
  }

  template <class Wanted>
  const Wanted* asked() const {
    for (const Command& command : commands) {
      if (const Wanted* found = std::get_if<Wanted>(&command)) return found;
    }
    return nullptr;
  }

  glm::ivec2 size{390, 844};
  Window window{{.visible = false}};
  Hud hud{window};
  HudScene scene{{}, default_start(), all_exhibits()};
  const Simulation& sim = scene.director.sim();
  const ViewSettings& view = scene.director.view();
  Commands commands;
  StickEvent stick;
  glm::vec2 look{0};
};

}  // namespace aisle::test
