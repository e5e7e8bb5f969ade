#include <cmath>
#include <set>

#include <gtest/gtest.h>

#include "exhibits/exhibits.hpp"
#include "hud/figures/figure_slider.hpp"
#include "hud/figures/float_grid.hpp"
#include "hud/hud_scene.hpp"
#include "hud/reference.hpp"
#include "meter/advisor.hpp"

namespace aisle::test {
namespace {

TEST(FloatGrid, ItsSliderRunsFromZeroThroughItsMarks) {
  const std::array wanted_m{0.0, 1e3, 1e4, 1e5, 1e6, 1e7};
  for (std::size_t index = 0; index < wanted_m.size(); ++index) {
    // A share is a float, and an error of one part in 2^24 grows tenfold in the exponential.
    EXPECT_NEAR(slider_distance_m(slider_distance_marks()[index].share), wanted_m[index],
                wanted_m[index] * 1e-6);
  }
}

TEST(FloatGrid, ItsTicksAreTheRealFloatsAndSpreadAtAPowerOfTwo) {
  EXPECT_EQ(
      floats_between(2'097'151.7, 2'097'152.6, 0.01),
      (std::vector{2'097'151.75F, 2'097'151.875F, 2'097'152.0F, 2'097'152.25F, 2'097'152.5F}));
  EXPECT_EQ(stored_as_float(2'097'152.3), 2'097'152.25);
  EXPECT_TRUE(floats_between(0, 1, 0.01).empty()) << "there are a billion of them";
}

/// The parameter says whether the reader has a phone, or else a mouse.
class FigureInAnArticle : public testing::TestWithParam<bool> {
 protected:
  void show(Figure figure) {
    scene.app.platform.touch = GetParam();
    scene.director.apply(ShowFigure{figure});
    scene.run(1);
    settle();
  }

  void settle() {
    for (int frame = 0; frame < 4; ++frame) {
      scene.director.describe(scene.app);
      scene.update(hud, {GetParam() ? 360 : 680, 420});
    }
  }

  void point(glm::vec2 pixel, bool down) {
    EXPECT_TRUE(hud.wants_mouse_at(pixel));
    if (GetParam()) {
      for (const InputEvent& event : hud.translate({0, pixel, down})) hud.feed(event);
    } else {
      hud.feed(CursorEvent{pixel});
      hud.feed(ButtonEvent{Button::left, down});
    }
    settle();
  }

  /// It must be the only control. The drag ends beyond its right edge.
  void drag_to_the_end(std::string_view name) {
    ASSERT_EQ(hud.inventory().controls.size(), 1U);
    const Rect control = find_control(hud, name).value();
    const glm::vec2 end{control.high.x + 5, control.centre().y};
    point(control.centre(), true);
    point(end, true);
    point(end, false);
  }

