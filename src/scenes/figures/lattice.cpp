#include <algorithm>
#include <array>
#include <cmath>

#include <imgui.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "hud/format.hpp"
#include "hud/panels/map_marks.hpp"
#include "hud/widgets/painter.hpp"
#include "hud/widgets/text.hpp"
#include "scenes/figures/figure_panel.hpp"
#include "scenes/figures/float_grid.hpp"
#include "scenes/scene.hpp"

namespace aisle {
namespace {

/// A rectangle on the carton's lid, in metres from its middle.
struct LidPatch {
  glm::dvec2 low;
  glm::dvec2 high;
  Colour colour;
};

/// The carton, one flap, the tape, the label and its stripe. The finer parts are lost first.
constexpr std::array<LidPatch, 5> lid_patches{{{{-0.3, -0.2}, {0.3, 0.2}, rgb(0xC08F55)},
                                               {{-0.3, 0}, {0.3, 0.2}, rgb(0xAE7E47)},
                                               {{-0.3, -0.03}, {0.3, 0.03}, rgb(0xE3C79A)},
                                               {{0.06, -0.16}, {0.24, -0.06}, rgb(0xF4F1EA)},
                                               {{0.08, -0.12}, {0.22, -0.1}, rgb(0x30343B)}}};

/// The carton stands askew, so that its corners fall between the lines of the lattice.
std::array<glm::dvec2, 4> corners_of(const LidPatch& patch, glm::dvec2 middle) {
  const glm::dvec2 along{std::cos(0.42), -std::sin(0.42)};
  const auto at = [&](double x, double z) {
    return middle + along * x + glm::dvec2(-along.y, along.x) * z;
  };
  return {at(patch.low.x, patch.low.y), at(patch.high.x, patch.low.y),
          at(patch.high.x, patch.high.y), at(patch.low.x, patch.high.y)};
}

glm::dvec2 stored_as_floats(glm::dvec2 point) {
  return {stored_as_float(point.x), stored_as_float(point.y)};
}

/// A piece of floor seen from above. Its top left corner is `start_m` from zero on both axes.
class LatticePainter {
 public:
  LatticePainter(const Rect& picture, double start_m)
      : picture_(picture),
        start_m_(start_m),
        // The float step is at most 2^-23 of the distance, and a corner moves by half of that.
        margin_m_(0.45 + 0.55 * start_m * 0x1p-23),
        px_per_m_(std::min(picture.size().y, picture.size().x / 1.5F) /
                  static_cast<float>(2 * margin_m_)) {}

  /// The carton crosses the picture once while the slider goes from end to end.
  glm::dvec2 carton_at(float share) const {
    return start_m_ +
           glm::dvec2(glm::mix(margin_m_, size_m().x - margin_m_, double{share}), size_m().y / 2);
  }

  void paint(glm::dvec2 carton) const {
    painter_.fill(picture_, palette::well, 6);
    painter_.push_clip(picture_);
    for (const LidPatch& patch : lid_patches) {
      std::array<glm::vec2, 4> drawn{};
      std::ranges::transform(corners_of(patch, carton), drawn.begin(), [&](glm::dvec2 corner) {
        return on_screen(stored_as_floats(corner));
      });
      painter_.polygon(drawn, patch.colour);
    }
    const bool has_lines = paint_lattice();
    paint_corners(corners_of(lid_patches[0], carton));
    painter_.pop_clip();

    const std::string_view legend = has_lines ? "A float position must be on a crossing."
                                              : "The lattice is finer than the pixels.";
    const glm::vec2 corner = picture_.low + scaled(8, 6);
    painter_.fill(Rect{corner, corner + text_size(Font::small, legend)}.grown(scaled(5, 3)),
                  palette::well, 4);
    painter_.text(corner, {0, 0}, Font::small, palette::cool, legend);
    paint_map_tag(picture_, {picture_.low.x, picture_.high.y}, "its true shape", palette::good);
    paint_map_tag(picture_, picture_.high, "its corners, as floats", palette::warm);
  }

 private:
  glm::dvec2 size_m() const { return glm::dvec2(picture_.size() / px_per_m_); }

  glm::vec2 on_screen(glm::dvec2 point) const {
    return picture_.low + glm::vec2(point - start_m_) * px_per_m_;
  }

  /// Returns whether its lines are far enough apart to be drawn.
  bool paint_lattice() const {
    const auto floats_across = [&](double length_m) {
      return floats_between(start_m_, start_m_ + length_m, scaled(3) / px_per_m_);
    };
    const std::vector<float> columns = floats_across(size_m().x);
    const Colour colour = with_alpha(palette::cool, 0.5F);
    for (const float x : columns) {
      const float at = std::round(on_screen({x, start_m_}).x);
      painter_.fill({{at, picture_.low.y}, {at + 1, picture_.high.y}}, colour);
    }
    for (const float z : floats_across(size_m().y)) {
      const float at = std::round(on_screen({start_m_, z}).y);
      painter_.fill({{picture_.low.x, at}, {picture_.high.x, at + 1}}, colour);
    }
    if (columns.empty()) painter_.fill(picture_, with_alpha(palette::cool, 0.14F), 6);
    return !columns.empty();
  }

  void paint_corners(const std::array<glm::dvec2, 4>& corners) const {
    for (std::size_t index = 0; index < corners.size(); ++index) {
      painter_.line(on_screen(corners[index]), on_screen(corners[(index + 1) % corners.size()]),
                    palette::good, 2);
    }
    for (const glm::dvec2 corner : corners) {
      const glm::vec2 stored = on_screen(stored_as_floats(corner));
      painter_.line(on_screen(corner), stored, palette::bad, 2);
      painter_.disc(stored, scaled(6), palette::well);
      painter_.disc(stored, scaled(4.5F), palette::warm);
    }
  }

  const Painter painter_ = Painter::in_window();
  Rect picture_;
  double start_m_;
  double margin_m_;  ///< The room that the carton needs around its middle, once it is rounded.
  float px_per_m_;
};

/// Returns where the slider has been dragged to.
std::optional<float> put_lattice(float share, float height) {
  const double start_m = slider_distance_m(share);

  const float top = ImGui::GetCursorPosY();
  put_text(Font::bold, palette::accent, "Drag the carton away from zero");
  put_row("Distance from zero", format_length(start_m + 1), palette::text);
  put_row("Float step", format_length(float_step_m(static_cast<float>(start_m + 1))),
          palette::cool);

  const float room = height - (ImGui::GetCursorPosY() - top) - scrubber_height();
  const Scrubber scrubber =
      put_scrubber("Carton", share, slider_distance_marks(), std::max(room, scaled(110)));
  const LatticePainter lattice(scrubber.picture, start_m);
  lattice.paint(lattice.carton_at(share));
  return scrubber.dragged_to;
}

class Lattice final : public Drawing {
 public:
  using Drawing::Drawing;

  float slider() const override { return view().slider.value_or(view().point_share); }

  void lay_out(HudLayout& layout) const override {
    fill_figure_panel(layout, drawing_size,
                      [&](float height) { return put_lattice(slider(), height); });
  }

  std::string describe(const HudData& /*data*/) const override {
    return describe_float_step(slider_distance_m(slider()));
  }
};

void put_lattice_in_page(const HudData& data, Commands& commands) {
  if (const auto share = put_lattice(data.view.point_share, scaled(290))) {
    commands.emplace_back(change(&ViewSettings::point_share, *share));
  }
}

}  // namespace

SceneSpec lattice_spec() {
  return {{.name = "lattice", .put_in_page = put_lattice_in_page}, make_scene<Lattice>};
}

}  // namespace aisle
