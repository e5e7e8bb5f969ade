#include "app/cli/link.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "app/cli/flag_values.hpp"
#include "app/cli/flags.hpp"
#include "app/cli/nearest_name.hpp"

namespace aisle {
namespace {

/// The names that other sites add to a link that is shared there. They are dropped silently.
bool is_tracker(std::string_view name) {
  constexpr std::array<std::string_view, 10> trackers{
      "_ga", "_gl", "fbclid", "gclid", "igshid", "msclkid", "mc_cid", "mc_eid", "ref", "si"};
  return name.starts_with("utm_") ||
         std::find(trackers.begin(), trackers.end(), name) != trackers.end();
}

std::string notice_of_unknown(std::string_view name, std::string_view value) {
  std::vector<std::string_view> names{"help", "measure", "advise"};
  for (const Flag& flag : all_flags()) {
    if (is_offered(flag)) names.push_back(flag.name.substr(2));
  }
  const std::string ignored = fmt::format("Ignored {} in the link.", in_quotes(name));
  const std::optional<std::string_view> nearest = nearest_name(name, names);
  if (!nearest) return ignored + " ?help lists all that a link can hold.";
  const std::string meant = fmt::format("{}{}{}", *nearest, value.empty() ? "" : "=", value);
  return fmt::format("{} Did you mean {}?", ignored, in_quotes(meant));
}

}  // namespace

Link read_link(std::string_view query, glm::ivec2 window_size) {
  Link link;
  Arguments arguments;
  for (const Argument& argument : split_query(query)) {
    const std::string bare(name_in(Syntax::link, argument.name));
    const Flag* flag = flag_named(argument.name);
    const bool is_subcommand = bare == "measure" || bare == "advise";
    const bool is_switch =
        flag != nullptr ? flag->is_switch() : is_subcommand || bare == "help" || bare == "version";
    if (const std::optional<bool> on = is_switch ? parse_switch(argument.value) : std::nullopt) {
      const Argument word{is_subcommand ? bare : argument.name};
      std::erase(arguments, word);
      if (*on) arguments.push_back(word);
    } else if (flag != nullptr) {
      arguments.push_back(argument);
    } else if (!is_tracker(bare)) {
      link.notices.push_back(notice_of_unknown(bare, argument.value));
    }
  }
  link.options = read_arguments(arguments, Syntax::link);
  if (link.options.scripted() && find_argument(arguments, "--size") == nullptr) {
    link.options.size = glm::clamp(window_size, window_side_limits.low, window_side_limits.high);
  }
  return link;
}

}  // namespace aisle
