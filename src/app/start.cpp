#include "app/start.hpp"

#include "platform/system.hpp"
#include "render/gl/gl.hpp"
#include "sim/landmarks.hpp"

namespace aisle {

Start prepare_start(const Options& options) {
  Start start{options.settings,
              options.view,
              {options.at.value_or(default_start().position), options.look},
              options.overrides};
  // The flags of a link that was copied in a scene describe that scene, and not the flight under
  // it.
  if (options.view.visiting)
    start = {{.seed = options.settings.seed},
             {.needs = options.view.needs},
             default_start(),
             options.overrides};
  if (options.bug) start.settings.set_bug(*options.bug, false);
  if (options.edge || options.view.visiting) {
    start.view.dock = Dock::lab;
    start.view.lab_page = LabPage::advise;
  }
  start.view.drift = options.drift.value_or(!options.scripted() && !prefers_reduced_motion());

  // A scripted run must give the same pictures every time, so its quality never adapts.
  if (options.scripted()) start.overrides.quality = options.quality().value_or(suitable_quality());

  if (options.host) {
    start.session = host_session(*options.host, start.settings.seed,
                                 {.pose = start.pose, .origin = start.pose.position});
  } else if (options.join) {
    Joined joined = join_session(*options.join);
    start.session = std::move(joined.session);
    start.settings.seed = joined.seed;
    if (!options.at) start.pose = joined.beside_host;
  }
  return start;
}

void open_scenes(const Options& options, Director& director) {
  Staging staging{.subject = options.bug.value_or(""),
                  .settings = options.settings,
                  .view = options.view,
                  .at = options.at,
                  .look = options.look == Look{} ? std::nullopt : std::optional(options.look)};
  staging.settings.seed = director.sim().settings().seed;  // A host may have chosen it.
  staging.view.drift = director.view().drift;
  if (options.figure) return director.open(*options.figure, staging, true);
  if (options.edge || options.view.visiting) director.open("edge", staging);
  if (options.bug) director.open("bug", staging);
  if (options.tour) director.apply(TourAction::start);
}

Quality suitable_quality() {
  return is_software_renderer() ? Quality::low : Quality::high;
}

}  // namespace aisle
