#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hud/commands.hpp"
#include "hud/data.hpp"
#include "sim/simulation.hpp"

namespace aisle {

/// One stop of the tour. It sets everything that it needs, so stops can be taken in any order.
struct TourStop {
  std::string title;
  std::string caption;
  int ticks = 0;
  Pose pose;
  Mode mode = Mode::floating;
  std::optional<Mode> compare;
  float speed_mps = 0;
  std::optional<std::string> forgotten;
  std::optional<std::string> needed;  ///< A system without which the stop has nothing to show.
  std::optional<std::size_t> page;
  std::optional<Figure> figure;
  bool faces_conveyor = false;
  bool markers = true;
  float fov_deg = Preferences{}.fov_deg;
  std::optional<Look> after_throw;  ///< If it throws a crate, where it then turns to watch.
  float climb_to_m = 0;
};

/// Reads assets/tour.txt, which describes its own format, and keeps the stops that this build has.
std::vector<TourStop> tour_stops();

/// Flies the stops for the user. It acts only through the commands that it returns.
///
/// A pause keeps it from going to the next stop, but this one plays on, so its caption stays true.
/// It also waits while the user has changed something that the caption relies on, and says so.
class Tour {
 public:
  SceneCommands act(TourAction action, const Simulation& sim, const ViewSettings& view);

  /// Call it after each tick.
  SceneCommands advance(const Simulation& sim, const ViewSettings& view);

  /// Call it once the commands of either have been applied.
  void note_stage(const Simulation& sim, const ViewSettings& view);

  /// The keys that it holds down in the next tick.
  Controls controls() const { return {.up = climbing_ ? 1.0F : 0.0F}; }

  Caption caption(const Simulation& sim, const ViewSettings& view) const;
  bool over() const { return over_; }

  /// For a user who has seen it through, the last stop's page stays open as the next thing to try.
  std::optional<std::size_t> parting_page() const { return parting_page_; }

 private:
  /// What a caption relies on, of all that the user can change.
  struct Stage {
    Mode mode;
    std::optional<Mode> compare;
    bool autopilot;
    NameSet forgotten;
    NameSet mistakes;
    WorldPoint placed_at;
    bool inspecting;
    std::optional<std::size_t> page;

    friend bool operator==(const Stage&, const Stage&) = default;
  };

  Stage stage_of(const Simulation& sim, const ViewSettings& view) const;
  bool disturbed(const Simulation& sim, const ViewSettings& view) const {
    return staged_ && *staged_ != stage_of(sim, view);
  }
  SceneCommands enter(std::size_t stop, const Simulation& sim);
  SceneCommands play(const Simulation& sim) const;

  std::vector<TourStop> stops_ = tour_stops();
  std::size_t stop_ = 0;
  int ticks_ = 0;
  bool paused_ = false;
  bool taken_over_ = false;  ///< Whether the reader has moved this stop's figure.
  bool climbing_ = false;
  bool over_ = false;
  std::optional<Stage> staged_;  ///< As this stop set it.
  std::optional<std::size_t> parting_page_;
};

}  // namespace aisle
