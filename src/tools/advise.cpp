#include "tools/advise.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "hud/format.hpp"
#include "meter/advisor.hpp"
#include "render/programs.hpp"

namespace aisle {

Advice measure_advice(const GameNeeds& needs) {
  return advise(needs, make_surface_program());
}

std::string to_table(const Advice& advice) {
  const GameNeeds& needs = advice.needs;
  std::string table = fmt::format(
      "A game that reaches {}, at {}x{} and {} degrees, with things {} m from the eye,\n"
      "moving as slowly as {} m/s at {} ticks a second.\n\n{:<19}{:>13}{:>13}{:>8}\n",
      format_length(needs.reach_m), needs.size.x, needs.size.y, needs.fov_deg, needs.nearest_m,
      needs.slowest_mps, needs.tick_rate_hz, "mode", "worst error", "speed error", "enough");
  for (const ModeAdvice& row : advice.modes) {
    table += fmt::format("{:<19}{:>13}{:>13}{:>8}\n", name_of(row.mode),
                         row.error_px ? format_pixels(*row.error_px) : "collapsed",
                         format_percent(row.speed_error), row.ok ? "yes" : "no");
  }
  table += fmt::format(
      "\n{}\nThe largest safe threshold for a floating origin: {}.\n\nAssumed:\n", advice.verdict,
      advice.max_threshold_m ? fmt::format("{} m", *advice.max_threshold_m) : "none");
  for (const std::string& line : assumptions_of(advice)) table += fmt::format("  - {}\n", line);
  return table;
}

std::string to_json(const Advice& advice) {
  using Document = nlohmann::ordered_json;
  Document modes = Document::array();
  for (const ModeAdvice& row : advice.modes) {
    modes.push_back({{"mode", name_of(row.mode)},
                     {"error_px", row.error_px ? Document(*row.error_px) : Document()},
                     {"speed_error", row.speed_error},
                     {"ok", row.ok}});
  }
  return Document{{"modes", modes},
                  {"max_threshold_m",
                   advice.max_threshold_m ? Document(*advice.max_threshold_m) : Document()},
                  {"verdict", advice.verdict},
                  {"assumptions", assumptions_of(advice)}}
             .dump(2) +
         "\n";
}

}  // namespace aisle
