#include <cmath>
#include <set>

#include <gtest/gtest.h>

#include "exhibits/exhibits.hpp"
#include "hud/advice_text.hpp"
#include "hud/hud_scene.hpp"
#include "hud/reference.hpp"
#include "meter/advisor.hpp"
#include "scenes/figures/figure_panel.hpp"
#include "scenes/figures/float_grid.hpp"
#include "scenes/registry.hpp"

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
  void show(std::string_view figure) {
    scene.app.platform.touch = GetParam();
    scene.director.open(figure, {}, true);
    scene.run(1);
    settle();
  }

  void settle() {
    for (int frame = 0; frame < 4; ++frame) scene.update(hud, {GetParam() ? 360 : 680, 420});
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

  const Simulation& sim() const { return scene.director.sim(); }
  float slider() const { return scene.director.scene().slider(); }

  Window window{{.visible = false}};
  Hud hud{window};
  HudScene scene{{}, default_start(), all_exhibits()};
};

INSTANTIATE_TEST_SUITE_P(ByTouch, FigureInAnArticle, testing::Bool());

TEST_P(FigureInAnArticle, ThePointIsDragged) {
  show("number-line");
  drag_to_the_end("Point");
  EXPECT_EQ(slider(), 1);
}

TEST_P(FigureInAnArticle, TheCartonIsDragged) {
  show("lattice");
  drag_to_the_end("Carton");
  EXPECT_EQ(slider(), 1);
}

TEST_P(FigureInAnArticle, TheDistanceIsDraggedUnderTheLoupe) {
  show("distance");
  EXPECT_EQ(hud.inventory().loupe_panes.size(), 2U);
  drag_to_the_end("Distance");
  EXPECT_NEAR(distance_out_m(sim().pose().position), 1e7, 1);
}

TEST_P(FigureInAnArticle, TheLoupeIsWideEnoughForTheCornerThatItTraces) {
  show("distance");
  const glm::vec2 corner = scene.loupe->traced_point(scene.eye, Mode::floating).value();
  const Rect pane = hud.inventory().loupe_panes.at(0);
  EXPECT_TRUE(
      pane.contains(pane.centre() + corner * static_cast<float>(hud.inventory().loupe_zoom)));
}

TEST_P(FigureInAnArticle, TheReachIsDragged) {
  show("advise");
  drag_to_the_end("Reach");
  EXPECT_TRUE(hud.announcement().starts_with("Play reaches 10,000 km.")) << hud.announcement();
  EXPECT_TRUE(scene.director.view().needs == GameNeeds{}) << "the reach that was typed stays";
}

TEST_P(FigureInAnArticle, TheShiftComesAtOnceAndPlaysUntilItIsDragged) {
  show("shift");
  EXPECT_EQ(sim().stats().shifts, 1U);
  scene.run(10);
  EXPECT_GT(slider(), 0);
  drag_to_the_end("Step");
  EXPECT_EQ(scene.director.view().slider, 1);
  scene.press("leave-figure");
  EXPECT_TRUE(scene.director.scene().is_figure())
      << "a figure that is alone has nothing to go back to";
}

TEST_P(FigureInAnArticle, TheSwitchPlaysTheSameShiftWithAndWithoutTheBug) {
  show("forget");
  const Pose pose = sim().pose();
  for (const bool broken : {true, false, true}) {
    const std::uint64_t shifts = sim().stats().shifts;
    while (sim().stats().shifts == shifts) scene.run(1);
    EXPECT_EQ(!sim().stats().missed.at(0).healed, broken);
    EXPECT_TRUE(sim().pose() == pose);
    settle();  // The caption has changed, and the panel's height with it.
    ASSERT_EQ(hud.inventory().controls.size(), 1U);
    const glm::vec2 at = hud.inventory().controls[0].bounds.centre();
    for (const bool down : {true, false}) point(at, down);
  }
}

TEST(FigureSlider, TheArrowKeysMoveEachFiguresControlBothWays) {
  for (const std::string_view figure : figure_names()) {
    SCOPED_TRACE(figure);
    HudScene scene({}, default_start(), all_exhibits());
    scene.director.open(figure, {}, true);
    scene.run(1);
    const auto after = [&](std::string_view action) {
      scene.press(action);
      return scene.director.scene().slider();
    };
    const float further = after("next-step");
    const float nearer = after("previous-step");
    EXPECT_LT(nearer, further);
    EXPECT_GT(after("next-step"), nearer);
  }
}

TEST(FigureSlider, AHandAtRestDoesNotTeleportAgain) {
  HudScene scene;
  scene.director.open("distance", {.settings = {.autopilot = true}});
  const auto moves_camera = [&](float share) {
    scene.run(1);
    const Pose before = scene.director.sim().pose();
    scene.slide_to(share);
    return scene.director.sim().pose() != before;
  };
  EXPECT_TRUE(moves_camera(0.5F));
  EXPECT_FALSE(moves_camera(0.5F));
  EXPECT_TRUE(moves_camera(0.51F));
}

TEST(FigureSlider, TheShortestReachNeedsOnlyPlainFloats) {
  HudScene scene;
  scene.director.open("advise", {.view = {.slider = 0}});
  const Advice advice = advise({.reach_m = 100});
  EXPECT_TRUE(advice.of(Mode::off).ok);
  EXPECT_TRUE(scene.director.scene().describe(scene.data()).ends_with(verdict_for(advice)));
}

TEST(FigureSlider, AtZeroFloatsAreStillSaidToHaveAStep) {
  EXPECT_EQ(describe_float_step(slider_distance_m(0)),
            "At 1 m from zero, the float step is 0.119 µm.");
}

TEST(Figures, TheReferenceHasAllOfThem) {
  std::set<std::string_view> offered;
  for (const Page& page : reference_pages()) {
    for (const PageBlock& block : page.blocks) {
      if (block.kind != PageBlock::Kind::scenes) continue;
      for (const SceneListing& listing : scene_listings()) {
        const bool in_page = block.name == listing.name && listing.put_in_page != nullptr;
        if (in_page || (block.name.empty() && listing.page == page.title))
          offered.insert(listing.name);
      }
    }
  }
  for (const std::string_view name : figure_names()) EXPECT_TRUE(offered.contains(name)) << name;
}

TEST(Figures, OneThatTheReferenceOpensLeadsBackToItsPage) {
  const Window window({.visible = false});
  Hud hud(window);
  HudScene scene({.mode = Mode::doubles}, clear_aisle_at(-1e12), all_exhibits());
  const Director& director = scene.director;
  scene.press("explain");
  const ViewSettings view = director.view();
  const auto click = [&](std::string_view name) {
    scene.update(hud, {1280, 900});
    hud.feed(CursorEvent{find_control(hud, name).value().centre()});
    for (const bool down : {true, false}) {
      hud.feed(ButtonEvent{Button::left, down});
      for (int frame = 0; frame < 2; ++frame) scene.update(hud, {1280, 900});
    }
  };
  for (const SceneListing& listing : scene_listings()) {
    if (listing.page != reference_pages()[0].title) continue;
    SCOPED_TRACE(listing.name);
    click(listing.button);
    scene.run(5);
    EXPECT_TRUE(director.scene().is_figure());
    click("Back");
    EXPECT_TRUE(director.depth() == 1 && director.view() == view);
  }
}

}  // namespace
}  // namespace aisle::test
