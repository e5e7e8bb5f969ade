#include "app/cli/help.hpp"

#include <array>

#include <fmt/format.h>

#include "app/cli/flags.hpp"
#include "hud/actions.hpp"
#include "platform/system.hpp"
#include "sim/coordinates.hpp"

namespace aisle {
namespace {

std::string lines_for(const Flag& flag) {
  constexpr int column = 25;
  const std::string start = fmt::format("  {} {}", flag.name, flag.value);
  return fmt::format("{:<{}}{}\n", start, column,
                     replaced(std::string(flag.help), "\n", "\n" + std::string(column, ' ')));
}

std::string keys_and_examples() {
  std::string text = R"(
Keys:
  W A S D, Shift         fly, 14 times as fast
  E or Space, Q or Ctrl  up, down
  wheel, click           base speed, capture the mouse
  0 to 9                 teleport, 0 to 1e20 m out
)";
  const KeyNames names;
  for (const Action& action : all_actions()) {
    std::string keys;
    for (const Key key : action.keys) keys += (keys.empty() ? "" : " or ") + names[key];
    if (!action.help.empty()) text += fmt::format("  {:<23}{}\n", keys, action.help);
  }
  return text + R"(
Examples:
  warehouse --at 500km,500km --compare off
  warehouse --at 1e20,1e20 --fly 100 --frames 600 --screenshot far.png
  warehouse measure --plot errors.svg
  warehouse advise --reach 40km --size 4k --nearest 40cm --floats-only
  warehouse --edge --reach 60km
)";
}

}  // namespace

std::string help_for(Subcommand subcommand, Syntax syntax) {
  constexpr std::array<std::string_view, 4> openings{
      "Endless Aisle: the floating-origin technique in an infinite warehouse.\n\n"
      "Usage:\n"
      "  warehouse [FLAGS]      fly\n"
      "  warehouse measure      measure every mode's error at every distance\n"
      "  warehouse advise       does your game need a floating origin?\n"
      "  warehouse bench        time fixed routes\n"
      "  warehouse --help       this page; after a subcommand, its own\n"
      "  warehouse --version\n\n"
      "Defaults are in square brackets.\n",
      "Measures every mode's error at 0 and from 1e3 to 1e20 m, through real shifts.\n\n"
      "Usage: warehouse measure [FLAGS]\n",
      "Flies fixed routes, and times them against a naive renderer and an empty frame.\n\n"
      "Usage: warehouse bench [FLAGS]\n",
      "Works out each technique's error at the edge of your game, and names the simplest\n"
      "that is enough. It needs no window.\n\n"
      "Usage: warehouse advise --reach D [FLAGS]\n"};
  std::string help(openings.at(static_cast<std::size_t>(subcommand)));
  if (syntax == Syntax::link) {
    help.insert(0,
                "A link takes these without their dashes: ?at=1e20,1e20&compare=off&outlines\n\n");
  }
  for (const FlagGroup group : all_of<FlagGroup>()) {
    std::string lines;
    for (const Flag& flag : all_flags()) {
      if (flag.group == group && flag.belongs_to(subcommand) && is_offered(flag)) {
        lines += lines_for(flag);
      }
    }
    if (!lines.empty()) help += fmt::format("\n{}:\n{}", name_of(group), lines);
  }
  if (subcommand == Subcommand::fly && platform_traits().owns_all_keys) help += keys_and_examples();
  return help;
}

}  // namespace aisle
