#include "hud/figures/figure_slider.hpp"

#include <algorithm>
#include <cmath>

#include "sim/landmarks.hpp"

namespace aisle {
namespace {

// The slider is logarithmic in the distance plus 300 m, so that it can begin at zero.
constexpr double slider_knee_m = 300;
constexpr double slider_end_m = 1e7;
constexpr double min_slid_reach_m = 100;

float slider_share_of(double distance_m) {
  return static_cast<float>(std::log1p(std::min(distance_m, slider_end_m) / slider_knee_m) /
                            std::log1p(slider_end_m / slider_knee_m));
}

/// A reach has two significant digits, as someone would give it.
double rounded_reach_m(double distance_m) {
  const double reach_m = std::max(distance_m, min_slid_reach_m);
  const double unit_m = std::pow(10.0, std::floor(std::log10(reach_m)) - 1);
  return std::round(reach_m / unit_m) * unit_m;
}

}  // namespace

double slider_distance_m(float share) {
  return std::round(slider_knee_m * std::expm1(share * std::log1p(slider_end_m / slider_knee_m)));
}

std::array<SliderMark, 6> slider_distance_marks() {
  return {{{"0", 0},
           {"1 km", slider_share_of(1e3)},
           {"10 km", slider_share_of(1e4)},
           {"100 km", slider_share_of(1e5)},
           {"1,000 km", slider_share_of(1e6)},
           {"10,000 km", 1}}};
}

float slider_share(Figure figure, const ViewSettings& view, const Simulation& sim) {
  switch (figure) {
    case Figure::distance: return slider_share_of(distance_out_m(sim.pose().position));
    case Figure::advise: return slider_share_of(view.needs.reach_m);
    case Figure::shift: return view.inspector.share;
    default: return view.point_share;
  }
}

SceneCommands slide_to(Figure figure, float share, const Simulation& sim) {
  share = std::clamp(share, 0.0F, 1.0F);
  switch (figure) {
    case Figure::distance: {
      // A teleport restarts the meter and the loupe's trace, so a hand at rest must not repeat it.
      const WorldPoint place = clear_aisle_at(slider_distance_m(share)).position;
      if (chunk_under(place) == chunk_under(sim.pose().position)) return {};
      return {Teleport{{place, sim.pose().look}}};
    }
    case Figure::advise: {
      const double reach_m = rounded_reach_m(slider_distance_m(share));
      return {Change<ViewSettings>{[=](ViewSettings& view) { view.needs.reach_m = reach_m; }}};
    }
    case Figure::shift:
      return {Change<ViewSettings>{[=](ViewSettings& view) { view.inspector.scrub_to(share); }}};
    default: return {change(&ViewSettings::point_share, share)};
  }
}

}  // namespace aisle
