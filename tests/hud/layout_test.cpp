#include <functional>
#include <map>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <imgui.h>

#include "app/tour.hpp"
#include "exhibits/exhibits.hpp"
#include "hud/hud_scene.hpp"
#include "render/draw/scanner.hpp"

namespace aisle::test {
namespace {

using HudScenes = std::map<std::string, std::unique_ptr<HudScene>>;

HudScenes all_scenes(const std::vector<TourStop>& stops) {
  HudScenes all;
  const auto add = [&](const std::string& name, const Settings& settings,
                       const Pose& pose) -> HudScene& {
    all[name] = std::make_unique<HudScene>(settings, pose, make_silent_exhibits());
    return *all[name];
  };
  add("launch", {}, default_start());
  add("wipe", {.compare = Mode::world_root}, default_start());
  add("wipe at the left", {.compare = Mode::off}, default_start()).view.divider = 0.02F;
  add("wipe at the right", {.compare = Mode::off}, default_start()).view.divider = 0.98F;
  add("off at 1e20 m", {.mode = Mode::off}, clear_aisle_at(1e20)).readings = {};
  add("the longest numbers", {.autopilot = true, .autopilot_mps = 10'000},
      {WorldPoint::from_doubles(-1.39e20, 1.39e20, -1.39e20), {359, -89}})
      .run(3);

  Settings forgetful;
  for (const std::string_view system : system_names()) {
    forgetful.forgotten.set(system);
    HudScene& one =
        add(fmt::format("forgetting {}", system), {.forgotten = {system}}, default_start());
    one.run(10);
    one.sim.apply(ForceShift{});
    one.run(1);
  }
  HudScene& everything = add("forgetting everything", forgetful, default_start());
  everything.run(30);
  everything.sim.apply(ForceShift{});
  everything.run(1);

  for (const TourStop& stop : stops) {
    add("tour: " + stop.title, {.mode = stop.mode, .compare = stop.compare}, stop.pose)
        .app.caption = {stop.title, stop.caption, 1, static_cast<int>(stops.size())};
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

constexpr Screen screens[] = {{{960, 540}},       {{1024, 768}},       {{1100, 619}},
                              {{1280, 720}},      {{1366, 768}},       {{1920, 1080}},
                              {{960, 1080}},      {{1920, 540}},       {{640, 360}},
                              {{390, 844}},       {{390, 844}, true},  {{360, 640}, true},
                              {{844, 390}, true}, {{820, 1180}, true}, {{1024, 700}, true}};

std::string_view no_font(std::string_view /*face*/) {
  return {};
}

/// Calls `check` after each layout of each scene, with no dock and with each.
void for_each_layout(FontFiles fonts, std::span<const Screen> some_screens, float hud_scale,
                     const std::function<void(const Hud&, const HudScene&)>& check) {
  static const std::vector<TourStop> stops = tour_stops();
  static const HudScenes scenes = all_scenes(stops);
  const Window window({.visible = false});
  Hud hud(window, fonts);
  for (const auto [size, touch] : some_screens) {
    for (const auto& [name, scene] : scenes) {
      for (const std::string_view dock : {"no dock", "overlay", "lab"}) {
        SCOPED_TRACE(fmt::format("{}, {}, {}x{}{} at scale {}", name, dock, size.x, size.y,
                                 touch ? " by touch" : "", hud_scale));
        scene->view.hud_scale = hud_scale;
        scene->view.auto_quality = true;  // It takes a row more.
        scene->view.overlay = dock == "overlay";
        scene->view.lab = dock == "lab";
        scene->app.platform.touch = touch;
        scene->app.keys = touch ? button_names() : KeyNames();
        hud.update(scene->data(size));
        check(hud, *scene);
      }
    }
  }
}

void expect_uncovered(const Hud& hud, const Rect& clear, std::string_view what) {
  for (const Rect& panel : hud.panels()) {
    EXPECT_FALSE(panel.overlaps(clear)) << text_of(panel) << " covers " << what;
  }
}

void expect_tidy(const Hud& hud, const HudScene& /*scene*/) {
  const ScreenPlan& plan = hud.plan();
  const std::span<const Rect> panels = hud.panels();
  EXPECT_GE(panels.size(), plan.compact() ? 2U : 4U);
  for (std::size_t index = 0; index < panels.size(); ++index) {
    const Rect& panel = panels[index];
    EXPECT_TRUE(panel.low.x >= 0 && panel.low.y >= 0 && panel.high.x <= plan.size.x &&
                panel.high.y <= plan.size.y)
        << text_of(panel) << " leaves the screen";
    for (const Rect& other : panels.first(index)) {
      EXPECT_FALSE(panel.overlaps(other)) << text_of(panel) << " overlaps " << text_of(other);
    }
  }
  // A dock takes up to half of a large screen, but not the aim point. It may take a small one's.
  if (plan.dock && plan.compact()) return;
  const glm::vec2 half = plan.dock || plan.compact() ? glm::vec2(14) : plan.size / 10.0F;
  expect_uncovered(hud, Rect{plan.size / 2.0F, plan.size / 2.0F}.grown(half), "the centre");
}

/// The ink of each letter that the panels drew, in the HUD's units.
std::vector<Rect> letters_drawn(float scale) {
  const ImDrawList& list = *ImGui::GetBackgroundDrawList();
  std::vector<Rect> letters;
  for (int index = 0; index + 3 < list.VtxBuffer.Size; ++index) {
    // A letter is four vertices, round a rectangle of the screen and of the atlas.
    const ImDrawVert* const quad = &list.VtxBuffer[index];
    if (quad[0].uv.x >= quad[2].uv.x || quad[0].uv.y >= quad[2].uv.y ||
        quad[0].uv.y != quad[1].uv.y || quad[1].uv.x != quad[2].uv.x) {
      continue;
    }
    letters.push_back({glm::vec2(quad[0].pos.x, quad[0].pos.y) / scale,
                       glm::vec2(quad[2].pos.x, quad[2].pos.y) / scale});
  }
  return letters;
}

void expect_legible(const Hud& hud, const HudScene& /*scene*/) {
  std::vector<Rect> letters = letters_drawn(hud.plan().scale);
  EXPECT_GT(letters.size(), 30U);
  std::sort(letters.begin(), letters.end(), [](Rect a, Rect b) { return a.low.x < b.low.x; });
  for (auto letter = letters.begin(); letter != letters.end(); ++letter) {
    const auto holds = [&](const Rect& panel) { return panel.contains(letter->centre()); };
    ASSERT_TRUE(std::any_of(hud.panels().begin(), hud.panels().end(), holds))
        << "a letter at " << text_of(*letter) << " is outside every panel";
    // Neighbours may touch, but never share their middles.
    for (auto next = letter + 1; next != letters.end() && next->low.x < letter->high.x; ++next) {
      ASSERT_FALSE(letter->contains(next->centre()) && next->contains(letter->centre()))
          << "letters overprint at " << text_of(*letter);
    }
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
    if (!scene.app.caption || hud.plan().dock) return;
    const glm::vec2 size = hud.plan().size;
    expect_uncovered(hud, {size * 0.4F, size * 0.6F}, "the middle fifth");
    const Lens lens{size, scene.view.fov_deg};
    const std::vector bands = scene.sim.settings().compare ? std::vector<Band>{{0, 0.5F}, {0.5F, 1}}
                                                           : std::vector<Band>{{0, 1}};
    for (const Band band : bands) {
      const Scanner scanner = held_scanner(scene.eye, {}, lens, band);
      const glm::vec2 at = *lens.project(
          scene.eye.look, fo::convert<glm::dvec3>(scanner.position - scene.eye.world));
      expect_uncovered(hud, Rect{at, at}.grown(glm::vec2(size.y / 12)), "the scanner");
    }
  });
}

TEST(Layout, TheDividerHalvesWhatADockLeavesUncovered) {
  for (const ViewSettings& view : {ViewSettings{.overlay = true}, ViewSettings{.lab = true}}) {
    for (const glm::ivec2 size : {glm::ivec2(960, 540), glm::ivec2(844, 390)}) {
      const ScreenPlan plan = plan_screen({size}, view);
      const float x = plan.divider_on_screen(view.divider) * plan.size.x;
      EXPECT_NEAR(x - plan.dock->high.x, plan.size.x - x, 0.01);
    }
  }
  EXPECT_EQ(plan_screen({{960, 540}}, {}).divider_on_screen(0.3F), 0.3F);
}

TEST(Layout, ItFollowsTheDisplaysScale) {
  for (const glm::ivec2 size :
       {glm::ivec2(1280, 720), glm::ivec2(390, 844), glm::ivec2(844, 390)}) {
    const ScreenPlan plain = plan_screen({size}, {});
    const ScreenPlan doubled = plan_screen({size * 2, 2}, {});
    EXPECT_EQ(plain.scale, 1);
    EXPECT_EQ(doubled.scale, 2);
    EXPECT_EQ(doubled.form, plain.form);
  }
}

TEST(Layout, WithoutPanelsASmallClipKeepsTheCaptionAndTheWipe) {
  const Window window({.visible = false});
  Hud hud(window);
  HudScene scene({.compare = Mode::off});
  scene.view.panels = false;
  hud.update(scene.data({640, 360}));
  EXPECT_EQ(hud.panels().size(), 1U) << "the wipe's tags";
  scene.app.caption = {"Title", "Text"};
  hud.update(scene.data({640, 360}));
  EXPECT_EQ(hud.panels().size(), 2U);
  ASSERT_EQ(hud.hotspots().size(), 1U);
  EXPECT_EQ(hud.hotspots()[0].name, "divider");
}

}  // namespace
}  // namespace aisle::test
