// The advice as it is read: its verdict, its links, and the report that is sent to someone else.

#include "hud/advice_text.hpp"

#include <fstream>
#include <iterator>
#include <sstream>

#include <gtest/gtest.h>

#include "app/cli/sharing.hpp"
#include "meter/advisor.hpp"
#include "sim/coordinates.hpp"

namespace aisle::test {
namespace {

bool says(std::string_view text, std::string_view words) {
  return text.find(words) != std::string_view::npos;
}

/// One game for each verdict.
const std::vector<Advice>& every_kind_of_advice() {
  static const std::vector<Advice> all{advise({.reach_m = 200}),
                                       advise({.reach_m = 1000}),
                                       advise({.reach_m = 4000}),
                                       advise({.reach_m = 60e3}),
                                       advise(game_presets[2].needs),
                                       advise({.reach_m = 4000, .slowest_mps = 1e-4F}),
                                       advise({.reach_m = 1e15, .slowest_mps = 1e-4F})};
  return all;
}

/// Whether the path names a page of the manual, and a heading in it if it has an anchor.
bool is_in_the_manual(std::string_view link) {
  const std::size_t hash = link.find('#');
  std::ifstream page(AISLE_SOURCE_DIR "/" + std::string(link.substr(0, hash)));
  for (std::string line; std::getline(page, line);) {
    if (hash == std::string_view::npos) return true;
    const std::string anchor = replaced(lowercase(replaced(line, "#", "")), " ", "-");
    if (line.starts_with('#') && replaced(anchor, "?", "") == link.substr(hash + 1)) return true;
  }
  return false;
}

TEST(AdviceText, TheVerdictIsOneSentenceThatNamesThePolicyWithTheThreshold) {
  const std::array openings{
      "Plain floats are fine",
      "Camera-relative rendering is enough, but if centring",
      "Use a floating origin, with the default ring policy and a threshold of up to 400 m",
      "Use a floating origin, with the default ring policy and a threshold of up to 400 m",
      "Use a moving origin, with the ",
      "Use doubles:",
      "None of these"};
  for (std::size_t index = 0; index < openings.size(); ++index) {
    const std::string verdict = verdict_for(every_kind_of_advice()[index]);
    EXPECT_TRUE(verdict.starts_with(openings.at(index))) << verdict;
    EXPECT_EQ(verdict.find('.'), verdict.size() - 1) << verdict;
  }
}

TEST(AdviceText, AnEngineWithoutDoublesIsOfferedNone) {
  int offers = 0;
  for (Advice advice : every_kind_of_advice()) {
    offers += says(verdict_for(advice), "doubles") ? 1 : 0;
    advice.needs.floats_only = true;
    EXPECT_FALSE(says(lowercase(to_markdown(advice, {})), "double")) << verdict_for(advice);
  }
  EXPECT_EQ(offers, 2);
}

TEST(AdviceText, EveryNextStepLeadsIntoTheManual) {
  EXPECT_FALSE(is_in_the_manual("docs/library.md#nowhere"));
  for (const Advice& advice : every_kind_of_advice()) {
    const std::vector<NextStep> steps = next_steps_for(advice);
    ASSERT_FALSE(steps.empty());
    for (const NextStep& step : steps) EXPECT_TRUE(is_in_the_manual(step.guide)) << step.guide;
    EXPECT_EQ(says(steps.back().text, "planet"), advice.needs.reach_m > 1e6);
  }
}

TEST(AdviceText, TheReportHoldsTheVerdictTheTableTheAssumptionsAndBothLinks) {
  const Advice& advice = every_kind_of_advice()[3];
  const std::string report = to_markdown(
      advice, {"file:///a b.html?open=advise", "warehouse --edge", "https://a.example/", true});
  EXPECT_TRUE(says(report, verdict_for(advice)));
  EXPECT_TRUE(says(report, "| Plain floats | " + format_error(advice.of(Mode::off))));
  for (const std::string& line : assumptions_of(advice)) EXPECT_TRUE(says(report, line));
  EXPECT_TRUE(says(report, "- Reach from zero: 60 km"));
  EXPECT_TRUE(says(report, "](<file:///a b.html?open=advise>)"));
  EXPECT_TRUE(says(report, "`warehouse --edge`"));
  EXPECT_TRUE(says(report, "](<https://a.example/docs/library.html#policies>)"));

  const std::string guide = links_for({}).to_guide(next_steps_for(advice)[0]);
  EXPECT_TRUE(says(guide, ":///") ? guide.ends_with("/docs/library.md#policies")
                                  : guide.ends_with("/docs/library.html#policies"))
      << guide;
}

TEST(AdviceText, TheTableAndTheStepsAgreeWithTheVerdict) {
  const Advice& solar_system = every_kind_of_advice()[4];
  const std::string moving = to_markdown(solar_system, {});
  EXPECT_TRUE(
      says(moving, "| Moving origin | " + format_error(solar_system.origin.value().result)));
  EXPECT_TRUE(rows_to_show(solar_system).back().ok);
  EXPECT_TRUE(says(moving, "has no moving origin") && !says(moving, "one component"));

  const std::string runner = to_markdown(advise(game_presets[3].needs), {});
  EXPECT_TRUE(says(runner, "Keep the default policy") &&
              says(runner, "runner, forward is as safe"));
  EXPECT_FALSE(says(runner, "sphere") || says(runner, "Moving origin"));
}

TEST(AdviceText, BothLinksCarryTheGamesNeeds) {
  const auto follow = [](const std::string& command) {
    std::istringstream words(command.substr(command.find(' ')));
    return parse_options(std::vector<std::string>{std::istream_iterator<std::string>(words), {}});
  };
  for (const GamePreset& preset : game_presets) {
    GameNeeds needs = preset.needs;
    needs.floats_only = true;
    const Options page = follow(links_for(needs).to_advice);
    EXPECT_TRUE(page.view.shows(LabPage::advise) && page.view.needs == needs) << preset.name;
    const Options edge = follow(links_for(needs).to_edge);
    EXPECT_TRUE(edge.edge && edge.view.needs == needs) << preset.name;
  }
}

}  // namespace
}  // namespace aisle::test
