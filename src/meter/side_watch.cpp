#include "meter/side_watch.hpp"

#include <algorithm>

namespace aisle {

void SideWatch::measure(const ProbeView& view, const Reading& scenery, const GameNeeds& game) {
  // The first frame gets more views, so that a still has a fair reading too.
  const int views = errors_.empty() ? 480 : 8;
  ErrorTally tally;
  for (int index = 0; index < views; ++index) {
    const ProbeSet set = moving_probes({view.eye, game.lens(), view.mode}, game.nearest_m, rng_);
    tally.add(set, place_on_cpu({&set.batch, 1}));
  }
  Reading error = scenery ? tally.reading() : std::nullopt;
  if (error) {
    const float to_game = game.lens().focal_px() / view.lens.focal_px() *
                          std::min(default_nearest_probe_m / game.nearest_m, 1.0F);
    error->worst_px = std::max(error->worst_px, scenery->worst_px * to_game);
  }
  errors_.add(error);
}

void SideWatch::trace(const Loupe* loupe, const Eye& eye, Mode mode) {
  constexpr std::size_t max_points = 180;
  const auto point = loupe != nullptr ? loupe->traced_point(eye, mode) : std::nullopt;
  if (!point) return traced_.clear();
  if (traced_.size() == max_points) traced_.erase(traced_.begin());
  traced_.push_back(*point);
}

Reading SideWatch::worst() const {
  Reading worst;
  for (std::size_t age = 0; age < errors_.size(); ++age) {
    const Reading& error = errors_[age];
    if (!error) return std::nullopt;
    if (!worst || error->worst_px > worst->worst_px) worst = error;
  }
  return worst;
}

}  // namespace aisle
