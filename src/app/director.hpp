#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/first_steps.hpp"
#include "hud/actions.hpp"
#include "scenes/flight.hpp"
#include "scenes/tour.hpp"

namespace aisle {

/// Holds the stack of scenes, and gives ticks and commands to the one on top. The bottom one is the
/// user's flight. It needs no window, and does the same however its ticks are spread over frames.
class Director {
 public:
  /// It can only read the saved preferences, so no scene can leak into them.
  Director(const Settings& settings, const ViewSettings& view, const Pose& start,
           ExhibitSource exhibits, const Preferences& saved, const PreferenceOverrides& flags = {});

  /// Enters a scene as the flags ask for it. One that is `alone` has no way back.
  void open(std::string_view scene, const Staging& staging, bool alone = false);

  void apply(const SceneCommand& command);
  void apply(const SceneCommands& commands);
  void tick(const Controls& controls = {});

  /// Tells the simulations how far this quality draws, and whether the user wants sound.
  void prepare_frame(Quality quality);

  /// Opens the loupe when a coarse picture begins to hide the error, and closes it afterwards. In
  /// between, the user may do as they like with it.
  void keep_error_visible(const Lens& lens, float render_scale);

  const Scene& scene() const { return *stack_.back().scene; }
  const SimulationPair& sims() const { return scene().sims(); }
  const Simulation& sim() const { return scene().sim(); }
  const ViewSettings& view() const { return scene().view(); }
  const Scene& flight() const { return *flight_; }
  std::size_t depth() const { return stack_.size(); }
  bool touring() const { return stack_.back().tour.has_value(); }
  KeyContext key_context() const;

  /// How long the view has swayed, `alpha` of the way through the latest tick.
  TickTime sway_time(float alpha) const { return {sway_ticks_, swaying_ ? alpha : 1}; }

  /// The saved ones, overridden by the flags, and those by the scene.
  Preferences preferences() const;

  /// Adds the scene, the tour's caption and the next step of the first minute.
  void describe(AppStatus& status) const;

  /// The shifts of every scene since the last call, oldest first.
  std::vector<ShiftRecord> take_new_shifts();

 private:
  struct Level {
    std::unique_ptr<Scene> scene;
    std::optional<Tour> tour;  ///< The tour is one level, whose scene is replaced at each stop.
    std::uint64_t shifts_taken = 0;
    bool error_hidden = false;
    bool loupe_opened_itself = false;
  };

  void apply_one(const Change<ViewSettings>& change);
  void apply_one(EndOverride which);
  void apply_one(const Restart& restart);
  void apply_one(const UpdatePlayers& update) { flight_->meet(update.players); }
  void apply_one(const EnterScene& enter);
  void apply_one(const GoBack& back);
  void apply_one(const StepSlider& step);
  void apply_one(TourAction action);
  void apply_one(const auto& for_the_simulation) { top().apply(for_the_simulation); }

  Scene& top() { return *stack_.back().scene; }
  Staging usual_staging() const;
  void push(SceneMaker make, Staging staging, const std::optional<Tour>& tour = {});
  void pop();
  void go_to_stop(std::size_t stop, bool paused);
  void settle();

  const Preferences& saved_;
  PreferenceOverrides flags_;
  ExhibitSource exhibits_;
  float view_distance_m_;
  std::vector<Level> stack_;
  Flight* flight_ = nullptr;
  std::size_t min_depth_ = 1;
  FirstSteps first_steps_;
  std::uint64_t sway_ticks_ = 0;
  bool swaying_ = false;
};

}  // namespace aisle