  Window window{{.visible = false}};
  Hud hud{window};
  HudScene scene{{}, default_start(), make_silent_exhibits()};
  const Simulation& sim = scene.director.sim();
  const ViewSettings& view = scene.director.view();
};

INSTANTIATE_TEST_SUITE_P(ByTouch, FigureInAnArticle, testing::Bool());

TEST_P(FigureInAnArticle, ThePointIsDragged) {
  show(Figure::number_line);
  drag_to_the_end("Point");
  EXPECT_EQ(view.point_share, 1);
}

TEST_P(FigureInAnArticle, TheCartonIsDragged) {
  show(Figure::lattice);
  drag_to_the_end("Carton");
  EXPECT_EQ(view.point_share, 1);
}

TEST_P(FigureInAnArticle, TheDistanceIsDraggedUnderTheLoupe) {
  show(Figure::distance);
  EXPECT_EQ(hud.inventory().loupe_panes.size(), 2U);
  drag_to_the_end("Distance");
  EXPECT_NEAR(distance_out_m(sim.pose().position), 1e7, 1);
}

TEST_P(FigureInAnArticle, TheLoupeIsWideEnoughForTheCornerThatItTraces) {
  show(Figure::distance);
  const glm::vec2 corner = scene.loupe->traced_point(scene.eye, Mode::floating).value();
  const Rect pane = hud.inventory().loupe_panes.at(0);
  EXPECT_TRUE(
      pane.contains(pane.centre() + corner * static_cast<float>(hud.inventory().loupe_zoom)));
}

TEST_P(FigureInAnArticle, TheReachIsDragged) {
  show(Figure::advise);
  drag_to_the_end("Reach");
  EXPECT_DOUBLE_EQ(view.needs.reach_m, 1e7);
}

TEST_P(FigureInAnArticle, TheShiftComesAtOnceAndPlaysUntilItIsDragged) {
  show(Figure::shift);
  EXPECT_EQ(sim.stats().shifts, 1U);
  scene.run(10);
  EXPECT_GT(view.inspector.share, 0);
  drag_to_the_end("Step");
  EXPECT_TRUE(view.inspector.share == 1 && !view.inspector.playing);
  scene.director.apply(std::get<SceneCommand>(action_named("fly-on").commands.at(0)));
  EXPECT_NE(sim.shift_trace(), nullptr) << "a figure that is alone has nothing to go back to";
}

TEST_P(FigureInAnArticle, TheSwitchPlaysTheSameShiftWithAndWithoutTheBug) {
  show(Figure::forget);
  const Pose pose = sim.pose();
  for (const bool broken : {true, false, true}) {
    const std::uint64_t shifts = sim.stats().shifts;
    while (sim.stats().shifts == shifts) scene.run(1);
    EXPECT_EQ(!sim.stats().missed.at(0).healed, broken);
    EXPECT_TRUE(sim.pose() == pose);
    ASSERT_EQ(hud.inventory().controls.size(), 1U);
    const glm::vec2 at = hud.inventory().controls[0].bounds.centre();
    for (const bool down : {true, false}) point(at, down);
  }
}

TEST(FigureSlider, TheArrowKeysMoveEachFiguresControlBothWays) {
  for (const Figure figure : all_of<Figure>()) {
    SCOPED_TRACE(name_of(figure));
    HudScene scene({}, default_start(), make_silent_exhibits());
    const Director& director = scene.director;
    scene.director.apply(ShowFigure{figure});
    scene.run(1);
    const auto after = [&](StepFigure step) {
      scene.director.apply(step);
      if (figure == Figure::forget) return director.sim().settings().forgotten.any() ? 1.0F : 0.0F;
      return slider_share(figure, director.view(), director.sim());
    };
    const float further = after({true});
    const float nearer = after({false});
    EXPECT_LT(nearer, further);
    EXPECT_GT(after({true}), nearer);
  }
}

TEST(FigureSlider, AHandAtRestDoesNotTeleportAgain) {
  HudScene scene;
  scene.director.apply(slide_to(Figure::distance, 0.5F, scene.director.sim()));
  EXPECT_TRUE(slide_to(Figure::distance, 0.5F, scene.director.sim()).empty());
  EXPECT_FALSE(slide_to(Figure::distance, 0.51F, scene.director.sim()).empty());
}

TEST(FigureSlider, TheShortestReachNeedsOnlyPlainFloats) {
  HudScene scene;
  scene.director.apply(slide_to(Figure::advise, 0, scene.director.sim()));
  EXPECT_TRUE(advise(scene.director.view().needs).of(Mode::off).ok);
}

TEST(Figures, TheReferenceAndTheTourEachHaveAllOfThem) {
  std::set<std::string_view> in_reference;
  for (const Page& page : reference_pages()) {
    for (const PageBlock& block : page.blocks) {
      if (block.kind == PageBlock::Kind::figure) in_reference.insert(block.name);
    }
  }
  std::set<std::string_view> in_tour;
  for (const TourStop& stop : tour_stops()) {
    if (stop.figure) in_tour.insert(name_of(*stop.figure));
  }
  const auto names = names_of(Figure{});
  std::set<std::string_view> wanted(names.begin(), names.end());
  EXPECT_EQ(in_reference, wanted);
  // That stop forgets a joint, which takes Bullet.
  if (std::ranges::count(exhibit_names(), "joints") == 0) wanted.erase(name_of(Figure::forget));
  EXPECT_EQ(in_tour, wanted);
}

TEST(Figures, OneThatTheReferenceOpensLeadsBackToItsPageAndTheFlight) {
  const Window window({.visible = false});
  Hud hud(window);
  const Pose pose{clear_aisle_at(-1e12).position, {40, 10}};
  HudScene scene({.mode = Mode::doubles, .threshold_m = 77}, pose, make_silent_exhibits());
  const Director& director = scene.director;
  scene.director.apply(change(&ViewSettings::dock, Dock::reference));
  const Settings settings = director.sim().settings();
  const ViewSettings view = director.view();
  const auto click = [&](const std::string& name) {
    scene.update(hud, {1280, 900});
    hud.feed(CursorEvent{find_control(hud, name).value().centre()});
    for (const bool down : {true, false}) {
      hud.feed(ButtonEvent{Button::left, down});
      for (int frame = 0; frame < 2; ++frame) scene.update(hud, {1280, 900});
    }
  };
  for (const Figure figure : {Figure::shift, Figure::distance, Figure::forget, Figure::advise}) {
    SCOPED_TRACE(name_of(figure));
    click("Show figure " + std::string(name_of(figure)));
    scene.run(5);
    EXPECT_EQ(director.view().figure, figure);
    click("Back");
    EXPECT_TRUE(director.view() == view);
    EXPECT_TRUE(director.sim().settings() == settings);
    EXPECT_TRUE(director.sim().pose() == pose);
    EXPECT_EQ(director.sim().stats().shifts, 0U);
  }
}

TEST(Figures, ATourAVisitOrAWaitingInspectorGoesOnAfterOne) {
  const Change<ViewSettings> wait_for_shift{[](ViewSettings& view) { view.inspector.toggle(); }};
  for (const SceneCommand& begin : SceneCommands{TourAction::start, VisitEdge{}, wait_for_shift}) {
    HudScene scene({}, default_start(), make_silent_exhibits());
    Director& director = scene.director;
    director.apply({begin, change(&ViewSettings::dock, Dock::reference)});
    const auto state = [&] {
      return std::tuple(director.view(), director.sim().pose(), director.touring());
    };
    const auto before = state();
    director.apply(VisitFigure{Figure::shift});
    scene.run(5);
    EXPECT_FALSE(director.touring());
    director.apply(LeaveFigure{});
    EXPECT_TRUE(state() == before) << begin.index();
    EXPECT_EQ(director.sim().shift_trace(), nullptr);

    director.apply({TourAction::leave, EndVisit{}});
    EXPECT_TRUE(director.sim().pose() == default_start());
  }
}

}  // namespace
}  // namespace aisle::test
