// The advice for a game whose reach is dragged.

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "hud/advice_text.hpp"
#include "hud/docks/lab.hpp"
#include "hud/format.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"
#include "meter/advisor.hpp"
#include "scenes/figures/figure_panel.hpp"
#include "scenes/scene.hpp"

namespace aisle {
namespace {

/// A reach has two significant digits, as someone would give it.
double reach_at(float share) {
  const double reach_m = std::max(slider_distance_m(share), 100.0);
  const double unit_m = std::pow(10.0, std::floor(std::log10(reach_m)) - 1);
  return std::round(reach_m / unit_m) * unit_m;
}

/// It drags a copy of the user's game, so the reach that they typed in the lab stays.
class AdviseFigure final : public Drawing {
 public:
  explicit AdviseFigure(const SceneStart& start) : Drawing(start), advice_(advise(view().needs)) {}

  float slider() const override {
    return view().slider.value_or(slider_share_of(advice_.needs.reach_m));
  }

  std::optional<EnterScene> follow_view() override {
    GameNeeds needs = advice_.needs;
    if (view().slider) needs.reach_m = reach_at(slider());
    if (needs != advice_.needs) advice_ = advise(needs);
    return std::nullopt;
  }

  void lay_out(HudLayout& layout) const override {
    // It grows downward with the length of the verdict, so the slider stays under the hand.
    Rect area = centred_in(layout.free, {figure_panel_width, 290});
    area.high.y = layout.free.high.y;
    put_figure_panel(layout, area, PanelStyle::Height::from_top,
                     [&](float /*height*/) { return put(area.size().y > scaled(280)); });
  }

  std::string describe(const HudData& /*data*/) const override {
    return fmt::format("Play reaches {}. {}", format_length(advice_.needs.reach_m),
                       verdict_for(advice_));
  }

 private:
  std::optional<float> put(bool roomy) const {
    const GameNeeds& needs = advice_.needs;
    put_token(Font::bold, palette::accent, "How far from zero does play get?");
    put_aside(Font::mono, palette::good, format_length(needs.reach_m));
    const Scrubber scrubber = put_scrubber("Reach", slider(), slider_distance_marks());
    if (roomy) take_space(scaled(6));
    put_advice_table(advice_);
    if (roomy) take_space(scaled(6));
    put_text(Font::bold, palette::text, verdict_for(advice_));
    put_text(Font::small, palette::dim,
             fmt::format("For a {}×{} screen, jitter of up to {:g} px, things as near as {}, and "
                         "speeds down to {:g} m/s.",
                         needs.size.x, needs.size.y, needs.budget_px,
                         format_length(needs.nearest_m), needs.slowest_mps));
    return scrubber.dragged_to;
  }

  Advice advice_;
};

}  // namespace

SceneSpec advise_spec() {
  return {{"advise", "The idea", "Do I need it?",
           "The answer for a game of any size. The lab's Advise page says more."},
          make_scene<AdviseFigure>};
}

}  // namespace aisle
