#include <imgui.h>

#include "hud/format.hpp"
#include "hud/panels/lab_panel.hpp"
#include "hud/widgets/pasted_text.hpp"
#include "hud/widgets/widgets.hpp"
#include "sim/coordinates.hpp"

namespace aisle {
namespace {

/// A one-line field with a button after it. True when Enter or the button was pressed.
bool field_with_button(const Theme& theme, const char* button, const char* hint,
                       std::span<char> text) {
  ImGui::PushID(button);
  ImGui::SetNextItemWidth(-52 * theme.scale);
  const bool entered = ImGui::InputTextWithHint("##text", hint, text.data(), text.size(),
                                                ImGuiInputTextFlags_EnterReturnsTrue);
  ImGui::SameLine();
  const bool pressed = ImGui::Button(button, {-1, 0});
  ImGui::PopID();
  return entered || pressed;
}

}  // namespace

void PlacesSection::draw_go_to(const Theme& theme, const HudData& data, Commands& commands) {
  put_label(theme, "Go to");
  if (field_with_button(theme, "Go", "X,Z or X,Y,Z, as 50km, -1e20", go_to_)) {
    const ParsedPosition parsed = parse_position(as_pasted(go_to_.data()));
    go_to_error_ = parsed.error;
    if (parsed.position) commands.emplace_back(Teleport{{*parsed.position, data.eye.look}});
  }
  if (!go_to_error_.empty()) put_text(theme, Font::text, palette::bad, go_to_error_);
}

void PlacesSection::draw_saved(const Theme& theme, const HudData& data, Commands& commands) {
  put_label(theme, "This place");
  if (field_with_button(theme, "Save", "a name for it", name_)) {
    commands.emplace_back(SavePlace{name_.data()});
    name_ = {};
  }
  put_label(theme, "This view");
  if (ImGui::Button(data.app.platform.shares_links ? "Copy as a link" : "Copy as a command line")) {
    commands.emplace_back(CopyView{});
  }

  take_space(theme, 2);
  if (data.app.platform.owns_all_keys) {
    put_text(theme, Font::small, palette::dim, "F5 keeps a quick save, and F9 returns to it.");
  }
  ImGuiListClipper visible;
  visible.Begin(static_cast<int>(data.app.places.size()));
  while (visible.Step()) {
    for (int index = visible.DisplayStart; index < visible.DisplayEnd; ++index) {
      const Place& place = data.app.places[index];
      ImGui::PushID(index);
      if (ImGui::Button("Go")) commands.emplace_back(Teleport{place.pose});
      ImGui::SameLine();
      if (ImGui::Button("Delete")) commands.emplace_back(DeletePlace{place.name});
      ImGui::PopID();
      ImGui::SameLine();

      // Painted, because a widget would take "##" in a name for the start of an ID.
      const Painter painter = window_painter(theme);
      Rect row = take_space(theme, ImGui::GetFrameHeight() / theme.scale);
      const float top = row.centre().y - 7.5F;
      const std::string distance = format_length(fo::length(place.pose.position.to_doubles()));
      row.high.x -= 6 + painter.text({row.high.x, top + 1}, Font::small, palette::dim, distance,
                                     Align::right);
      painter.text({row.low.x, top}, Font::text, palette::text,
                   painter.shortened(Font::text, place.name, row.size().x));
    }
  }
}

}  // namespace aisle
