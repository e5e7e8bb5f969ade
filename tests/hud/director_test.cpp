// Commands, and how a flag or a scene overrides the user's own choices.

#include <gtest/gtest.h>

#include "app/cli/sharing.hpp"
#include "app/start.hpp"
#include "hud/hud_scene.hpp"
#include "meter/advisor.hpp"

namespace aisle::test {
namespace {

class Directed : public testing::Test {
 protected:
  void press(std::string_view action) {
    for (const Command& command : action_named(action).commands) {
      if (const auto* of_scene = std::get_if<SceneCommand>(&command)) director.apply(*of_scene);
    }
  }

  const Simulation& sim() const { return director.sim(); }
  std::string said() const { return director.scene().message().value().text; }

  const EnterScene visit{"edge"};
  const ViewSettings advice{
      .dock = Dock::lab, .lab_page = LabPage::advise, .needs = game_presets[2].needs};
  Preferences saved{.fov_deg = 95, .quality = Quality::high};
  Director director{{}, advice, default_start(), {}, saved, {.quality = Quality::low}};
};

TEST_F(Directed, CommandsMadeInOneFrameDoNotUndoOneAnother) {
  director.apply({change(&Settings::threshold_m, 50), change(&Settings::seed, 7),
                  toggle(&ViewSettings::outlines), change(&ViewSettings::divider, 0.3F)});
  EXPECT_TRUE(sim().settings() == (Settings{.threshold_m = 50, .seed = 7}));
  EXPECT_TRUE(director.view().outlines && director.view().divider == 0.3F);
}

TEST_F(Directed, TheWipesRightSideIsNeverItsLeft) {
  press("compare");
  for (std::size_t turn = 0; turn < count_of<Mode>; ++turn) {
    press("mode");
    EXPECT_NE(sim().settings().compare.value(), Mode::floating);
  }
  press("rebasing");
  EXPECT_FALSE(sim().settings().compare || sim().settings().rebasing());
}

TEST_F(Directed, AFlagHoldsUntilTheUserChoosesThatPreference) {
  EXPECT_TRUE(director.preferences().quality == Quality::low);
  director.apply(EndOverride::field_of_view);
  EXPECT_TRUE(director.preferences().quality == Quality::low);
  director.apply(EndOverride::quality);
  EXPECT_TRUE(director.preferences() == saved);
}

TEST_F(Directed, AVisitHasTheGamesViewAndSpeedAndStatesTheVerdict) {
  director.apply({change(&Settings::autopilot, true), visit});
  director.tick({.forward = 1});
  EXPECT_TRUE(director.view().visiting);
  EXPECT_EQ(director.preferences().fov_deg, 60);
  EXPECT_EQ(sim().settings().base_speed_mps, 0.1F);
  EXPECT_TRUE(sim().settings().compare == Mode::doubles && !sim().settings().autopilot);
  EXPECT_NEAR(distance_out_m(sim().pose().position), 6e12, chunk_size_m);
  EXPECT_GT(fo::distance(sim().camera().position, {}), 0.9 * sim().settings().threshold_m);
  EXPECT_TRUE(said().ends_with(verdict_for(advise(advice.needs)))) << said();

  press("back");
  EXPECT_EQ(director.preferences().fov_deg, 95);
  EXPECT_TRUE(director.view() == advice);
}

TEST_F(Directed, AVisitFollowsTheGameAndWhatWasTypedThereIsKept) {
  const GameNeeds flight_simulator = game_presets[1].needs;
  director.apply({visit, change(&ViewSettings::needs, flight_simulator)});
  EXPECT_NEAR(distance_out_m(sim().pose().position), 400e3, chunk_size_m);
  EXPECT_NE(said().find("400 km"), std::string::npos) << said();
  press("back");
  EXPECT_TRUE(director.view().needs == flight_simulator);
}

TEST_F(Directed, ALinkThatWasCopiedDuringAVisitHasItsOriginAndLeadsBackToTheAdvice) {
  director.apply(visit);
  for (int tick = 0; tick < 600; ++tick) director.tick({.forward = 1, .boost = true});
  const Options copied = read_arguments(
      arguments_for(options_for({sim().pose(), sim().settings(), director.view(), 60, {640, 360}})),
      Syntax::command_line);
  const Start start = prepare_start(copied);
  Director linked(start.settings, start.view, start.pose, {}, saved, start.overrides);
  open_scenes(copied, linked);
  EXPECT_TRUE(linked.sim().pose() == sim().pose());
  EXPECT_TRUE(linked.sim().origin().position() == sim().origin().position());
  EXPECT_EQ(linked.scene().message().value().text, said());

  linked.apply(GoBack{});
  EXPECT_TRUE(linked.view().shows(LabPage::advise) && linked.view().needs == advice.needs);
  EXPECT_TRUE(linked.sim().settings() == Settings{});
}

TEST_F(Directed, TheMarkdownsLinkToTheEdgeStatesTheVerdictAndLeadsBackToTheAdvice) {
  const Options linked =
      read_arguments(arguments_for({.view = {.needs = advice.needs}, .edge = true}), Syntax::link);
  const Start start = prepare_start(linked);
  Director reader(start.settings, start.view, start.pose, {}, saved, start.overrides);
  open_scenes(linked, reader);
  EXPECT_TRUE(reader.scene().message().value().text.ends_with(verdict_for(advise(advice.needs))));
  reader.apply(GoBack{});
  EXPECT_TRUE(reader.view().shows(LabPage::advise) && reader.view().needs == advice.needs);
}

TEST_F(Directed, ALinkToTheEdgeOfAGameWithAScopeHasItsFieldOfView) {
  director.apply({change(&ViewSettings::needs, {.fov_deg = 10}), visit});
  const Options copied = read_arguments(
      arguments_for(options_for({sim().pose(), sim().settings(), director.view(), 10, {640, 360}})),
      Syntax::link);
  const Start start = prepare_start(copied);
  Director linked(start.settings, start.view, start.pose, {}, saved, start.overrides);
  open_scenes(copied, linked);
  EXPECT_EQ(linked.preferences().fov_deg, 10);
}

TEST_F(Directed, TheLoupeOpensByItselfWhileACoarsePictureHidesTheError) {
  const auto loupe_at = [&](double distance_m, float scale) {
    director.apply(Teleport{clear_aisle_at(distance_m)});
    director.keep_error_visible({}, scale);
    return director.view().loupe;
  };
  EXPECT_FALSE(loupe_at(60e3, 0.38F)) << "with rebasing there is no error to hide";
  press("rebasing");
  EXPECT_FALSE(loupe_at(60e3, 1));
  EXPECT_TRUE(loupe_at(60e3, 0.38F));
  EXPECT_FALSE(loupe_at(1e6, 0.38F)) << "there it is plain at any scale";
  EXPECT_TRUE(loupe_at(60e3, 0.38F));
  press("loupe");
  EXPECT_FALSE(loupe_at(60e3, 0.38F)) << "the user has closed it";
  press("loupe");
  EXPECT_TRUE(loupe_at(60e3, 0.38F));
}

TEST_F(Directed, RestartEndsAVisitAndRestoresTheSpeed) {
  director.apply({change(&Settings::base_speed_mps, 500), visit});
  press("restart");
  EXPECT_EQ(director.depth(), 1U);
  EXPECT_TRUE(sim().settings() == Settings{});
  EXPECT_EQ(director.preferences().fov_deg, 95);
}

TEST_F(Directed, MutingAndTheViewDistanceOutlastATour) {
  director.apply(TourAction::start);
  saved.muted = true;
  director.prepare_frame(Quality::medium);
  director.apply(TourAction::next);
  for (const SceneCommand& action : SceneCommands{TourAction::next, GoBack{}}) {
    director.apply(action);
    EXPECT_TRUE(sim().settings().muted);
    EXPECT_EQ(sim().settings().view_distance_m, view_distance_m(Quality::medium));
  }
}

}  // namespace
}  // namespace aisle::test
