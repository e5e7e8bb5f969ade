// The wipe and its loupe, at a distance that is dragged away from zero.

#include "hud/format.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/text.hpp"
#include "scenes/figures/figure_panel.hpp"
#include "scenes/flight.hpp"
#include "sim/landmarks.hpp"

namespace aisle {
namespace {

/// Here the scanner is mangled and the scenery is still sound. The view is turned, since one along
/// an axis rounds less than most do.
Pose first_distance_pose() {
  return {clear_aisle_at(1e5).position, {8, -4}};
}

Settings with_wipe(Settings settings) {
  settings.compare = settings.compare.value_or(Mode::off);
  return settings;
}

class DistanceFigure final : public Flight {
 public:
  explicit DistanceFigure(const SceneStart& start)
      : Flight(with_wipe(start.settings), start.view, start.pose_or(first_distance_pose()),
               start.exhibits) {
    view().loupe = true;
    view().markers = false;  // The scanner is shown only in the loupe.
  }

  Screen screen() const override { return Screen::figure_over_warehouse; }

  float slider() const override {
    return view().slider.value_or(slider_share_of(distance_out_m(sim().pose().position)));
  }

  std::optional<EnterScene> follow_view() override {
    // A teleport restarts the meter and the loupe's trace, so a hand at rest must not repeat it.
    if (view().slider && view().slider != teleported_for_) {
      teleported_for_ = view().slider;
      apply(Teleport{{clear_aisle_at(slider_distance_m(slider())).position, sim().pose().look}});
    }
    return std::nullopt;
  }

  void lay_out(HudLayout& layout) const override {
    const HudData& data = layout.data;
    const ScreenPlan& plan = layout.plan;
    // The divider has no grip, since the distance is the figure's one control.
    const float x = std::floor(plan.divider_on_screen(view().divider) * plan.size.x);
    Painter::over_warehouse().fill(Rect{{x, 0}, {x, plan.size.y}}.grown(scaled(1, 0)),
                                   palette::text);

    const auto put = [&](float /*height*/) {
      put_token(Font::bold, palette::accent, format_length(data.distance_out_m()) + " from zero");
      put_aside(Font::small, palette::cool, "float step " + format_length(data.world_step_m()));
      const Scrubber scrubber = put_scrubber("Distance", slider(), slider_distance_marks());
      put_error_legend(view().needs);
      return scrubber.dragged_to;
    };
    layout.take_from_top(put_figure_panel(layout,
                                          layout.free.centre_column(scaled(figure_panel_width)),
                                          PanelStyle::Height::from_top, put));

    // The loupe goes at the bottom, over the floor, so that the scenery can be compared too.
    Rect& free = layout.free;
    const float loupe_px = std::round(max_loupe_height(plan, free.size().x / 2) + scaled(24));
    free.low.y = std::max(free.low.y, free.high.y - loupe_px);
    lay_out_wipe_labels(layout);
  }

  std::string describe(const HudData& data) const override {
    return describe_float_step(data.distance_out_m());
  }

 private:
  std::optional<float> teleported_for_;
};

}  // namespace

SceneSpec distance_spec() {
  return {{"distance", "The idea", "Any distance",
           "The same view with rebasing and without, from zero to 10,000 km."},
          make_scene<DistanceFigure>};
}

}  // namespace aisle
