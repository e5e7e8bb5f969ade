#include "hud/panels/panels.hpp"

namespace aisle {
namespace {

struct KeyHint {
  std::string key;
  std::string_view action;
};

std::vector<KeyHint> key_hints(const HudData& data) {
  const KeyNames& keys = data.app.keys;
  if (data.app.caption) {
    return {{"Space", data.app.caption->paused ? "resume" : "pause"},
            {"← →", "step"},
            {keys['T'], "leave the tour"}};
  }
  const std::string movement = keys['W'] + keys['A'] + keys['S'] + keys['D'];
  if (data.view.overlay || data.view.lab) {
    return {{movement, "fly"}, {"Shift", "boost"}, {keys['R'], "rebasing"}};
  }
  std::vector<KeyHint> hints{
      {movement, "fly"},
      {"Shift", "boost"},
      {"Space Ctrl", "up, down"},
      data.app.mouse_captured ? KeyHint{"Esc", "free mouse"} : KeyHint{"Click", "look"},
      {keys['R'], "rebasing"},
      {keys['M'], "mode"},
      {keys['C'], "compare"},
      {"0–9", "teleport"},
      {keys['P'], "autopilot"},
      {keys['H'], "pseudocode"},
      {"Tab", "lab"},
      {keys['T'], "tour"},
      {"F1", "hide"}};
  if (data.sim.has("crates")) hints.insert(hints.begin() + 9, {keys['F'], "throw"});
  return hints;
}

}  // namespace

Rect draw_controls(const Painter& painter, const HudData& data, const Rect& area) {
  constexpr float row_height = 21;
  constexpr float between = 10;
  const std::vector<KeyHint> hints = key_hints(data);
  const auto cap_width = [&](const KeyHint& hint) {
    return std::max(painter.measure(Font::text, hint.key).x + 8, 17.0F);
  };
  const auto width_of = [&](const KeyHint& hint) {
    return cap_width(hint) + 4 + painter.measure(Font::small, hint.action).x + between;
  };

  // Rows of about equal length look calmer than full ones and a stub.
  float total = 0;
  for (const KeyHint& hint : hints) total += width_of(hint);
  const float room = area.size().x - between;
  const float limit = std::min(total / std::ceil(total / room) + 50, room);
  std::vector<glm::vec2> spots;
  glm::vec2 pen{0};
  float widest = 0;
  for (const KeyHint& hint : hints) {
    if (pen.x + width_of(hint) > limit) pen = {0, pen.y + row_height};
    spots.push_back(pen);
    pen.x += width_of(hint);
    widest = std::max(widest, pen.x);
  }

  const glm::vec2 size{widest + between, pen.y + row_height + 8};
  const glm::vec2 corner =
      glm::floor(glm::vec2(area.centre().x - size.x / 2, area.high.y - size.y));
  painter.plate({corner, corner + size}, palette::panel, 8);
  for (std::size_t index = 0; index < hints.size(); ++index) {
    const KeyHint& hint = hints[index];
    const glm::vec2 at = glm::floor(corner + spots[index] + glm::vec2(between, 6));
    const Rect cap{at, at + glm::vec2(std::round(cap_width(hint)), 17)};
    painter.fill(cap, palette::raised, 3);
    painter.text({cap.centre().x, at.y + 1}, Font::text, palette::text, hint.key, Align::centre);
    painter.text({cap.high.x + 4, at.y + 2}, Font::small, palette::prose, hint.action);
  }
  return {corner, corner + size};
}

}  // namespace aisle
