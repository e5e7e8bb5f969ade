#include "app/start.hpp"

#include "render/gl/gl.hpp"
#include "sim/landmarks.hpp"

namespace aisle {

Start prepare_start(const Options& options, const Preferences& preferences) {
  Start start{options.settings,
              options.view,
              {options.at.value_or(default_start().position), options.look}};
  const std::optional<Quality> chosen =
      options.quality || options.auto_quality ? options.quality : preferences.quality;
  start.view.quality = chosen.value_or(suitable_quality());
  start.view.auto_quality = !chosen && !options.scripted();
  start.settings.muted = preferences.muted;
  start.view.fov_deg = options.fov_deg.value_or(preferences.fov_deg);
  start.view.sensitivity = preferences.sensitivity;
  start.view.invert_y = preferences.invert_y;
  start.view.hud_scale = preferences.hud_scale;
  start.view.drift = options.settings.compare.has_value();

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

Quality suitable_quality() {
  return is_software_renderer() ? Quality::low : Quality::high;
}

}  // namespace aisle
