#include <regex>
#include <set>

#include <gtest/gtest.h>

#include "app/cli/flag_values.hpp"
#include "embedded/embedded.hpp"
#include "exhibits/exhibits.hpp"
#include "hud/hud_scene.hpp"
#include "hud/live_values.hpp"
#include "hud/pages.hpp"
#include "hud/reference.hpp"
#include "scenes/registry.hpp"

namespace aisle::test {
namespace {

TEST(LiveValues, EveryNameInTheReferenceAndTheTourResolves) {
  HudScene launch;
  HudScene collapsed({.mode = Mode::off}, clear_aisle_at(1e20));
  collapsed.measured.readings = {};
  const std::regex braced(R"(\{[^{}\n]*\})");
  std::string of_scenes;
  for (const TourStop& stop : tour_stops()) of_scenes += stop.caption;
  for (const SceneListing& listing : scene_listings()) of_scenes += listing.text;
  for (const std::string& text : {std::string(embedded_asset("reference.txt")), of_scenes}) {
    int names = 0;
    for (std::sregex_iterator name(text.begin(), text.end(), braced), end; name != end; ++name) {
      ++names;
      for (HudScene* scene : {&launch, &collapsed}) {
        const std::string value = with_live_values(name->str(), scene->data());
        EXPECT_FALSE(value.empty() || value == name->str() || value.starts_with("nan") ||
                     value.starts_with("inf"))
            << name->str() << " is \"" << value << '"';
      }
    }
    EXPECT_GT(names, 3);
  }
}

TEST(LiveValues, FollowTheSimulationAndTheKeyboardLayout) {
  HudScene scene;
  scene.app.keys[Key::w] = "Z";
  const auto said = [&] { return with_live_values("{forward}: {shifts}, {shift}", scene.data()); };
  EXPECT_EQ(said(), "Z: 0, none yet");
  scene.director.apply(ForceShift{Shift(Offset{3, 0, -4})});
  scene.run(1);
  EXPECT_EQ(said(), "Z: 1, +3, 0, -4 m");
}

TEST(LiveValues, NameAKeyThatWorksHereOrElseTheButton) {
  HudScene scene;
  const auto said = [&] { return with_live_values("{key:hud}, {key:save}", scene.data()); };
  EXPECT_EQ(said(), "F1, F5");
  scene.app.platform.owns_all_keys = false;
  EXPECT_EQ(said(), "U, Quick save");
  scene.app.platform.touch = true;
  EXPECT_EQ(said(), "Hide HUD, Quick save");
}

TEST(LiveValues, OtherBracesStayAsTheyAre) {
  HudScene scene;
  for (const char* text : {"if (far) { shift(); }", "{}", "{unknown}", "} {", "%s {0}"}) {
    EXPECT_EQ(with_live_values(text, scene.data()), text);
  }
}

TEST(LiveValues, NarrowingFirstIsCalledWrongOnlyWhereItIs) {
  EXPECT_EQ(with_live_values("{narrowed_error}", HudScene().data()), "exact here");
  EXPECT_TRUE(with_live_values("{narrowed_error}", HudScene({}, clear_aisle_at(1e9)).data())
                  .starts_with("off by"));
}

TEST(Pages, EachHasANameOfItsOwnThatOpensIt) {
  const std::set<std::string_view> distinct(page_names().begin(), page_names().end());
  EXPECT_EQ(distinct.size(), reference_pages().size() + count_of<LabPage> + 1);
  ViewSettings view;
  open_page(read_choice("advise", page_names()), view);
  EXPECT_TRUE(view.shows(LabPage::advise));
  open_page(read_choice("each-frame", page_names()), view);
  EXPECT_EQ(view.dock, Dock::reference);
  EXPECT_EQ(reference_pages()[view.reference_page].title, "Each frame");
  open_page(read_choice("shift", page_names()), view);
  EXPECT_EQ(view.shift_wait, ShiftWait::waiting);
}

TEST(Reference, EverySystemAndMistakeHasAPitfall) {
  EXPECT_FALSE(pitfall_of(hashing_mistake).empty() || pitfall_of(velocity_mistake).empty());
  for (const std::string_view system : system_names()) EXPECT_NE(pitfall_of(system), "") << system;
}

TEST(Reference, EveryPageHasContentAndSomeCodeLightsUpAtAShift) {
  EXPECT_LE(reference_pages().size(), 7U);
  int lit = 0;
  for (const Page& page : reference_pages()) {
    EXPECT_FALSE(page.title.empty() || page.blocks.empty()) << page.title;
    for (const PageBlock& block : page.blocks) {
      for (const CodeLine& line : block.lines) lit += line.on_shift ? 1 : 0;
    }
  }
  EXPECT_GT(lit, 0);
}

}  // namespace
}  // namespace aisle::test
