#include "app/cli/sharing.hpp"

#include <algorithm>

#include "app/cli/flags.hpp"
#include "platform/system.hpp"

namespace aisle {

Options options_for(const SharedView& shared) {
  Options options{.settings = shared.settings,
                  .view = shared.view,
                  .at = shared.pose.position,
                  .look = shared.pose.look,
                  .size = shared.size,
                  .bug = shared.bug};
  // It is given even if it is the default, or the reader's own preference would replace it. A
  // game's may be narrower than --fov allows, and travels as --game-fov.
  options.overrides.fov_deg = std::clamp(shared.fov_deg, fov_limits_deg.low, fov_limits_deg.high);
  if (!shows_game_values(shared.settings, shared.view)) options.view.needs = {};
  return options;
}

Arguments arguments_for(const Options& options) {
  const Options defaults;
  Arguments arguments;
  for (const Flag& flag : all_flags()) {
    const std::string text = flag.access.write(options);
    if (text.empty() || text == flag.access.write(defaults)) continue;
    arguments.push_back({std::string(flag.name), flag.is_switch() ? "" : text});
  }
  return arguments;
}

std::string shareable(Options options) {
  const std::optional<WebPage> page = web_page();
  if (!page) return "warehouse " + join_arguments(arguments_for(options), Syntax::command_line);
  options.size = Options().size;  // A page fills whatever window opens it.
  return page->address + join_arguments(arguments_for(options), Syntax::link);
}

AdviceLinks links_for(const GameNeeds& needs) {
  // The demo's page stands at the top of the site.
  const std::optional<WebPage> page = web_page();
  const std::string project =
      page ? page->address.substr(0, page->address.rfind('/') + 1) : AISLE_PROJECT_URL;
  return {.to_advice =
              shareable({.view = {.dock = Dock::lab, .lab_page = LabPage::advise, .needs = needs}}),
          .to_edge = shareable({.view = {.needs = needs}, .edge = true}),
          .project = project,
          .built_site = page || !project.starts_with("file:")};
}

}  // namespace aisle
