#pragma once

#include <optional>

#include "app/director.hpp"
#include "hud/hud.hpp"
#include "meter/loupe.hpp"
#include "sim/landmarks.hpp"

namespace aisle::test {

inline ExhibitSource all_exhibits() {
  return {make_silent_exhibits};
}

/// All that the HUD is told, with no renderer behind it.
struct HudScene {
  explicit HudScene(const Settings& settings = {}, const Pose& pose = default_start(),
                    ExhibitSource exhibits = {})
      : director(settings, {}, pose, std::move(exhibits), saved) {}

  void run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) director.tick();
  }

  /// Does what the action's key would do, as far as that needs no window.
  void press(std::string_view action) {
    for (const Command& command : action_named(action).commands) {
      if (const auto* of_scene = std::get_if<SceneCommand>(&command)) director.apply(*of_scene);
    }
  }

  void slide_to(float share) { director.apply(change(&ViewSettings::slider, share)); }

  HudData data(glm::ivec2 size = {1280, 720}) {
    director.describe(app);
    eye = director.sim().eye();
    in_effect = director.preferences();
    loupe.emplace(eye, TickTime{}, director.view().needs.lens(), usual_scanner_ahead_m);
    return {director.sims(),
            director.view(),
            in_effect,
            app,
            eye,
            {size},
            list,
            measured,
            Quality::medium,
            {123'456, 789, 321, 0},
            123.4F,
            director.view().loupe ? &*loupe : nullptr};
  }

  /// Runs one frame of the HUD, and applies what it asks for as far as that needs no window.
  Commands update(Hud& hud, glm::ivec2 size, float display_scale = 1) {
    const Display display{size, display_scale, app.platform.touch};
    director.describe(app);
    plan = plan_view(display, director.view(), app, saved.hud_scale);
    Commands commands = hud.update(data(size), plan);
    for (const Command& command : commands) {
      if (const auto* of_scene = std::get_if<SceneCommand>(&command)) director.apply(*of_scene);
      if (const auto* edit = std::get_if<Change<Preferences>>(&command)) edit->apply_to(saved);
    }
    return commands;
  }

  Preferences saved;
  Director director;
  Measurements measured{{PixelError{0.001, 0.01}, PixelError{0.001, 0.01}, PixelError{0.01, 0.02},
                         PixelError{0.001, 0.01}}};
  AppStatus app;
  Preferences in_effect;
  ScreenPlan plan;
  Eye eye;
  std::optional<Loupe> loupe;
  DrawList list;
};

inline std::optional<Rect> find_control(const Hud& hud, std::string_view name) {
  for (const HudInventory::Control& control : hud.inventory().controls) {
    if (control.name == name) return control.bounds;
  }
  return std::nullopt;
}

}  // namespace aisle::test
