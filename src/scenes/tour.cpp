#include "scenes/tour.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "scenes/flight.hpp"
#include "scenes/registry.hpp"
#include "sim/landmarks.hpp"

namespace aisle {
namespace {

std::unique_ptr<Flight> cruise(const SceneStart& start, Mode mode, float speed_mps) {
  Settings settings = start.settings;
  settings.mode = mode;
  settings.autopilot = true;
  settings.autopilot_mps = speed_mps;
  return std::make_unique<Flight>(settings, start.view, default_start(), start.exhibits);
}

/// It walks as well as sways, so that it shakes for someone who has turned the sway off.
std::unique_ptr<Scene> walk_without_rebasing(const SceneStart& start) {
  return cruise(start, Mode::off, 1.5F);
}

/// The origin starts behind the camera, so that the shift comes half way through the stop.
std::unique_ptr<Scene> fly_through_threshold(const SceneStart& start) {
  std::unique_ptr<Flight> flight = cruise(start, Mode::floating, 24);
  const auto behind_m = static_cast<float>(start.settings.threshold_m - 110);
  flight->apply(
      Teleport{default_start(), Origin(default_start().position + Offset{0, 0, behind_m})});
  return flight;
}

/// Rises through the roof at a speed in proportion to its height, so that the view widens evenly.
class Climb final : public Flight {
 public:
  explicit Climb(const SceneStart& start)
      : Flight(start.settings, start.view,
               {clear_aisle_at(1e20).position + Offset{0, 3.3F, 0}, {20, -19}}, start.exhibits) {}

  void tick(const Controls& /*user*/) override {
    constexpr double top_m = 900;
    constexpr float growth_per_s = 0.55F;
    const double height = height_m(sim().pose().position);
    apply(change(&Settings::base_speed_mps, growth_per_s * static_cast<float>(height)));
    Flight::tick({.up = height < top_m ? 1.0F : 0.0F});
  }
};

// clang-format off
constexpr std::array stops{
  TourStop{"Far from zero, the world shakes", 8, walk_without_rebasing,
   "This is an ordinary engine, with positions in 32-bit floats. {distance} from world zero the "
   "float step is {world_step}, and every corner is rounded to it."},
  TourStop{"Floats spread out", 8,
   [](const SceneStart& start) { return scene_named("lattice").make(start); },
   "A corner can only be where floats are, and the further from zero, the further apart they are. "
   "Drag the carton, and the tour will wait.", glm::vec2{0.42F, 0.86F}},
  TourStop{"The fix: keep the origin near", 9, fly_through_threshold,
   "The same aisle, measured from an origin that follows you. At the magenta threshold the origin "
   "shifts. Watch the count, since the picture will not tell you."},
  TourStop{"One shift, step by step", 11,
   [](const SceneStart& start) { return scene_named("shift").make(start); },
   "In world space the origin jumps and the warehouse stays. In engine space it is the other way "
   "round."},
  TourStop{"Forget one thing", 6,
   [](const SceneStart& start) { return scene_named("forget").make(start); },
   "Whatever stores a position must shift. Leave out one thing, and the next shift misplaces it."},
  TourStop{"Endless, at 1e20 m", 10, make_scene<Climb>,
   "{distance} from zero, the jitter is {jitter}. None of this is stored: every aisle is hashed "
   "from where it is."},
  TourStop{"Do you need this?", 8,
   [](const SceneStart& start) { return scene_named("advise").make(start); },
   "Drag to your own game's reach. The lab's Advise page takes the rest of its numbers."},
};
// clang-format on

}  // namespace

std::span<const TourStop> tour_stops() {
  return stops;
}

float Tour::progress() const {
  const int length = stops.at(stop).seconds * ticks_per_second;
  return std::min(static_cast<float>(ticks) / static_cast<float>(length), 1.0F);
}

std::optional<float> Tour::slider() const {
  const std::optional<glm::vec2>& drag = stops.at(stop).drag;
  if (!drag || taken_over) return std::nullopt;
  // It arrives a little early, so that the end can be looked at.
  return std::lerp(drag->x, drag->y, std::min(1.25F * progress(), 1.0F));
}

Caption Tour::caption() const {
  return {stops.at(stop).title,
          stops.at(stop).caption,
          static_cast<int>(stop),
          static_cast<int>(stops.size()),
          progress(),
          paused};
}

}  // namespace aisle
