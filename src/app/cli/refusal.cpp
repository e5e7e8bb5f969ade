#include "app/cli/refusal.hpp"

#include <fmt/format.h>

#include "app/cli/flag_values.hpp"

namespace aisle {

UsageError usage_error(const Refusal& refusal, Syntax syntax, const Arguments& given) {
  const auto& [culprit, cause, example, blames_value] = refusal;
  const bool known = flag_named(culprit.name) != nullptr || culprit.name == "advise";
  std::string message =
      known ? std::string(name_in(syntax, culprit.name)) : in_quotes(culprit.name);
  if (blames_value) message += " " + in_quotes(culprit.value);
  message += ": " + cause;
  if (!example.empty()) {
    const bool needs_program = syntax == Syntax::command_line && !flag_named(example[0].name);
    message += fmt::format(".{}Example: {}{}", syntax == Syntax::link ? "\n" : " ",
                           needs_program ? "warehouse " : "", join_arguments(example, syntax));
  }
  if (syntax == Syntax::command_line) return UsageError(message);

  Arguments rest = given;
  std::erase(rest, culprit);
  return UsageError(message + "\n\n?help lists all that a link can hold.",
                    join_arguments(rest, syntax));
}

Arguments example_of(const Flag& flag) {
  Arguments example;
  if (!flag.belongs_to(Subcommand::fly)) {
    example.push_back({"measure"});
  } else if (flag.group == FlagGroup::game) {
    if (flag.belongs_to(Subcommand::advise)) example.push_back({"advise"});
    if (flag.name != "--reach") example.push_back({"--reach", "40km"});
  }
  example.push_back({std::string(flag.name), std::string(flag.example)});
  return example;
}

}  // namespace aisle
