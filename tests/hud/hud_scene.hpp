#pragma once

#include "frame/sim_status.hpp"
#include "hud/hud.hpp"
#include "sim/landmarks.hpp"

namespace aisle::test {

/// All that the HUD is told, with no renderer behind it.
struct HudScene {
  explicit HudScene(const Settings& settings = {}, const Pose& pose = default_start(),
                    Exhibits exhibits = {})
      : sim(settings, pose, std::move(exhibits)) {}

  void run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      sim.tick();
    }
  }

  HudData data(glm::ivec2 size = {1280, 720}) {
    eye = sim.eye();
    return {status_of(sim),         view,     eye,    {size}, list,
            {123'456, 789, 321, 0}, readings, 123.4F, {},     app};
  }

  Simulation sim;
  ViewSettings view;
  Readings readings{PixelError{0.001, 0.01}, PixelError{0.001, 0.01}, PixelError{0.01, 0.02},
                    PixelError{0.001, 0.01}};
  AppStatus app;
  Eye eye;
  DrawList list;
};

}  // namespace aisle::test
