#include "hud/advice_text.hpp"

#include <cmath>

#include <fmt/format.h>

#include "hud/format.hpp"
#include "hud/values.hpp"
#include "sim/coordinates.hpp"

namespace aisle {
namespace {

std::string policy_in_words(const AdvisedPolicy& policy) {
  return fmt::format("the {}{} policy", policy.shape == fo::Policy().shape ? "default " : "",
                     name_of(policy.shape));
}

std::string origin_in_words(const OriginAdvice& origin) {
  return fmt::format("a {} origin{}, with {} and a threshold of up to {} m",
                     origin.moves() ? "moving" : "floating",
                     origin.result.mode == Mode::floating ? "" : " and camera-relative rendering",
                     policy_in_words(origin.policy), origin.policy.threshold_m);
}

std::string policy_step(const OriginAdvice& origin) {
  const AdvisedPolicy& safe = origin.policy;
  const fo::Policy usual;
  if (safe.shape != usual.shape) {
    return fmt::format("Set the policy to {}, at {} m. This game needs finer floats than most.",
                       name_of(safe.shape), safe.threshold_m);
  }
  // `forward` ignores one axis more than the ring does.
  const double forward_radius_m =
      std::hypot(usual.threshold, usual.ignored_axis_limit, usual.ignored_axis_limit);
  return fmt::format("Keep the default policy, a ring of {} m.{}", usual.threshold,
                     !origin.moves() && forward_radius_m <= safe.radius_m()
                         ? " In an endless runner, forward is as safe at that threshold."
                         : "");
}

std::string remedy_in_words(const Advice& advice) {
  switch (advice.remedy()) {
    case Remedy::not_needed: return "Plain floats are fine: this game needs no floating origin";
    case Remedy::camera_relative: return "Camera-relative rendering is enough";
    case Remedy::floating_origin: return "Use " + origin_in_words(*advice.origin);
    case Remedy::doubles:
      return "Use doubles: floats are too coarse for this game, even around a floating origin";
    case Remedy::none: break;
  }
  return "None of these is enough: floats are too coarse for this game, even around a floating "
         "origin";
}

void add_origin_steps(const Advice& advice, std::vector<NextStep>& steps) {
  const OriginAdvice& origin = *advice.origin;
  if (origin.moves()) {
    steps.push_back(
        {fmt::format("Give the origin a velocity, since one tick at top speed is {} long.",
                     format_length(advice.needs.longest_tick_m())),
         "docs/engines.md#speed"});
  }
  steps.push_back({policy_step(origin), "docs/library.md#policies"});
  steps.push_back({"Shift everything that stores a position, and let the audit find the rest.",
                   "docs/library.md#what-must-shift"});
  steps.push_back({origin.moves()
                       ? "In Unity, the package shifts positions but has no moving origin, "
                         "so the velocity is yours to add."
                       : "In Unity, one component does the shifting.",
                   "docs/unity.md#set-it-up"});
}

std::string way_in(std::string_view title, std::string_view way) {
  return way.find("://") == std::string_view::npos ? fmt::format("- {}: `{}`\n", title, way)
                                                   : fmt::format("- [{}](<{}>)\n", title, way);
}

}  // namespace

std::string verdict_for(const Advice& advice) {
  std::string verdict = remedy_in_words(advice);
  if (advice.enough_if_centred) {
    verdict +=
        fmt::format(", but if centring the map on zero would halve its reach, {} then enough",
                    advice.enough_if_centred == Mode::off ? "plain floats are"
                                                          : "camera-relative rendering is");
  } else if (advice.remedy() == Remedy::floating_origin && advice.offers_doubles()) {
    verdict += ", or doubles if your engine and its physics have them";
  }
  return verdict + ".";
}

std::vector<NextStep> next_steps_for(const Advice& advice) {
  std::vector<NextStep> steps;
  if (advice.enough_if_centred) {
    steps.push_back(
        {fmt::format("If the map starts at zero, move it so that it reaches {} each way.",
                     format_length(advice.needs.reach_m / 2)),
         "docs/precision.md#the-verdict"});
  }
  switch (advice.remedy()) {
    case Remedy::not_needed:
      steps.push_back({"Ask again if the map grows, or if something comes nearer to the eye.",
                       "docs/library.md#is-this-your-problem"});
      break;
    case Remedy::camera_relative:
      steps.push_back(
          {"Subtract the camera from each position before it goes into a matrix. "
           "Positions can stay in floats, with no floating origin.",
           "docs/precision.md#modes"});
      break;
    case Remedy::floating_origin: add_origin_steps(advice, steps); break;
    case Remedy::doubles: break;
    case Remedy::none:
      steps.push_back(
          {"Draw the nearest things in view space, and sum slow movement apart from "
           "the position.",
           "docs/library.md#limits"});
      break;
  }
  const bool floats_fail =
      advice.remedy() != Remedy::not_needed && advice.remedy() != Remedy::camera_relative;
  if (floats_fail && advice.offers_doubles()) {
    steps.push_back({"Doubles need no shifting, but only if the physics has them too.",
                     "docs/library.md#when-doubles-are-the-better-choice"});
  }
  // Flat maps are seldom larger than this, and planets seldom smaller.
  constexpr double planet_m = 100e3;
  if (advice.needs.reach_m > planet_m) {
    steps.push_back(
        {"If the world is a planet, or anything that turns, use nested frames.", "docs/frames.md"});
  }
  return steps;
}

std::vector<std::string> assumptions_of(const Advice& advice) {
  std::vector<std::string> lines{
      "Play reaches that far on all three axes at once, and a unit is a metre.",
      "The nearest object moves, with a position of its own, and may be in a corner of the view. "
      "In view space it would not shake.",
      fmt::format("Modes that rebase use {} at {} m, and go {} past it in a tick at top "
                  "speed.",
                  policy_in_words(advice.policy), advice.policy.threshold_m,
                  format_length(advice.needs.longest_tick_m())),
      fmt::format(
          "Enough means at most {} px, and the slowest speed within {:.0f}% on any heading.",
          advice.needs.budget_px, 100 * tolerable_speed_error)};
  if (advice.origin && advice.origin->moves()) {
    lines.emplace_back(
        "The moving origin has the verdict's policy, and keeps pace with the camera.");
  }
  if (!advice.needs.floats_only) {
    lines.emplace_back(
        "With doubles, positions are stored and stepped in them, and never rebased.");
  }
  return lines;
}

std::vector<ModeAdvice> rows_to_show(const Advice& advice) {
  std::vector<ModeAdvice> rows = advice.modes;
  std::erase_if(rows, [&](const ModeAdvice& row) {
    return advice.needs.floats_only && row.mode == Mode::doubles;
  });
  if (advice.origin && advice.origin->moves()) rows.push_back(advice.origin->result);
  return rows;
}

std::string title_of(const ModeAdvice& row) {
  if (!row.origin_moves) return std::string(spec_of(row.mode).title);
  return row.mode == Mode::floating ? "Moving origin" : "Moving, relative";
}

std::string AdviceLinks::to_guide(const NextStep& step) const {
  const std::string path(step.guide);
  return project + (built_site ? replaced(path, ".md", ".html") : path);
}

std::string format_error(const ModeAdvice& row) {
  return row.error_px ? format_pixels(*row.error_px) : "collapsed";
}

std::string to_markdown(const Advice& advice, const AdviceLinks& links) {
  std::string page = fmt::format("## Precision in a game that reaches {}\n\n**{}**\n\n",
                                 format_length(advice.needs.reach_m), verdict_for(advice)) +
                     way_in("See the difference at this game's edge", links.to_edge) +
                     way_in("Change the game", links.to_advice) +
                     "\n| Technique | Worst jitter | Error in the slowest speed | Enough |\n"
                     "|---|--:|--:|---|\n";
  for (const ModeAdvice& row : rows_to_show(advice)) {
    page += fmt::format("| {} | {} | {} | {} |\n", title_of(row), format_error(row),
                        format_percent(row.speed_error), row.ok ? "yes" : "no");
  }

  page += "\n### Next steps\n\n";
  for (int number = 0; const NextStep& step : next_steps_for(advice)) {
    page +=
        fmt::format("{}. {} [{}](<{}>)\n", ++number, step.text, step.guide, links.to_guide(step));
  }
  page += "\n### Assumed\n\n";
  for (const Value<GameNeeds>* value : game_values()) {
    page += fmt::format("- {}: {}\n", value->label, value->show(advice.needs));
  }
  if (advice.needs.floats_only) page += "- The engine has only floats.\n";
  for (const std::string& line : assumptions_of(advice)) page += fmt::format("- {}\n", line);
  return page;
}

}  // namespace aisle
