#include <map>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "app/tour.hpp"
#include "exhibits/exhibits.hpp"
#include "hud/hud_scene.hpp"
#include "resize_window.hpp"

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

void expect_tidy(const Hud& hud, const Rect& clear) {
  const std::span<const Rect> panels = hud.panels();
  EXPECT_GE(panels.size(), 5U);
  for (std::size_t index = 0; index < panels.size(); ++index) {
    const Rect& panel = panels[index];
    EXPECT_TRUE(panel.low.x >= 0 && panel.low.y >= 0 && panel.high.x <= hud.screen().x &&
                panel.high.y <= hud.screen().y)
        << text_of(panel) << " leaves the screen";
    EXPECT_FALSE(panel.overlaps(clear)) << text_of(panel) << " covers the centre";
    for (const Rect& other : panels.first(index)) {
      EXPECT_FALSE(panel.overlaps(other)) << text_of(panel) << " overlaps " << text_of(other);
    }
  }
}

TEST(Layout, NothingOverlapsLeavesTheScreenOrCoversTheCentre) {
  const Window window({.visible = false});
  Hud hud(window);
  const std::vector<TourStop> stops = tour_stops();
  const HudScenes scenes = all_scenes(stops);

  constexpr std::array<glm::ivec2, 8> sizes{{{960, 540},
                                             {1024, 768},
                                             {1100, 619},
                                             {1280, 720},
                                             {1366, 768},
                                             {1920, 1080},
                                             {960, 1080},
                                             {1920, 540}}};
  for (const glm::ivec2 size : sizes) {
    resize_window(window, size);
    for (const float scale : {1.0F, 1.5F, 2.0F}) {
      for (const auto& [name, scene] : scenes) {
        for (const std::string_view dock : {"no dock", "overlay", "lab"}) {
          SCOPED_TRACE(fmt::format("{}, {}, {}x{} at scale {}", name, dock, size.x, size.y, scale));
          scene->view.hud_scale = scale;
          scene->view.overlay = dock == "overlay";
          scene->view.lab = dock == "lab";
          hud.update(scene->data(size));

          // The middle fifth each way. A dock takes up to half the screen, but not the aim point.
          const glm::vec2 half = dock == "no dock" ? hud.screen() / 10.0F : glm::vec2(16);
          expect_tidy(hud, Rect{hud.screen() / 2.0F, hud.screen() / 2.0F}.grown(half));
        }
      }
    }
  }
}

TEST(Layout, AResizeInTheMiddleOfAFrameKeepsTheScale) {
  const Window window({.size = {5, 1000}, .visible = false});
  Hud hud(window);
  hud.update(HudScene().data({1900, 600}));
  EXPECT_EQ(hud.screen().x, 1900);
}

}  // namespace
}  // namespace aisle::test
