#pragma once

// A scene is somewhere that the user can be: their own flight, a figure, a bug demo, a game's edge.
// The Director keeps a stack of them. Only the top one ticks, and it can only read the one under
// it, so nothing has to be undone on the way back.

#include <memory>
#include <optional>
#include <string>

#include "exhibits/exhibits.hpp"
#include "hud/scene_view.hpp"
#include "sim/simulation_pair.hpp"

namespace aisle {

class Scene : public SceneView {
 public:
  explicit Scene(const ViewSettings& view) : view_(view) {}

  /// A Flight has its own. A scene that is only a drawing gives those of the scene under it.
  virtual const SimulationPair& sims() const = 0;
  const Simulation& sim() const { return sims().flown(); }

  const ViewSettings& view() const { return view_; }
  ViewSettings& view() { return view_; }

  virtual void tick(const Controls& /*user*/) {}
  virtual void apply(const SimCommand& /*command*/) {}

  /// This is called after every tick and every command. It is where a scene reacts to its slider,
  /// or to anything else in its view. It may ask for another scene to go on top.
  virtual std::optional<EnterScene> follow_view() { return std::nullopt; }

  /// Where its slider stands, and where an arrow key would put it.
  virtual float slider() const { return view_.slider.value_or(0); }
  virtual float next_slider(bool forward) const { return slider() + (forward ? 0.02F : -0.02F); }

 private:
  ViewSettings view_;
};

/// What a scene is asked to start from. It overrides whatever it depends on. From the command line
/// these are the flags, and otherwise they are the defaults, with the user's seed and game.
struct Staging {
  std::string subject;
  Settings settings;
  ViewSettings view;
  std::optional<WorldPoint> at;
  std::optional<Look> look;

  Pose pose_or(const Pose& own) const {
    return {at.value_or(own.position), look.value_or(at ? Look{} : own.look)};
  }
};

struct SceneStart : Staging {
  const Scene& below;  ///< It outlives the new scene.
  const ExhibitSource& exhibits;
};

using SceneMaker = std::unique_ptr<Scene> (*)(const SceneStart& start);

template <class Concrete>
std::unique_ptr<Scene> make_scene(const SceneStart& start) {
  return std::make_unique<Concrete>(start);
}

/// A scene's file ends with one of these, and registry.cpp lists it.
struct SceneSpec {
  SceneListing listing;
  SceneMaker make;
};

/// A figure that needs no warehouse. The flight under it stands still.
class Drawing : public Scene {
 public:
  explicit Drawing(const SceneStart& start) : Scene(start.view), sims_(start.below.sims()) {}

  const SimulationPair& sims() const override { return sims_; }
  Screen screen() const override { return Screen::figure; }

 private:
  const SimulationPair& sims_;
};

}  // namespace aisle
