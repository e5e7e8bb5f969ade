#include "tools/advise.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "hud/advice_text.hpp"
#include "hud/format.hpp"
#include "hud/values.hpp"
#include "sim/coordinates.hpp"

namespace aisle {

std::string to_table(const Advice& advice, const AdviceLinks& links) {
  const GameNeeds& needs = advice.needs;
  std::string table = fmt::format(
      "{}\n\nThe game reaches {}, at {} and {}, with things {} from the eye.\n"
      "They move at {} to {}, with ticks at {}.\n\n{:<19}{:>13}{:>13}{:>8}\n",
      verdict_for(advice), format_length(needs.reach_m), game_size_value.show(needs),
      game_fov_value.show(needs), nearest_value.show(needs), slowest_value.show(needs),
      fastest_value.show(needs), tick_rate_value.show(needs), "mode", "jitter", "speed error",
      "enough");
  for (const ModeAdvice& row : rows_to_show(advice)) {
    const std::string mode(name_of(row.mode));
    table += fmt::format("{:<19}{:>13}{:>13}{:>8}\n",
                         row.origin_moves ? replaced(mode, "floating", "moving") : mode,
                         format_error(row), format_percent(row.speed_error), row.ok ? "yes" : "no");
  }
  table += "\nNext:\n";
  for (const NextStep& step : next_steps_for(advice)) {
    table += fmt::format("  - {}\n    {}\n", step.text, links.to_guide(step));
  }
  table += "\nAssumed:\n";
  for (const std::string& line : assumptions_of(advice)) table += fmt::format("  - {}\n", line);
  return table + fmt::format("\nSee it:          {}\nChange the game: {}\n", links.to_edge,
                             links.to_advice);
}

std::string to_json(const Advice& advice) {
  using Document = nlohmann::ordered_json;
  const auto or_null = [](const auto& value) { return value ? Document(*value) : Document(); };
  Document modes = Document::array();
  for (const ModeAdvice& row : advice.modes) {
    modes.push_back({{"mode", name_of(row.mode)},
                     {"error_px", or_null(row.error_px)},
                     {"speed_error", row.speed_error},
                     {"ok", row.ok}});
  }
  Document steps = Document::array();
  for (const NextStep& step : next_steps_for(advice)) {
    steps.push_back({{"text", step.text}, {"guide", step.guide}});
  }
  const Document document{{"modes", modes},
                          {"max_threshold_m", or_null(advice.max_threshold_m())},
                          {"policy", name_of(advice.shown_policy().shape)},
                          {"verdict", verdict_for(advice)},
                          {"next_steps", steps},
                          {"assumptions", assumptions_of(advice)}};
  return document.dump(2) + "\n";
}

}  // namespace aisle
