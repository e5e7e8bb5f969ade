// The HUD with no keyboard: its buttons, and fingers on it.

#include <set>

#include <gtest/gtest.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "hud/pages.hpp"
#include "hud/touched.hpp"
#include "hud/widgets/glyphs.hpp"

namespace aisle::test {
namespace {

TEST_F(Touched, AKeyOrATapOutsideClosesAMenuAndDoesNothingElse) {
  tap("More");
  ASSERT_TRUE(find("Autopilot"));
  hud.feed(KeyEvent{Key::escape, false});
  settle();
  EXPECT_FALSE(find("Autopilot"));

  tap("More");
  tap_at({200, 200});
  EXPECT_FALSE(find("Autopilot"));
  EXPECT_TRUE(commands.empty());
}

TEST_F(Touched, TheBarAndMoreAreWithinTwoTapsOnEveryScreen) {
  for (const glm::ivec2 screen : {size, glm::ivec2(844, 390), glm::ivec2(960, 540)}) {
    for (const bool fingers : {true, false}) {
      size = screen;
      scene.app.platform.touch = fingers;
      for (const Action& action : all_actions()) {
        if (action.group != ActionGroup::bar && action.group != ActionGroup::more) continue;
        if (action.offered != nullptr && !action.offered(scene.data())) continue;
        SCOPED_TRACE(action.id);
        scene.director.apply({GoBack{}, GoBack{}, change(&Settings::compare, std::nullopt),
                              Change<ViewSettings>{[](ViewSettings& to) { to = {}; }}});
        settle();
        tap(action.label);
        ASSERT_EQ(commands.size(), action.commands.size());
        EXPECT_EQ(commands[0].index(), action.commands[0].index());
        EXPECT_FALSE(find("Quick save")) << "the menu is still open";
      }
    }
  }
}

TEST_F(Touched, TheOpeningViewHasSixEntriesInItsBar) {
  size = {1280, 720};
  scene.app.platform.touch = false;
  settle();
  std::set<std::string> names;
  for (const auto& control : hud.inventory().controls) names.insert(control.name);
  EXPECT_EQ(names, (std::set<std::string>{"Rebasing", "Explain", "Inspect", "Compare", "Tour",
                                          "More", "Details"}));
  tap("Rebasing");
  EXPECT_EQ(sim.settings().mode, Mode::off);
  EXPECT_TRUE(hud.announcement().starts_with("Plain floats.")) << hud.announcement();
}

TEST_F(Touched, TheTourHasButtons) {
  tap("Tour");
  tap("Next");
  EXPECT_EQ(scene.app.caption.value().step, 1);
  tap("Previous");
  tap("Pause");
  EXPECT_TRUE(scene.app.caption.value().step == 0 && scene.app.caption.value().paused);
  tap("Leave");
  EXPECT_FALSE(scene.director.touring());
}

TEST_F(Touched, AHiddenHudAndAForgottenSystemCanBothBeUndone) {
  scene.app.offer_hud = true;
  for (const auto part : {&ViewSettings::hud, &ViewSettings::panels}) {
    scene.director.apply(change(part, false));
    settle();
    tap("Show HUD");
    EXPECT_TRUE(view.shows_panels());
  }
  scene.director.apply(change(&Settings::forgotten, {"chunks"}));
  settle();
  tap("Heal");
  EXPECT_FALSE(sim.settings().forgotten.any());
}

TEST_F(Touched, PitfallsNamesEachButtonAndHasTheForgettingSwitches) {
  size = {1280, 2000};
  scene.director.apply(Change<ViewSettings>{
      [](ViewSettings& to) { open_page(*page_with_topic("forgetting"), to); }});
  settle();
  tap("Forget trails");
  EXPECT_TRUE(sim.settings().forgotten == NameSet{"trails"});
  tap("Show chunks");
  EXPECT_EQ(scene.director.scene().bug(), "chunks");
  tap("Back");
  EXPECT_TRUE(find("Show chunks") && sim.settings().forgotten == NameSet{"trails"});
}

TEST_F(Touched, TheLoupeDoesNotOpenByItselfInPlaceOfTheControls) {
  size = {844, 390};
  settle();
  EXPECT_TRUE(find("Fly") && find("Boost") && !hud.has_room_for_loupe());
  size = {1024, 700};
  scene.press("loupe");
  settle();
  EXPECT_TRUE(find("Fly") && find("Boost") && hud.has_room_for_loupe());
}

TEST_F(Touched, TheWipesSliderGoesFromZeroTo1e20MetresEvenWithoutPanels) {
  scene.director.apply({change(&Settings::compare, Mode::off), toggle(&ViewSettings::panels)});
  settle();
  tap("Loupe");
  EXPECT_EQ(hud.inventory().loupe_panes.size(), 2U);
  const Rect slider = find("Distance").value();
  tap_at({slider.high.x - 2, slider.centre().y});
  EXPECT_EQ(distance_out_m(sim.pose().position), 1e20);
  tap_at({slider.low.x + 2, slider.centre().y});
  EXPECT_LT(distance_out_m(sim.pose().position), 2);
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
  open(LabPage::modes);
  const Rect dock = scene.plan.dock.value();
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

TEST_F(Touched, ALineNeverWrapsInsideANumber) {
  const std::string number = "1,000.25 km";
  const auto first_line_of = [](const std::string& text) {
    const float too_narrow =
        ImGui::GetIO().Fonts->Fonts[0]->CalcTextSizeA(15, 1e6, 0, text.c_str()).x - 4;
    const char* end = ImGui::GetIO().Fonts->Fonts[0]->CalcWordWrapPositionA(
        1, text.c_str(), text.c_str() + text.size(), too_narrow);
    return std::string(text.c_str(), end);
  };
  EXPECT_TRUE(first_line_of("It is " + number).starts_with("It is 1,"));
  EXPECT_EQ(first_line_of(with_unbreakable_numbers("It is " + number)), "It is");
}

TEST(Actions, EachHasAnIdOfItsOwnAndNoKeyDoesTwoThings) {
  std::set<std::string> ids;
  for (const Action& action : all_actions()) {
    EXPECT_TRUE(ids.insert(action.id).second) << action.id;
    const KeyContext context = action.group == ActionGroup::tour     ? KeyContext::tour
                               : action.group == ActionGroup::figure ? KeyContext::figure
                                                                     : KeyContext::flight;
    for (const Key key : action.keys) EXPECT_EQ(action_for_key(key, context), &action) << action.id;
  }
  EXPECT_EQ(action_for_key(Key::space, KeyContext::flight), nullptr);
  EXPECT_EQ(action_for_key(Key::r, KeyContext::tour), nullptr) << "a caption must stay true";
  EXPECT_EQ(action_for_key(Key::r, KeyContext::figure), nullptr) << "a figure must stay as it is";
}

}  // namespace
}  // namespace aisle::test
