#include "tools/measure.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "meter/trials.hpp"
#include "render/programs.hpp"

namespace aisle {
namespace {

using Json = nlohmann::ordered_json;

/// Formats a table with a column for each mode and a line for each distance. `cell` gives the text
/// for one result.
template <class Row, class Cell>
std::string mode_columns(const std::vector<Row>& rows, Cell cell) {
  std::string table = fmt::format("{:>8}", "distance");
  for (const Mode mode : all_of<Mode>()) table += fmt::format("{:>19}", name_of(mode));
  for (const Row& row : rows) {
    if (row.mode == all_of<Mode>()[0]) {
      table += fmt::format("\n{:>6} m", row.distance_m == 0
                                            ? "0"
                                            : fmt::format("1e{:.0f}", std::log10(row.distance_m)));
    }
    table += fmt::format("{:>19}", cell(row));
  }
  return table + "\n";
}

std::string table_cell(double value) {
  return value >= 1000 && value < 1e5 ? fmt::format("{:.0f}", value)
                                      : fmt::format("{:.{}g}", value, value < 1 ? 2 : 3);
}

template <class Row>
std::vector<Row> by_mode(std::vector<Row> rows) {
  std::stable_sort(rows.begin(), rows.end(),
                   [](const Row& a, const Row& b) { return a.mode < b.mode; });
  return rows;
}

}  // namespace

Measurement measure_precision(const SweepOptions& options) {
  const Program surface = make_surface_program();
  PrecisionSweep sweep(options);
  while (!sweep.done()) sweep.measure_next_distance(surface);
  return {std::string(renderer_name()), options, {sweep.rows().begin(), sweep.rows().end()}};
}

std::string to_table(const Measurement& measurement) {
  const SweepOptions& options = measurement.options;
  return fmt::format(
             "Worst error in pixels, in level flight / with climbing, of scenery {} to {} m away.\n"
             "{}x{}, {} degrees, policy {} at {} m, on {}\n\n",
             options.nearest_m, options.nearest_m + probe_depth_m, options.lens.size.x,
             options.lens.size.y, options.lens.fov_deg, name_of(options.policy),
             options.threshold_m, measurement.renderer) +
         mode_columns(measurement.rows, [](const SweepRow& row) -> std::string {
           if (!row.error || !row.level_error) return "collapsed";
           return table_cell(row.level_error->worst_px) + " / " + table_cell(row.error->worst_px);
         });
}

std::string to_json(const Measurement& measurement) {
  Json rows = Json::array();
  for (const SweepRow& row : by_mode(measurement.rows)) {
    rows.push_back({{"mode", name_of(row.mode)},
                    {"distance_m", row.distance_m},
                    {"rms_px", row.error ? Json(row.error->rms_px) : Json()},
                    {"max_px", row.error ? Json(row.error->worst_px) : Json()},
                    {"level_max_px", row.level_error ? Json(row.level_error->worst_px) : Json()}});
  }
  return Json{{"renderer", measurement.renderer}, {"rows", rows}}.dump(2) + "\n";
}

TrialResults measure_simulation(const Settings& settings) {
  TrialSweep sweep;
  sweep.set_settings(settings);
  while (!sweep.done()) sweep.measure_next_distance();
  return {{sweep.rows().begin(), sweep.rows().end()}};
}

std::string to_table(const TrialResults& results) {
  std::string table =
      "Error in metres, against the same trial in plain floats at zero. Modes that rebase give\n"
      "the worst place inside the threshold. A dash cannot run, as Bullet cannot in doubles.\n";
  for (const Trial trial : all_of<Trial>()) {
    std::vector<TrialRow> rows = results.rows;
    std::erase_if(rows, [&](const TrialRow& row) { return row.trial != trial; });
    table += fmt::format("\n{}: {}\n", name_of(trial), description_of(trial)) +
             mode_columns(rows, [](const TrialRow& row) {
               return row.error_m ? table_cell(*row.error_m) : "-";
             });
  }
  return table;
}

std::string to_json(const TrialResults& results) {
  Json rows = Json::array();
  for (const TrialRow& row : by_mode(results.rows)) {
    rows.push_back({{"mode", name_of(row.mode)},
                    {"distance_m", row.distance_m},
                    {"trial", name_of(row.trial)},
                    {"error_m", row.error_m ? Json(*row.error_m) : Json()}});
  }
  return Json{{"rows", rows}}.dump(2) + "\n";
}

}  // namespace aisle
