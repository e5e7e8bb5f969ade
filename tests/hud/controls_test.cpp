// The HUD with no keyboard: its buttons, fingers on it, and what is pasted into it.

#include <set>

#include <gtest/gtest.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "exhibits/exhibits.hpp"
#include "hud/hud_scene.hpp"
#include "hud/pages.hpp"
#include "hud/widgets/field_text.hpp"
#include "hud/widgets/glyphs.hpp"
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

TEST_F(Touched, TheHudScaleEnlargesAPhonesHud) {
  open(LabPage::options);
  const float before = scene.plan.scale;
  const Rect slider = find("HUD scale").value();
  tap_at({slider.high.x - 2, slider.centre().y});
  EXPECT_GT(scene.plan.scale, 1.2F * before);
}

TEST_F(Touched, ADoubleClickOnDeleteDeletesOnePlaceAndLeavesUndo) {
  std::vector<Place> places{{"A"}, {"B"}, {"C"}, {"D"}};
  Place deleted;
  scene.app.places = places;
  open(LabPage::places);
  // The second round deletes below the row that the first one left.
  for (const std::string name : {"A", "C"}) {
    const glm::vec2 button = find("Delete " + name).value().centre();
    tap_at(button);
    ASSERT_TRUE(asked<DeletePlace>() && asked<DeletePlace>()->name == name);
    deleted = {name};
    std::erase(places, deleted);
    scene.app.places = places;
    scene.app.deleted_place = &deleted;
    settle();
    tap_at(button);
    EXPECT_TRUE(commands.empty());
  }
  tap("Undo C");
  EXPECT_TRUE(asked<UndoDelete>());
}

TEST_F(Touched, ALongNameWithAnEmojiIsSavedWhole) {
  open(LabPage::places);
  tap("This place");
  for (const char32_t typed : std::u32string(70, U'a') + U"📦»倉") hud.feed(TextEvent{typed});
  settle();
  tap("Save");
  ASSERT_TRUE(asked<SavePlace>());
  EXPECT_EQ(asked<SavePlace>()->name, std::string(70, 'a') + "📦»倉");

  window.set_clipboard("[1] 📦 [BEEF] [");
  EXPECT_EQ(with_characters_restored(ImGui::GetClipboardText()), "[1] 📦 [BEEF] [");
}

TEST_F(Touched, AFigureAppliesAsItIsTypedAndIsReadAsItsFlagIs) {
  open(LabPage::advise);
  const auto type = [&](std::u32string_view text) {
    tap("Nearest object");
    tap("Reach from zero");
    for (const char32_t typed : text) {
      hud.feed(TextEvent{typed});
      settle();
    }
    return view.needs.reach_m;
  };
  EXPECT_EQ(type(U"500m"), 500);
  EXPECT_EQ(type(U"25 mi"), 25 * 1609.344);
  EXPECT_EQ(type(U"5,5"), 25 * 1609.344) << "it is refused, and so is the 5 on the way to it";
  tap("doubles");
  EXPECT_TRUE(view.needs.floats_only);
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

TEST_F(Touched, PastedLinesAndColumnsReadAsTheyDoOnTheCommandLine) {
  for (const std::string text : {"1700, 2\n300", "1500\t2\t300\r\n", "1500,5\t300", "5\n\n7"}) {
    window.set_clipboard(text);
    const std::string pasted = ImGui::GetClipboardText();
    EXPECT_EQ(pasted.find_first_of("\t\r\n"), std::string::npos);
    EXPECT_EQ(parse_position(with_lines_restored(pasted)).position, parse_position(text).position)
        << text;
  }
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

TEST(Glyphs, WhatAFontLacksStaysDistinguishable) {
  const auto latin = [](char32_t code) { return code < 0x100; };
  EXPECT_EQ(spell_out_missing("倉庫 é📦", latin), "[5009][5EAB] é[1F4E6]");
  EXPECT_EQ(spell_out_missing("0–9 ← −3", latin), "0-9 <- -3");
}

}  // namespace
}  // namespace aisle::test
