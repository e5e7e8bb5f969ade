// The HUD with no keyboard: its buttons, fingers on it, and what is pasted into it.

#include <gtest/gtest.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "hud/hud_scene.hpp"
#include "hud/widgets/glyphs.hpp"
#include "hud/widgets/pasted_text.hpp"
#include "sim/coordinates.hpp"

namespace aisle::test {
namespace {

class Touched : public testing::Test {
 protected:
  Touched() {
    scene.app.platform.touch = true;
    settle();
  }

  void settle() {
    for (int frame = 0; frame < 4; ++frame) {
      for (const Command& command : hud.update(scene.data(size))) commands.push_back(command);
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

  std::optional<Rect> find(std::string_view name) const {
    for (const Hotspots::Spot& spot : hud.hotspots()) {
      if (spot.name == name) return spot.bounds;
    }
    return std::nullopt;
  }

  /// Looks under "More" for what is not in sight.
  void tap(std::string_view name) {
    if (!find(name) && name != "More") tap("More");
    const Rect button = find(name).value();
    const Rect screen{{0, 0}, hud.plan().size};
    EXPECT_TRUE(screen.contains(button.low) && screen.contains(button.high)) << name;
    commands.clear();
    for (const bool down : {true, false}) touch(0, button.centre() * hud.plan().scale, down);
  }

  template <class Wanted>
  const Wanted* asked() const {
    for (const Command& command : commands) {
      if constexpr (std::is_constructible_v<SceneCommand, Wanted>) {
        const auto* of_scene = std::get_if<SceneCommand>(&command);
        if (const Wanted* found = std::get_if<Wanted>(of_scene)) return found;
      } else if (const Wanted* found = std::get_if<Wanted>(&command)) {
        return found;
      }
    }
    return nullptr;
  }

  glm::ivec2 size{390, 844};
  Window window{{.visible = false}};
  Hud hud{window};
  HudScene scene;
  Commands commands;
  StickEvent stick;
  glm::vec2 look{0};
};

TEST_F(Touched, AKeyClosesAMenu) {
  tap("More");
  ASSERT_TRUE(find("menu"));
  hud.feed(KeyEvent{Key::escape, false});
  settle();
  EXPECT_FALSE(find("menu"));
}

TEST_F(Touched, EveryActionIsWithinTwoTapsOnEveryScreen) {
  for (const glm::ivec2 screen : {size, glm::ivec2(844, 390), glm::ivec2(960, 540)}) {
    for (const bool fingers : {true, false}) {
      size = screen;
      scene.app.platform.touch = fingers;
      settle();
      tap("Rebasing");
      EXPECT_TRUE(asked<Settings>() && asked<Settings>()->mode == Mode::off);
      tap("Compare");
      EXPECT_TRUE(asked<Settings>() && asked<Settings>()->compare == Mode::off);
      for (const auto& [name, flag] :
           {std::pair{"Explain", &ViewSettings::overlay}, std::pair{"Lab", &ViewSettings::lab},
            std::pair{"Outlines", &ViewSettings::outlines}}) {
        tap(name);
        EXPECT_TRUE(asked<ViewSettings>() && asked<ViewSettings>()->*flag) << name;
      }
      tap("Teleport");
      tap(teleport_controls().back().label);
      EXPECT_TRUE(asked<Teleport>() && asked<Teleport>()->pose == clear_aisle_at(1e20));
      tap("Tour");
      EXPECT_TRUE(asked<TourAction>());
      tap("Save place");
      EXPECT_TRUE(asked<SavePlace>());
      tap("Picture");
      EXPECT_TRUE(asked<TakeScreenshot>());
      tap("Full screen");
      EXPECT_TRUE(asked<ToggleFullScreen>());
      EXPECT_FALSE(find("menu"));
    }
  }
}

TEST_F(Touched, TheTourHasButtons) {
  scene.app.caption = {"Title", "Text"};
  settle();
  for (const auto& [name, action] :
       {std::pair{"Back", TourAction::previous}, std::pair{"Pause", TourAction::pause},
        std::pair{"Next", TourAction::next}, std::pair{"Leave", TourAction::leave}}) {
    tap(name);
    EXPECT_TRUE(asked<TourAction>() && *asked<TourAction>() == action) << name;
  }
}

TEST_F(Touched, OneFingerFliesWhileAnotherLooks) {
  glm::vec2 rim{68, size.y};  // The stick is the lowest pad on the left.
  while (!hud.has_touch_control_at(rim) && rim.y > 0) --rim.y;
  touch(1, rim);
  touch(1, rim - glm::vec2(0, 200));
  touch(2, {200, 400});
  touch(2, {230, 400});
  EXPECT_EQ(stick.move, glm::vec3(0, 0, 1));
  EXPECT_FALSE(stick.boost);
  EXPECT_EQ(look, glm::vec2(60, 0));
  touch(1, rim, false);
  EXPECT_EQ(stick.move, glm::vec3(0));
}

TEST_F(Touched, DraggingADockScrollsItAndPressesNothing) {
  size = {360, 640};
  scene.view.lab = true;
  settle();
  const Rect dock = find("dock").value();
  for (float y = dock.low.y + 20; y < dock.high.y; y += 20) {
    touch(0, {150, y});
    touch(0, {152, y - 12});
    touch(0, {152, y - 12}, false);
  }
  EXPECT_TRUE(commands.empty());
  const auto scrolled = [](const ImGuiWindow* child) { return child->Scroll.y > 0; };
  const ImVector<ImGuiWindow*>& windows = ImGui::GetCurrentContext()->Windows;
  EXPECT_TRUE(std::any_of(windows.begin(), windows.end(), scrolled));
}

TEST_F(Touched, PastedLinesAndColumnsReadAsTheyDoOnTheCommandLine) {
  for (const std::string text : {"1700, 2\n300", "1500\t2\t300\r\n", "1500,5\t300", "5\n\n7"}) {
    window.set_clipboard(text);
    const std::string pasted = ImGui::GetClipboardText();
    EXPECT_EQ(pasted.find_first_of("\t\r\n"), std::string::npos);
    EXPECT_EQ(parse_position(as_pasted(pasted)).position, parse_position(text).position) << text;
  }
}

TEST(Glyphs, WhatAFontLacksStaysDistinguishable) {
  const auto latin = [](char32_t code) { return code < 0x100; };
  EXPECT_EQ(spell_out_missing("倉庫 é📦", latin), "[5009][5EAB] é[1F4E6]");
  EXPECT_EQ(spell_out_missing("0–9 ← −3", latin), "0-9 <- -3");
}

}  // namespace
}  // namespace aisle::test
