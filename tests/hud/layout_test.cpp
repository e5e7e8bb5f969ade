#include <functional>
#include <map>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "exhibits/exhibits.hpp"
#include "hud/hud_scene.hpp"
#include "hud/pages.hpp"
#include "meter/advisor.hpp"
#include "render/draw/scanner.hpp"
#include "scenes/registry.hpp"

namespace aisle::test {
namespace {

using HudScenes = std::map<std::string, std::unique_ptr<HudScene>>;

HudScenes all_scenes() {
  HudScenes all;
  const auto add = [&](const std::string& name, const Settings& settings,
                       const Pose& pose) -> HudScene& {
    all[name] = std::make_unique<HudScene>(settings, pose, all_exhibits());
    return *all[name];
  };
  add("launch", {}, default_start());
  add("rebasing off", {.mode = Mode::off}, default_start());
  add("a bug demo", {}, default_start()).director.apply(EnterScene{"bug", "chunks"});
  add("wipe", {.compare = Mode::world_root}, default_start());
  add("wipe at the left", {.compare = Mode::off}, default_start())
      .director.apply(change(&ViewSettings::divider, 0.02F));
  add("wipe at the right", {.compare = Mode::off}, default_start())
      .director.apply(change(&ViewSettings::divider, 0.98F));
  add("off at 1e20 m", {.mode = Mode::off}, clear_aisle_at(1e20)).measured.readings = {};
  add("the longest numbers", {.autopilot = true, .autopilot_mps = 10'000},
      {WorldPoint::from_doubles(-1.39e20, 1.39e20, -1.39e20), {359, -89}})
      .run(3);

  add("details", {}, clear_aisle_at(-1e20)).director.apply(toggle(&ViewSettings::details));

  Settings forgetful;
  for (const std::string_view system : system_names()) {
    forgetful.forgotten.set(system);
    HudScene& one =
        add(fmt::format("forgetting {}", system), {.forgotten = {system}}, default_start());
    one.run(10);
    one.director.apply(ForceShift{});
    one.run(1);
  }
  HudScene& everything = add("forgetting everything", forgetful, default_start());
  everything.run(30);
  everything.director.apply(ForceShift{});
  everything.run(1);

  for (std::size_t stop = 0; stop < tour_stops().size(); ++stop) {
    const std::string name = fmt::format("tour: {}", tour_stops()[stop].title);
    HudScene& one = add(name, {}, default_start());
    one.press("tour");
    for (std::size_t skipped = 0; skipped < stop; ++skipped) one.press("tour-next");
    if (one.director.scene().is_figure()) all.erase(name);  // The figures have a test of their own.
  }
  return all;
}

std::string text_of(const Rect& rect) {
  return fmt::format("({}, {}) to ({}, {})", rect.low.x, rect.low.y, rect.high.x, rect.high.y);
}

struct Screen {
  glm::ivec2 size;
  bool touch = false;
};

constexpr Screen screens[] = {
    {{960, 540}},       {{1024, 768}},      {{1100, 619}},       {{1280, 720}},
    {{1366, 768}},      {{1920, 1080}},     {{960, 1080}},       {{1920, 540}},
    {{640, 360}},       {{680, 380}},       {{390, 844}},        {{390, 844}, true},
    {{360, 640}, true}, {{844, 390}, true}, {{820, 1180}, true}, {{1024, 700}, true}};

std::string_view no_font(std::string_view /*face*/) {
  return {};
}

/// Calls `check` after each layout of each scene, with no dock and with each.
void for_each_layout(FontFiles fonts, std::span<const Screen> some_screens, float hud_scale,
                     const std::function<void(const Hud&, const HudScene&)>& check) {
  static const HudScenes scenes = all_scenes();
  const Window window({.visible = false});
  Hud hud(window, fonts);
  for (const auto [size, touch] : some_screens) {
    for (const auto& [name, scene] : scenes) {
      for (const Dock dock : {Dock::none, Dock::reference, Dock::lab}) {
        if (scene->director.touring() && dock != Dock::none) continue;  // No key opens one there.
        SCOPED_TRACE(fmt::format("{}, dock {}, {}x{}{} at scale {}", name, static_cast<int>(dock),
                                 size.x, size.y, touch ? " by touch" : "", hud_scale));
        scene->saved.hud_scale = hud_scale;
        scene->director.apply(change(&ViewSettings::dock, dock));
        scene->app.platform.touch = touch;
        scene->update(hud, size);
        check(hud, *scene);
      }
    }
  }
}

std::vector<Rect> panels_of(const Hud& hud) {
  std::vector<Rect> panels;
  for (const HudInventory::Panel& panel : hud.inventory().panels) panels.push_back(panel.bounds);
  return panels;
}

void expect_uncovered(const Hud& hud, const Rect& clear, std::string_view what) {
  for (const Rect& panel : panels_of(hud)) {
    EXPECT_FALSE(panel.overlaps(clear)) << text_of(panel) << " covers " << what;
  }
}

void expect_apart(const Hud& hud, const HudScene& scene) {
  const ScreenPlan& plan = scene.plan;
  const std::vector<Rect> panels = panels_of(hud);
  EXPECT_GE(panels.size(), plan.compact() ? 2U : 4U);
  for (std::size_t index = 0; index < panels.size(); ++index) {
    const Rect& panel = panels[index];
    EXPECT_TRUE(panel.low.x >= 0 && panel.low.y >= 0 && panel.high.x <= plan.size.x &&
                panel.high.y <= plan.size.y)
        << text_of(panel) << " leaves the screen";
    for (const Rect& other : std::span(panels).first(index)) {
      EXPECT_FALSE(panel.overlaps(other)) << text_of(panel) << " overlaps " << text_of(other);
    }
  }
}

void expect_tidy(const Hud& hud, const HudScene& scene) {
  expect_apart(hud, scene);
  // A dock takes up to half of a large screen, but not the aim point. On a small screen the aim
  // point may be given to what the user has asked for: a dock, the details, or a larger HUD.
  const ScreenPlan& plan = scene.plan;
  const bool asked_for = plan.dock || scene.director.view().details || scene.saved.hud_scale > 1;
  if (plan.compact() && asked_for) return;
  const glm::vec2 half =
      plan.dock || plan.compact() ? glm::vec2(14 * plan.scale) : plan.size / 10.0F;
  expect_uncovered(hud, Rect{plan.size / 2.0F, plan.size / 2.0F}.grown(half), "the centre");
}

/// The ink of each letter in view. A letter that is cut at the side is a failure.
std::vector<Rect> letters_drawn() {
  std::vector<Rect> letters;
  const ImDrawData& drawn = *ImGui::GetDrawData();
  for (int list_index = 0; list_index < drawn.CmdListsCount; ++list_index) {
    const ImDrawList& list = *drawn.CmdLists[list_index];
    for (const ImDrawCmd& command : list.CmdBuffer) {
      const ImVec4 box = command.ClipRect;
      const Rect clip{{box.x, box.y}, {box.z, box.w}};
      for (unsigned index = 0; index < command.ElemCount; index += 3) {
        // A letter's first triangle has three corners of a rectangle of the atlas.
        const auto corner = [&](unsigned which) {
          return list.VtxBuffer[list.IdxBuffer[command.IdxOffset + index + which]];
        };
        const ImDrawVert first = corner(0);
        const ImDrawVert last = corner(2);
        if (first.uv.x >= last.uv.x || first.uv.y >= last.uv.y || corner(1).uv.y != first.uv.y)
          continue;
        const Rect letter{{first.pos.x, first.pos.y}, {last.pos.x, last.pos.y}};
        if (letter.centre().y <= clip.low.y || letter.centre().y >= clip.high.y) continue;
        EXPECT_TRUE(clip.contains(letter.centre())) << "a letter is cut at " << text_of(letter);
        letters.push_back(letter);
      }
    }
  }
  return letters;
}

void expect_legible(const Hud& hud, const HudScene& /*scene*/) {
  // One pixel is allowed, since a window's size is rounded down.
  for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
    if (!window->Active || window->Name == std::string("divider")) continue;
    EXPECT_LE(window->DC.CursorMaxPos.x, window->InnerRect.Max.x + 1)
        << window->Name << " is too narrow for what it holds";
    if ((window->Flags & ImGuiWindowFlags_NoScrollbar) == 0) continue;
    EXPECT_LE(window->DC.CursorMaxPos.y, window->InnerRect.Max.y + 1)
        << window->Name << " is too short, and cannot be scrolled";
  }

  std::vector<Rect> panels = panels_of(hud);
  panels.insert(panels.end(), hud.inventory().labels.begin(), hud.inventory().labels.end());
  std::vector<Rect> letters = letters_drawn();
  EXPECT_GT(letters.size(), 30U);
  std::sort(letters.begin(), letters.end(), [](Rect a, Rect b) { return a.low.x < b.low.x; });
  for (auto letter = letters.begin(); letter != letters.end(); ++letter) {
    const auto holds = [&](const Rect& panel) { return panel.contains(letter->centre()); };
    ASSERT_TRUE(std::any_of(panels.begin(), panels.end(), holds))
        << "a letter at " << text_of(*letter) << " is outside every panel";
    // Neighbours may touch, but never share their middles.
    for (auto next = letter + 1; next != letters.end() && next->low.x < letter->high.x; ++next) {
      ASSERT_FALSE(letter->contains(next->centre()) && next->contains(letter->centre()))
          << "letters overprint at " << text_of(*letter);
    }
  }
}

void expect_scanners_uncovered(const Hud& hud, const HudScene& scene) {
  const Lens lens{scene.plan.size, scene.in_effect.fov_deg};
  const std::vector bands = scene.director.sim().settings().compare
                                ? std::vector<Band>{{0, 0.5F}, {0.5F, 1}}
                                : std::vector<Band>{{0, 1}};
  for (const Band band : bands) {
    const Scanner scanner = held_scanner(scene.eye, {}, lens, band);
    const glm::vec2 at =
        *lens.project(scene.eye.look, fo::convert<glm::dvec3>(scanner.position - scene.eye.world));
    expect_uncovered(hud, Rect{at, at}.grown(glm::vec2(scene.plan.size.y / 12)), "the scanner");
  }
}

TEST(Layout, NothingOverlapsLeavesTheScreenOrCoversTheCentre) {
  for (const float hud_scale : {1.0F, 2.0F}) {
    for_each_layout(embedded_font, screens, hud_scale, expect_tidy);
  }
}

TEST(Layout, TextStaysWholeWithTheFontsAndWithout) {
  constexpr Screen some[] = {{{960, 540}}, {{1920, 1080}}, {{360, 640}, true}, {{844, 390}, true}};
  for (const FontFiles fonts : {embedded_font, no_font}) {
    for_each_layout(fonts, some, 1, expect_legible);
  }
  for_each_layout(no_font, some, 1, expect_tidy);
}

TEST(Layout, TheTourLeavesTheMiddleAndEachScannerUncovered) {
  constexpr Screen some[] = {{{960, 540}}, {{390, 844}, true}, {{844, 390}, true}};
  for_each_layout(embedded_font, some, 1, [](const Hud& hud, const HudScene& scene) {
    if (!scene.app.caption || scene.plan.dock) return;
    expect_uncovered(hud, {scene.plan.size * 0.4F, scene.plan.size * 0.6F}, "the middle fifth");
    expect_scanners_uncovered(hud, scene);
  });
}

TEST(Layout, TheStickLeavesBothOfTheWipesScannersUncovered) {
  const Window window({.visible = false});
  Hud hud(window);
  HudScene scene({.compare = Mode::off});
  scene.app.platform.touch = true;
  for (const glm::ivec2 size : {glm::ivec2(390, 844), glm::ivec2(844, 390)}) {
    scene.update(hud, size);
    expect_scanners_uncovered(hud, scene);
  }
}

TEST(Layout, AVisitHasItsLoupeItsSliderAndItsWayBackOnEveryScreen) {
  const Window window({.visible = false});
  Hud hud(window);
  HudScene scene;
  scene.director.apply(EnterScene{"edge"});
  for (const auto [size, touch] : screens) {
    SCOPED_TRACE(fmt::format("{}x{}", size.x, size.y));
    scene.app.platform.touch = touch;
    scene.update(hud, size);
    expect_apart(hud, scene);
    expect_legible(hud, scene);
    EXPECT_EQ(hud.inventory().loupe_panes.size(), 2U);
    EXPECT_TRUE(find_control(hud, "Distance") && find_control(hud, "Back"));
  }
}

TEST(Layout, EveryPageIsLegibleOnALargeScreenAndASmallOne) {
  const Window window({.visible = false});
  Hud hud(window);
  HudScene scene({}, clear_aisle_at(1e20), all_exhibits());
  const Advice advice = advise(game_presets[2].needs);
  scene.measured.advice = &advice;
  for (const auto [size, touch] : {Screen{{960, 540}}, Screen{{360, 640}, true}}) {
    scene.app.platform.touch = touch;
    for (std::size_t page = 0; page < page_names().size(); ++page) {
      SCOPED_TRACE(fmt::format("{} at {}", page_names()[page], size.x));
      scene.director.apply(
          Change<ViewSettings>{[&](ViewSettings& view) { open_page(page, view = {}); }});
      scene.update(hud, size);
      expect_legible(hud, scene);
    }
  }
}

TEST(Layout, EveryFigureIsLegibleInAnArticleAndInTheTour) {
  const Window window({.visible = false});
  Hud hud(window);
  const auto check = [&](HudScene& scene, std::span<const Screen> sizes) {
    scene.run(1);
    for (const auto [size, touch] : sizes) {
      scene.app.platform.touch = touch;
      for (const float share : {0.0F, 0.1F, 0.6F, 1.0F}) {
        SCOPED_TRACE(fmt::format("{}x{}, slider at {}", size.x, size.y, share));
        scene.slide_to(share);
        scene.update(hud, size);
        expect_legible(hud, scene);
        EXPECT_GE(scene.plan.scale, 1);
        for (const ImGuiWindow* shown : ImGui::GetCurrentContext()->Windows) {
          EXPECT_FALSE(shown->Active && shown->ScrollbarY) << shown->Name << " must be scrolled";
        }
      }
    }
  };
  constexpr std::array phones{Screen{{844, 390}, true}, Screen{{360, 640}, true}};
  for (const std::string_view figure : figure_names()) {
    SCOPED_TRACE(figure);
    HudScene scene({}, default_start(), all_exhibits());
    scene.director.open(figure, {.at = clear_aisle_at(1e20).position}, true);
    // The last two are the article's figures on a phone, upright and sideways.
    check(scene, std::array{Screen{{680, 420}}, Screen{{1280, 720}}, Screen{{328, 340}, true},
                            Screen{{708, 299}, true}});
    HudScene from_page({}, default_start(), all_exhibits());
    from_page.director.apply(EnterScene{std::string(figure)});
    check(from_page, phones);
  }
  HudScene touring({}, default_start(), all_exhibits());
  touring.press("tour");
  for (const TourStop& stop : tour_stops()) {
    SCOPED_TRACE(stop.title);
    if (touring.director.scene().is_figure()) check(touring, phones);
    touring.press("tour-next");
  }
}

TEST(Layout, TheDividerHalvesWhatADockLeavesUncovered) {
  for (const Dock dock : {Dock::reference, Dock::lab}) {
    for (const glm::ivec2 size : {glm::ivec2(960, 540), glm::ivec2(844, 390)}) {
      const ScreenPlan plan = plan_screen({size}, dock);
      const float x = plan.divider_on_screen(0.5F) * plan.size.x;
      EXPECT_NEAR(x - plan.dock->high.x, plan.size.x - x, 0.01);
    }
  }
  EXPECT_EQ(plan_screen({{960, 540}}).divider_on_screen(0.3F), 0.3F);
}

TEST(Layout, ItFollowsTheDisplaysScale) {
  for (const glm::ivec2 size :
       {glm::ivec2(1280, 720), glm::ivec2(390, 844), glm::ivec2(844, 390)}) {
    const ScreenPlan plain = plan_screen({size});
    const ScreenPlan doubled = plan_screen({size * 2, 2});
    EXPECT_EQ(plain.scale, 1);
    EXPECT_EQ(doubled.scale, 2);
    EXPECT_EQ(doubled.form, plain.form);
  }
}

TEST(Layout, WithoutPanelsASmallClipKeepsTheCaptionAndTheWipe) {
  const Window window({.visible = false});
  Hud hud(window);
  HudScene scene({.compare = Mode::off});
  scene.director.apply(change(&ViewSettings::panels, false));
  scene.update(hud, {640, 360});
  EXPECT_EQ(panels_of(hud).size(), 3U) << "the wipe's distance and its two labels";
  EXPECT_TRUE(find_control(hud, "Distance") && find_control(hud, "Loupe"));
  scene.press("tour");
  scene.update(hud, {640, 360});
  EXPECT_EQ(panels_of(hud).size(), 1U) << "the caption";
  EXPECT_TRUE(hud.inventory().controls.empty());
}

}  // namespace
}  // namespace aisle::test
