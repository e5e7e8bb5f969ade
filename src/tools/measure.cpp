#include "tools/measure.hpp"

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "render/renderer.hpp"

namespace aisle {

Measurement measure_precision(const Lens& lens, std::ostream& progress) {
  const Renderer renderer;
  PrecisionSweep sweep({lens});
  progress << "flying the sweep\n";
  while (!sweep.done()) sweep.measure_next_distance(renderer.surface_program());
  std::vector<SweepRow> rows(sweep.rows().begin(), sweep.rows().end());
  std::stable_sort(rows.begin(), rows.end(),
                   [](const SweepRow& a, const SweepRow& b) { return a.mode < b.mode; });
  return {std::string(renderer_name()), lens, rows};
}

std::string to_table(const Measurement& measurement) {
  std::string table =
      fmt::format("Error in pixels, RMS / worst, at {}x{} on {}\n\n{:>10}", measurement.lens.size.x,
                  measurement.lens.size.y, measurement.renderer, "distance");
  for (const Mode mode : all_of<Mode>()) table += fmt::format("{:>21}", name_of(mode));

  const auto figure = [](double px) { return fmt::format("{:.{}g}", px, px < 1 ? 2 : 3); };
  for (std::size_t step = 0; step < sweep_distances_m.size(); ++step) {
    const double distance_m = measurement.rows[step].distance_m;
    table +=
        fmt::format("\n{:>8} m", step == 0 ? "0" : fmt::format("1e{:.0f}", std::log10(distance_m)));
    for (std::size_t row = step; row < measurement.rows.size(); row += sweep_distances_m.size()) {
      const Reading& error = measurement.rows[row].error;
      table += fmt::format(
          "{:>21}", error ? figure(error->rms_px) + " / " + figure(error->worst_px) : "collapsed");
    }
  }
  return table + "\n";
}

std::string to_json(const Measurement& measurement) {
  using Json = nlohmann::ordered_json;
  Json rows = Json::array();
  for (const SweepRow& row : measurement.rows) {
    rows.push_back({{"mode", name_of(row.mode)},
                    {"distance_m", row.distance_m},
                    {"rms_px", row.error ? Json(row.error->rms_px) : Json()},
                    {"max_px", row.error ? Json(row.error->worst_px) : Json()}});
  }
  return Json{{"renderer", measurement.renderer}, {"rows", rows}}.dump(2) + "\n";
}

}  // namespace aisle
