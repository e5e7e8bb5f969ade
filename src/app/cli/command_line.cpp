#include <string_view>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <floating_origin/text.hpp>

#include "app/cli/options.hpp"
#include "exhibits/exhibits.hpp"

namespace aisle {

std::string command_line_for(const Pose& pose, const Settings& settings, const ViewSettings& view,
                             glm::ivec2 size) {
  std::string line = "warehouse";
  const auto add = [&line](std::string_view flag, const auto& value) {
    line += fmt::format(" {} {}", flag, value);
  };
  const auto add_list = [&add](std::string_view flag, const std::vector<std::string_view>& names) {
    if (!names.empty()) add(flag, fmt::format("{}", fmt::join(names, ",")));
  };

  add("--at", fo::to_text(pose.position));
  add("--look", fmt::format("{},{}", pose.look.yaw_deg, pose.look.pitch_deg));
  add("--size", fmt::format("{}x{}", size.x, size.y));
  // Always spelled out, since the reader's own preferences would otherwise stand in for them.
  add("--fov", view.fov_deg);
  add("--quality", name_of(view.quality));

  const Settings usual;
  if (settings.mode != usual.mode) add("--mode", name_of(settings.mode));
  if (settings.compare) add("--compare", name_of(*settings.compare));
  if (settings.policy != usual.policy) add("--policy", name_of(settings.policy));
  if (settings.threshold_m != usual.threshold_m) add("--threshold", settings.threshold_m);
  if (settings.seed != usual.seed) add("--seed", settings.seed);
  if (settings.autopilot) add("--fly", settings.autopilot_mps);
  if (view.outlines) line += " --outlines";

  std::vector<std::string_view> hidden;
  if (!view.hud) hidden.emplace_back("hud");
  if (!view.panels) hidden.emplace_back("panels");
  if (!view.markers) hidden.emplace_back("markers");
  if (!settings.exhibits) hidden.emplace_back("exhibits");
  add_list("--hide", hidden);

  std::vector<std::string_view> forgotten;
  for (const std::string_view system : system_names()) {
    if (settings.forgotten.has(system)) forgotten.push_back(system);
  }
  add_list("--forget", forgotten);
  return line;
}

}  // namespace aisle
