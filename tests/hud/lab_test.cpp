// The lab: what it offers, and how it reads what is typed, pasted or dragged.

#include <map>

#include <gtest/gtest.h>
#include <imgui.h>

#include "app/cli/link.hpp"
#include "app/cli/options.hpp"
#include "hud/touched.hpp"
#include "hud/widgets/glyphs.hpp"
#include "hud/widgets/text.hpp"
#include "sim/coordinates.hpp"

namespace aisle::test {
namespace {

class InTheLab : public Touched {
 protected:
  void type(std::u32string_view text) {
    for (const char32_t typed : text) {
      hud.feed(TextEvent{typed});
      settle();
    }
  }

  void press(Key key) {
    for (const bool down : {true, false}) hud.feed(KeyEvent{key, down});
    settle();
  }

  void open_named(const std::string& name) {
    const ViewSettings opened = parse_options(std::vector<std::string>{"--open", name}).view;
    scene.director.apply(Change<ViewSettings>{[&](ViewSettings& to) { to = opened; }});
    settle();
  }

  void enter_with_control(std::string_view slider, std::string_view text) {
    const glm::vec2 track = find(slider).value().centre();
    hud.feed(KeyEvent{Key::left_control, true, {.control = true}});
    tap_at(track);
    hud.feed(KeyEvent{Key::left_control, false});
    type(std::u32string(text.begin(), text.end()));
    press(Key::enter);
  }
};

TEST_F(InTheLab, EachActionOutsideTheBarAndMoreHasOneHomeAndNothingIsOfferedTwice) {
  size = {1600, 2400};
  std::map<std::string, int> offered;
  const auto count_controls = [&] {
    const Rect dock = scene.plan.dock.value();
    for (const auto& control : hud.inventory().controls) {
      if (dock.contains(control.bounds.centre())) ++offered[control.name];
    }
  };
  for (const LabPage page :
       {LabPage::modes, LabPage::advise, LabPage::shifting, LabPage::options}) {
    open(page);
    count_controls();
  }
  for (const char* on_every_page : {"Modes", "Advise", "Flight", "Options", "Close"}) {
    EXPECT_EQ(std::exchange(offered[on_every_page], 0), 4) << on_every_page;
  }
  EXPECT_EQ(std::exchange(offered["Field of view"], 1), 2) << "the game's, and the window's";
  open_named("pitfalls");
  count_controls();
  for (const auto& [name, times] : offered) EXPECT_LE(times, 1) << name;

  for (const char* name : {"Forget chunks", "Idle sway", "Plain floats"}) {
    EXPECT_TRUE(offered.contains(name)) << name;
  }
  for (const char* id : {"details", "outlines", "loupe", "hud", "picture", "report", "restart",
                         "teleport-0", "teleport-9"}) {
    EXPECT_TRUE(offered.contains(action_named(id).label)) << id;
  }
  for (const Action& action : all_actions()) {
    if (action.group != ActionGroup::bar && action.group != ActionGroup::more) continue;
    EXPECT_FALSE(offered.contains(action.label)) << action.id;
  }
}

TEST_F(InTheLab, TheSwayHasASwitch) {
  open(LabPage::options);
  tap("Idle sway");
  EXPECT_TRUE(view.drift);
}

TEST_F(InTheLab, ANameOpensItsPartOfAJoinedPage) {
  size = {844, 390};
  for (const auto& [name, control, other] :
       {std::array{"places", "Go to", "Threshold"}, std::array{"shifting", "Threshold", "Save"},
        std::array{"simulation", "walk", "Go to"}, std::array{"flight", "Threshold", "Save"}}) {
    open_named(name);
    EXPECT_TRUE(find(control) && !find(other)) << name;
  }
}

TEST_F(InTheLab, ASliderReadsWhatIsTypedAsItsFlagDoesAndARefusalChangesNothing) {
  struct Typed {
    const char* slider;
    const char* flag;
    const char* text;
  };
  open(LabPage::shifting);
  std::vector<std::string> words;
  for (const auto& [slider, flag, text] :
       {Typed{"Threshold", "--threshold", "2km"}, Typed{"Key speed", "--speed", "50cm/s"},
        Typed{"Cruise speed", "--cruise", "100km/h"}}) {
    const Settings before = sim.settings();
    for (const char* refused : {"1,5", "1e9", "20 furlongs", "nan"}) {
      enter_with_control(slider, refused);
      EXPECT_EQ(sim.settings(), before) << slider << " " << refused;
    }
    enter_with_control(slider, text);
    words.insert(words.end(), {flag, text});
    Settings flagged = parse_options(words).settings;
    flagged.view_distance_m = before.view_distance_m;
    flagged.muted = before.muted;
    EXPECT_EQ(sim.settings(), flagged) << slider;
    EXPECT_NE(sim.settings(), before);
  }

  const float exact_mps = sim.settings().autopilot_mps;
  enter_with_control("Cruise speed", "");
  EXPECT_EQ(sim.settings().autopilot_mps, exact_mps) << "the field shows it rounded";

  open(LabPage::options);
  enter_with_control("Sensitivity", "1,5");
  EXPECT_EQ(scene.saved, Preferences{});
  enter_with_control("Sensitivity", "1.5");
  EXPECT_EQ(scene.saved.sensitivity, 1.5F);
}

TEST_F(InTheLab, EverySliderReachesBothOfItsEnds) {
  const auto slide = [&](std::string_view name, bool right) {
    const Rect track = find(name).value();
    tap_at({right ? track.high.x - 1 : track.low.x + 1, track.centre().y});
  };
  for (const bool right : {true, false}) {
    const auto end = [&](auto limits) { return right ? limits.high : limits.low; };
    open(LabPage::shifting);
    for (const char* name : {"Threshold", "Key speed", "Cruise speed"}) slide(name, right);
    EXPECT_EQ(sim.settings().threshold_m, end(threshold_limits_m));
    EXPECT_EQ(sim.settings().base_speed_mps, end(base_speed_limits_mps));
    EXPECT_EQ(sim.settings().autopilot_mps, right ? autopilot_limits_mps.high : 1);
    open(LabPage::options);
    for (const char* name : {"Field of view", "Sensitivity"}) slide(name, right);
    EXPECT_EQ(scene.saved.fov_deg, end(fov_limits_deg));
    EXPECT_EQ(scene.saved.sensitivity, end(sensitivity_limits));
  }
}

TEST_F(InTheLab, ASeedAppliesOnlyOnceItIsWhole) {
  open(LabPage::options);
  tap("Seed");
  type(U"12,345");
  press(Key::enter);
  EXPECT_TRUE(commands.empty());
  tap("Seed");
  type(U"7");
  press(Key::escape);
  EXPECT_TRUE(commands.empty());
  tap("Seed");
  type(U"12345");
  EXPECT_EQ(sim.settings().seed, 42U);
  press(Key::enter);
  EXPECT_EQ(sim.settings().seed, 12'345U);
}

TEST_F(InTheLab, AGamesValueAppliesAsItIsTypedAndTabGoesToTheNext) {
  open(LabPage::advise);
  const auto reach_after = [&](std::u32string_view text) {
    tap("Nearest object");
    tap("Reach from zero");
    type(text);
    return view.needs.reach_m;
  };
  EXPECT_EQ(reach_after(U"500m"), 500);
  EXPECT_EQ(reach_after(U"25.001 mi"), 40'235.209344);
  EXPECT_EQ(reach_after(U"5,5"), 40'235.209344) << "the 5 on the way is refused with it";
  for (const std::u32string_view text : {U"40cm", U"2", U"1"}) {
    press(Key::tab);
    type(text);
  }
  EXPECT_EQ(view.needs.nearest_m, 0.4F);
  EXPECT_EQ(view.needs.slowest_mps, 2);
  EXPECT_EQ(view.needs.fastest_mps, GameNeeds{}.fastest_mps) << "it is below the slowest";
  tap("doubles");
  EXPECT_TRUE(view.needs.floats_only);
}

TEST_F(InTheLab, TheHudScaleEnlargesAPhonesHud) {
  open(LabPage::options);
  const float before = scene.plan.scale;
  const Rect slider = find("HUD scale").value();
  tap_at({slider.high.x - 2, slider.centre().y});
  EXPECT_GT(scene.plan.scale, 1.2F * before);
}

TEST_F(InTheLab, ADoubleClickOnDeleteDeletesOnePlaceAndLeavesUndo) {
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

TEST_F(InTheLab, PastedLinesAndColumnsReadAsTheyDoOnTheCommandLine) {
  for (const std::string text : {"1700, 2\n300", "1500\t2\t300\r\n", "1500,5\t300", "5\n\n7"}) {
    window.set_clipboard(text);
    const std::string pasted = ImGui::GetClipboardText();
    EXPECT_EQ(pasted.find_first_of("\t\r\n"), std::string::npos);
    EXPECT_EQ(parse_position(with_lines_restored(pasted)).position, parse_position(text).position)
        << text;
  }
}

TEST_F(InTheLab, ANameIsEditedAndSavedByWholeCharacters) {
  open(LabPage::places);
  const auto saved_as = [&](const std::u32string& text, int backspaces) {
    tap("This place");
    for (const char32_t typed : text) hud.feed(TextEvent{typed});
    settle();
    while (backspaces-- > 0) press(Key::backspace);
    tap("Save");
    return asked<SavePlace>() != nullptr ? asked<SavePlace>()->name : "nothing";
  };
  EXPECT_EQ(saved_as(U"A🚀", 1), "A");
  EXPECT_EQ(saved_as(std::u32string(70, U'a') + U"📦»倉\uE000\u3400[1F680]", 0),
            std::string(70, 'a') + "📦»倉\uE000\u3400[1F680]");

  window.set_clipboard("a 📦");
  ImGui::SetClipboardText(std::string(ImGui::GetClipboardText()).c_str());
  EXPECT_EQ(window.clipboard(), "a 📦");
}

TEST_F(InTheLab, ANameShowsTheLettersThatTheFontHasAndOnePlaceholderForEachOther) {
  const auto latin = [](char32_t code) { return code < 0x100; };
  EXPECT_EQ(spell_out_missing("倉庫 é📦 0–9 ← −3", latin), "?? é? 0-9 <- -3");
  if (current_theme().files(spec_of(Font::text).face).empty())
    GTEST_SKIP() << "Inter is not installed";
  EXPECT_EQ(printable(Font::text, "Việt Ștefan Ґанок 倉庫🚀"), "Việt Ștefan Ґанок □□□");
}

TEST_F(InTheLab, ALinksMistakeIsNamedThoughTheLinkHidesThePanels) {
  const Link link = read_link("?mode=off&outline&hide=panels", size);
  scene.director.apply(Change<ViewSettings>{[&](ViewSettings& to) { to = link.options.view; }});
  settle();
  const std::size_t panels = hud.inventory().panels.size();
  scene.app.notices = link.notices;
  settle();
  EXPECT_TRUE(link.notices.at(0).ends_with(R"(Did you mean "outlines"?)"));
  EXPECT_EQ(hud.inventory().panels.size(), panels + 1);
}

TEST_F(InTheLab, AQuickSaveThatReplacesOneOffersUndo) {
  const std::array<std::string, 1> notices{quick_save_replaced_notice};
  scene.app.notices = notices;
  scene.app.can_undo_quick_save = true;
  settle();
  tap("Undo");
  EXPECT_TRUE(asked<UndoQuickSave>());
}

}  // namespace
}  // namespace aisle::test
