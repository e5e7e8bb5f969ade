#include <fmt/format.h>

#include "hud/panels/chart_scale.hpp"
#include "hud/widgets/theme.hpp"
#include "sim/landmarks.hpp"
#include "tools/measure.hpp"

namespace aisle {
namespace {

glm::vec2 on_page(float x, float y) {
  return {96 + 720 * x, 410 - 320 * y};
}

std::string css(Colour colour) {
  return fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b);
}

std::string svg_text(glm::vec2 at, std::string_view anchor, Colour colour, std::string_view text) {
  return fmt::format("<text x='{:.1f}' y='{:.1f}' text-anchor='{}' fill='{}'>{}</text>\n", at.x,
                     at.y, anchor, css(colour), text);
}

std::string svg_rule(glm::vec2 from, glm::vec2 to) {
  return fmt::format("<path d='M{:.1f} {:.1f}L{:.1f} {:.1f}' stroke='{}'/>\n", from.x, from.y, to.x,
                     to.y, css(palette::raised));
}

std::string svg_axes() {
  std::string svg;
  const auto add_level = [&](float y, std::string_view name) {
    svg += svg_rule(on_page(0, y), on_page(1, y));
    svg += svg_text(on_page(0, y) + glm::vec2(-12, 4), "end", palette::dim, name);
  };
  for (const double pixels : {0.01, 1.0, 100.0, 10'000.0}) {
    add_level(chart_y(pixels), fmt::format("{} px", pixels));
  }
  add_level(1, "collapsed");
  for (const int power : {0, 4, 6, 8, 10, 12, 14, 16, 18, 20}) {
    svg += svg_text(on_page(chart_x(std::pow(10.0, power)), 0) + glm::vec2(0, 20), "middle",
                    palette::dim, power == 0 ? "0 m" : fmt::format("1e{} m", power));
  }
  for (const Landmark& landmark : landmarks) {
    const float x = chart_x(landmark.distance_m);
    svg += svg_rule(on_page(x, 0), on_page(x, 1));
    svg += svg_text(on_page(x, 1) - glm::vec2(0, 12), "middle", palette::dim, landmark.name);
  }
  return svg;
}

}  // namespace

std::string to_svg(const Measurement& measurement) {
  std::string svg = fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 860 450' width='860' height='450' "
      "font-family='Inter, sans-serif' font-size='13'>\n"
      "<rect width='860' height='450' rx='10' fill='{}'/>\n",
      css(palette::panel));
  svg += svg_text({28, 36}, "start", palette::text,
                  fmt::format("Worst error on screen at {}x{}, by distance from zero",
                              measurement.lens.size.x, measurement.lens.size.y));
  svg += svg_axes();

  float legend_x = 500;
  for (const Mode mode : all_of<Mode>()) {
    svg += svg_text({legend_x, 36}, "start", colour_of(mode), name_of(mode));
    legend_x += 36 + 7 * static_cast<float>(name_of(mode).size());
    std::string points;
    for (const SweepRow& row : measurement.rows) {
      if (row.mode != mode) continue;
      const glm::vec2 at = on_page(chart_x(row.distance_m), chart_y(row.error));
      points += fmt::format("{:.1f},{:.1f} ", at.x, at.y);
    }
    svg += fmt::format(
        "<polyline points='{}' fill='none' stroke='{}' stroke-width='2.5' "
        "stroke-linejoin='round'/>\n",
        points, css(colour_of(mode)));
  }
  return svg + "</svg>\n";
}

}  // namespace aisle
