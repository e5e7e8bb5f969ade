// A bug demo with a switch, which plays the same shift with the bug and without it.

#include <fmt/format.h>

#include "hud/reference.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"
#include "scenes/bug_demo.hpp"
#include "scenes/figures/figure_panel.hpp"

namespace aisle {
namespace {

/// The subject is the one that --bug or --forget names, or else the crates, if this build has them.
SceneStart with_subject(SceneStart start) {
  if (!start.subject.empty()) return start;
  const Simulation& sim = start.below.sim();
  start.subject = sim.has("crates") ? "crates" : chunks_system;
  for (const std::string& forgotten : start.settings.forgotten) {
    if (sim.has(forgotten)) start.subject = forgotten;
  }
  return start;
}

/// Its slider is a switch: 1 has the bug, and 0 does not.
class ForgetFigure final : public BugScene {
 public:
  explicit ForgetFigure(const SceneStart& start) : BugScene(with_subject(start)) {
    view().markers = false;
    // An article's figure is small, so it has a longer lens unless a flag set one.
    view().fov_deg = view().fov_deg.value_or(48);
  }

  Screen screen() const override { return Screen::figure_over_warehouse; }
  float slider() const override { return view().slider.value_or(1); }
  float next_slider(bool forward) const override { return forward ? 1 : 0; }

  std::optional<EnterScene> follow_view() override {
    if (const bool wanted = slider() > 0.5F; wanted != broken()) restart(wanted);
    return std::nullopt;
  }

  void lay_out(HudLayout& layout) const override {
    const auto put = [&](float /*height*/) -> std::optional<float> {
      const Colour colour = !has_shifted_this_round() ? palette::text
                            : broken()                ? palette::warm
                                                      : palette::good;
      put_text(Font::text, colour, state_of_round());
      const std::string label =
          is_mistake(bug()) ? "Make this mistake" : fmt::format("Forget to shift the {}", bug());
      if (!checkbox(label, broken())) return std::nullopt;
      return next_slider(!broken());
    };
    put_figure_panel(layout, layout.free.centre_column(scaled(520)),
                     PanelStyle::Height::from_bottom, put);
  }

  std::string describe(const HudData& /*data*/) const override {
    return std::string(broken() ? pitfall_of(bug()) : "Nothing is seen to move.");
  }

 private:
  std::string state_of_round() const {
    if (!has_shifted_this_round()) return "Before the shift: everything is in its place.";
    return fmt::format("After the shift: {}", broken() ? pitfall_of(bug()) : "nothing has moved.");
  }
};

}  // namespace

SceneSpec forget_spec() {
  return {{"forget", "The idea", "Forget one thing",
           "What happens to the one thing that you forget to shift."},
          make_scene<ForgetFigure>};
}

}  // namespace aisle
