// A visit to the edge of the game in ViewSettings::needs, comparing what the verdict is about.

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "hud/actions.hpp"
#include "hud/advice_text.hpp"
#include "hud/format.hpp"
#include "hud/widgets/theme.hpp"
#include "meter/advisor.hpp"
#include "scenes/flight.hpp"
#include "sim/landmarks.hpp"

namespace aisle {
namespace {

class EdgeVisit final : public Flight {
 public:
  /// A view that is already visiting comes from a link that was copied here. It brings its own pose
  /// and settings, and has only its origin placed.
  explicit EdgeVisit(const SceneStart& start)
      : Flight(start.settings, start.view, start.pose_or(default_start()), start.exhibits),
        advice_(advise(start.view.needs)),
        comparison_(comparison_for(advice_)) {
    if (view().visiting) {
      // --fov cannot be as narrow as a scope, so the link holds the nearest that it can.
      const float game_deg = view().needs.fov_deg;
      if (view().fov_deg == std::clamp(game_deg, fov_limits_deg.low, fov_limits_deg.high)) {
        view().fov_deg = game_deg;
      }
      go_to(sim().pose());
    } else {
      view().visiting = view().loupe = true;
      view().dock = Dock::none;
      go_to_edge();
    }
  }

  void apply(const SimCommand& command) override {
    const auto* const teleport = std::get_if<Teleport>(&command);
    teleport != nullptr ? go_to(teleport->pose) : Flight::apply(command);
  }

  std::optional<EnterScene> follow_view() override {
    if (view().needs != advice_.needs) {
      advice_ = advise(view().needs);
      comparison_ = comparison_for(advice_);
      go_to_edge();
    }
    return Flight::follow_view();
  }

  std::optional<Message> message() const override {
    const ModeAdvice& row = advice_.of(sim().settings().compare.value_or(sim().settings().mode));
    const std::string_view title = spec_of(row.mode).title;
    const std::string there =
        row.error_px ? fmt::format("{}: up to {} at the worst heading", title, format_error(row))
                     : fmt::format("{} cannot draw it there, so this is nearer", title);
    return Message{fmt::format("This game reaches {}. {}. {}", format_length(advice_.needs.reach_m),
                               there, verdict_for(advice_)),
                   palette::cool, &action_named("back")};
  }

 private:
  /// It stops short of the reach rather than past it, where floats may be twice as coarse. A view
  /// along an axis would round less than most do.
  Pose edge_pose() const {
    const double distance_m = std::floor(comparison_.distance_m / chunk_size) * chunk_size;
    return {clear_aisle_at(distance_m).position, {8, -4}};
  }

  void go_to_edge() {
    const GameNeeds& needs = advice_.needs;
    Flight::apply(Change<Settings>{[&](Settings& settings) {
      settings.compare = comparison_.rival;
      settings.policy = advice_.shown_policy().shape;
      settings.threshold_m = advice_.shown_policy().threshold_m;
      settings.base_speed_mps =
          std::clamp(needs.slowest_mps, base_speed_limits_mps.low, base_speed_limits_mps.high);
    }});
    view().fov_deg = needs.fov_deg;
    go_to(edge_pose());
  }

  /// The floating origin is seen at its worst too, with the camera near the threshold and heading
  /// inward. Every pose near the edge shares one origin, so a copied link rounds as its sender saw.
  void go_to(const Pose& pose) {
    const double out_m = 0.65 * sim().settings().threshold_m;
    const auto behind = [&](const Pose& from) {
      return Origin(from.position - fo::Delta{out_m, 0, out_m});
    };
    const Origin at_edge = behind(edge_pose());
    const bool shifts =
        sim().settings().rebase_policy().shift_for(at_edge.to_engine(pose.position)).has_value();
    Flight::apply(Teleport{pose, shifts ? behind(pose) : at_edge});
  }

  Advice advice_;
  EdgeComparison comparison_;
};

}  // namespace

SceneSpec edge_spec() {
  return {{"edge"}, make_scene<EdgeVisit>};
}

}  // namespace aisle
