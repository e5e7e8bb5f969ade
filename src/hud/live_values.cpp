#include "hud/live_values.hpp"

#include <map>

#include <fmt/format.h>

#include "hud/actions.hpp"
#include "hud/format.hpp"

namespace aisle {
namespace {

std::string brief_world(const WorldPoint& point, int decimals) {
  return abridged(format_exact(point, fo::Axis::x, decimals)) + "  " +
         abridged(format_exact(point, fo::Axis::z, decimals));
}

ChunkCoord chunk_here(const HudData& data) {
  return chunk_under(data.eye.world);
}

std::string margin_of(const HudData& data) {
  const float margin_m = data.settings().rebase_policy().margin(data.sim().camera().position);
  return format_length(std::max(std::ceil(margin_m), 0.0F));
}

std::string is_due(const HudData& data) {
  if (!data.eye.rebased) return "rebasing is off";
  return data.shift_pulse() > 0.4F ? "yes" : "no: " + margin_of(data) + " to go";
}

/// How far off the chunk under the camera would be, if it and the origin were narrowed first.
std::string narrowed_first_error(const HudData& data) {
  const Origin origin = data.eye.rebased ? data.eye.origin : Origin(data.eye.world);
  const WorldPoint corner = in_chunk(chunk_here(data));
  const Offset narrowed = Origin().to_engine(corner) - Origin().to_engine(origin.position());
  const float error_m = fo::distance(EnginePoint{} + narrowed, origin.to_engine(corner));
  return error_m == 0 ? "exact here" : "off by " + format_length(error_m);
}

using Getter = std::string (*)(const HudData&);

const std::map<std::string_view, Getter>& getters() {
  using Data = const HudData&;
  static const std::map<std::string_view, Getter> table{
      {"camera", [](Data d) { return format_engine(d.sim().camera().position, false); }},
      {"previous", [](Data d) { return format_engine(d.sim().camera().previous, false); }},
      {"world", [](Data d) { return brief_world(d.eye.world, 1); }},
      {"origin", [](Data d) { return brief_world(d.eye.origin.position(), 0); }},
      {"first_origin", [](Data d) { return brief_world(d.sim().stats().first_origin, 0); }},
      {"distance", [](Data d) { return format_length(d.distance_out_m()); }},
      {"boost",
       [](Data d) { return d.app.platform.touch ? "Boost" : "Shift and " + d.app.keys[Key::w]; }},
      {"forward", [](Data d) { return d.app.platform.touch ? "the stick" : d.app.keys[Key::w]; }},
      {"speed", [](Data d) { return fmt::format("{:.1f} m/s", d.speed_mps()); }},
      {"odometer", [](Data d) { return format_length(d.sim().stats().odometer_m); }},
      {"threshold", [](Data d) { return format_length(d.settings().threshold_m); }},
      {"policy", [](Data d) { return std::string(name_of(d.settings().policy)); }},
      {"margin", margin_of},
      {"due", is_due},
      {"shifts", [](Data d) { return std::to_string(d.sim().stats().shifts); }},
      {"shift",
       [](Data d) {
         const auto& log = d.sim().stats().log;
         return log.empty() ? "none yet" : format_shift(log[0].shift) + " m";
       }},
      {"loaded",
       [](Data d) { return fmt::format("{} chunks", d.sim().streamer().chunks().size()); }},
      {"drawn", [](Data d) { return fmt::format("{} chunks", d.stats.chunks_drawn); }},
      {"view", [](Data d) { return format_length(d.settings().view_distance_m); }},
      {"cell",
       [](Data d) {
         return abridged(format_count(chunk_here(d).x)) + "  " +
                abridged(format_count(chunk_here(d).z));
       }},
      {"offset",
       [](Data d) {
         return fmt::format("{:.6f}  {:.6f}", d.eye.world.offset().x, d.eye.world.offset().z);
       }},
      {"chunk_position",
       [](Data d) {
         return format_engine(d.eye.origin.to_engine(in_chunk(chunk_here(d))), false);
       }},
      {"seed", [](Data d) { return std::to_string(d.settings().seed); }},
      {"district",
       [](Data d) {
         return std::string(style_of(district_of(d.settings().seed, chunk_here(d)).kind).name);
       }},
      {"digest",
       [](Data d) {
         return fmt::format("{:016x}", Layout(d.settings().seed, chunk_here(d)).digest());
       }},
      {"runs",
       [](Data d) {
         return fmt::format("{} runs", Layout(d.settings().seed, chunk_here(d)).runs().size());
       }},
      {"root",
       [](Data d) {
         return format_engine(fo::convert<EnginePoint>(-d.eye.world.to_doubles()), false);
       }},
      {"engine_step",
       [](Data d) { return format_length(float_step_m(d.sim().camera().position)); }},
      {"threshold_step",
       [](Data d) {
         return format_length(float_step_m(static_cast<float>(d.settings().threshold_m)));
       }},
      {"world_step", [](Data d) { return format_length(d.world_step_m()); }},
      {"double_step", [](Data d) { return format_length(d.world_step_m() * 0x1p-29); }},
      {"jitter", [](Data d) { return format_error(d.jitter()); }},
      {"nearest", [](Data d) { return format_length(d.view.needs.nearest_m); }},
      {"mode", [](Data d) { return std::string(spec_of(d.measured_mode()).title); }},
      {"step_in_use",
       [](Data d) { return format_length(float_step_m(d.sims.compared().camera().position)); }},
      {"movement_error", [](Data d) { return format_percent(d.movement().error()); }},
      {"narrowed_error", narrowed_first_error},
  };
  return table;
}

}  // namespace

std::string with_live_values(std::string_view text, const HudData& data) {
  std::string result;
  while (true) {
    const std::size_t open = text.find('{');
    const std::size_t close = text.find('}', open);
    if (close == std::string_view::npos) return result.append(text);

    const std::string_view name = text.substr(open + 1, close - open - 1);
    result += text.substr(0, open);
    if (const auto found = getters().find(name); found != getters().end()) {
      result += found->second(data);
    } else if (name.starts_with("key:")) {
      const Action& action = action_named(name.substr(4));
      const std::string key = key_name_of(action, data.app);
      result += key.empty() ? action.label : key;
    } else {
      result += text.substr(open, close - open + 1);
    }
    text.remove_prefix(close + 1);
  }
}

}  // namespace aisle
