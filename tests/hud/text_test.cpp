#include <regex>

#include <gtest/gtest.h>

#include "embedded/embedded.hpp"
#include "hud/hud_scene.hpp"
#include "hud/live_values.hpp"
#include "hud/reference.hpp"

namespace aisle::test {
namespace {

TEST(LiveValues, EveryNameInTheReferenceAndTheTourResolves) {
  Situation launch;
  Situation collapsed({.mode = Mode::off}, clear_aisle_at(1e20));
  collapsed.readings = {};
  const std::regex braced(R"(\{[^{}\n]*\})");
  for (const char* asset : {"reference.txt", "tour.txt"}) {
    const std::string text(embedded_asset(asset));
    int names = 0;
    for (std::sregex_iterator name(text.begin(), text.end(), braced), end; name != end; ++name) {
      ++names;
      for (Situation* situation : {&launch, &collapsed}) {
        const std::string value = with_live_values(name->str(), situation->data());
        EXPECT_FALSE(value.empty() || value == name->str() || value.starts_with("nan") ||
                     value.starts_with("inf"))
            << asset << ": " << name->str() << " is \"" << value << '"';
      }
    }
    EXPECT_GT(names, 10) << asset;
  }
}

TEST(LiveValues, FollowTheSimulationAndTheKeyboardLayout) {
  Situation situation;
  situation.around.keys.set('W', "Z");
  const auto said = [&] { return with_live_values("{W}: {shifts}, {shift}", situation.data()); };
  EXPECT_EQ(said(), "Z: 0, none yet");
  situation.sim.apply(ForceShift{Shift(Offset{3, 0, -4})});
  situation.run(1);
  EXPECT_EQ(said(), "Z: 1, +3, 0, -4");
}

TEST(LiveValues, OtherBracesStayAsTheyAre) {
  Situation situation;
  for (const char* text : {"if (far) { shift(); }", "{}", "{unknown}", "} {", "%s {0}"}) {
    EXPECT_EQ(with_live_values(text, situation.data()), text);
  }
}

TEST(Reference, EverySystemHasAPitfall) {
  for (const System system : all_of<System>()) EXPECT_NE(pitfall_of(system), "") << name_of(system);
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
