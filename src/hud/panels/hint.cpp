// The one line that leads a newcomer from each step of the first minute to the next.

#include <fmt/format.h>
#include <imgui.h>

#include "hud/live_values.hpp"
#include "hud/panels/panels.hpp"
#include "hud/widgets/text.hpp"

namespace aisle {
namespace {

std::string flying_keys(const KeyNames& keys) {
  return keys[Key::w] + keys[Key::a] + keys[Key::s] + keys[Key::d];
}

std::string wording_of(Lesson lesson, const HudData& data) {
  const bool touch = data.app.platform.touch;
  const char* const press = touch ? "Tap" : "Press";
  switch (lesson) {
    case Lesson::fly:
      if (touch) return "Push Fly to move, and drag to look around.";
      return fmt::format("Fly with {}. {}.", flying_keys(data.app.keys),
                         data.app.mouse_captured ? "Esc frees the mouse" : "Click to look around");
    case Lesson::turn_off:
      return fmt::format("{} {{key:rebasing}} to turn the fix off, and watch the world shake.",
                         press);
    case Lesson::turn_on:
      return fmt::format(
          "{} {} {{key:rebasing}} again to fix it.",
          looks_right(data.jitter()) ? "These are plain floats." : "That is float rounding.",
          press);
    case Lesson::cross_threshold:
      return "Hold {boost} through the magenta threshold, {margin} away.";
    case Lesson::inspect: break;
  }
  const ShiftTrace* const trace = data.sim().shift_trace();
  const bool clean = trace == nullptr || trace->left_behind().empty();
  return fmt::format(
      "The origin {}. {} {{key:inspect}} to see how.",
      clean ? "shifted, and the picture did not" : "shifted, and something missed it", press);
}

std::string number_of(Lesson lesson) {
  return fmt::format("{}/{}", static_cast<int>(lesson) + 1, static_cast<int>(Lesson::inspect) + 1);
}

}  // namespace

std::string flying_help(const AppStatus& app) {
  const KeyNames& keys = app.keys;
  return fmt::format("{} flies, faster with the Shift key. {} and {} go down and up.",
                     flying_keys(keys), keys[Key::q], keys[Key::e]);
}

std::string hint_for(Lesson lesson, const HudData& data) {
  return with_live_values(wording_of(lesson, data), data);
}

float hint_width(Lesson lesson, const HudData& data) {
  // It grows in steps, so that a distance that counts down does not make the panel tremble.
  const float step = scaled(16);
  const float text = text_size(Font::bold, number_of(lesson) + hint_for(lesson, data)).x;
  return step * std::ceil((text + scaled(38)) / step);
}

void put_hint(Lesson lesson, const HudData& data) {
  put_token(Font::bold, palette::accent, number_of(lesson));
  ImGui::SameLine(0, scaled(10));
  put_text(Font::bold, palette::text, hint_for(lesson, data));
}

}  // namespace aisle
