#include <regex>

#include <gtest/gtest.h>

#include "embedded/embedded.hpp"
#include "exhibits/exhibits.hpp"
#include "hud/hud_scene.hpp"
#include "hud/live_values.hpp"
#include "hud/reference.hpp"

namespace aisle::test {
namespace {

TEST(LiveValues, EveryNameInTheReferenceAndTheTourResolves) {
  HudScene launch;
  HudScene collapsed({.mode = Mode::off}, clear_aisle_at(1e20));
  collapsed.readings = {};
  const std::regex braced(R"(\{[^{}\n]*\})");
  for (const char* asset : {"reference.txt", "tour.txt"}) {
    const std::string text(embedded_asset(asset));
    int names = 0;
    for (std::sregex_iterator name(text.begin(), text.end(), braced), end; name != end; ++name) {
      ++names;
      for (HudScene* scene : {&launch, &collapsed}) {
        const std::string value = with_live_values(name->str(), scene->data());
        EXPECT_FALSE(value.empty() || value == name->str() || value.starts_with("nan") ||
                     value.starts_with("inf"))
            << asset << ": " << name->str() << " is \"" << value << '"';
      }
    }
    EXPECT_GT(names, 10) << asset;
  }
}

TEST(LiveValues, FollowTheSimulationAndTheKeyboardLayout) {
  HudScene scene;
  scene.app.keys.set('W', "Z");
  const auto said = [&] { return with_live_values("{W}: {shifts}, {shift}", scene.data()); };
  EXPECT_EQ(said(), "Z: 0, none yet");
  scene.sim.apply(ForceShift{Shift(Offset{3, 0, -4})});
  scene.run(1);
  EXPECT_EQ(said(), "Z: 1, +3, 0, -4");
}

TEST(LiveValues, OtherBracesStayAsTheyAre) {
  HudScene scene;
  for (const char* text : {"if (far) { shift(); }", "{}", "{unknown}", "} {", "%s {0}"}) {
    EXPECT_EQ(with_live_values(text, scene.data()), text);
  }
}

TEST(Reference, EverySystemHasAPitfall) {
  for (const std::string_view system : system_names()) EXPECT_NE(pitfall_of(system), "") << system;
}

TEST(Reference, EveryPageHasContentAndSomeCodeLightsUpAtAShift) {
  EXPECT_GE(reference_pages().size(), 9U);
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
