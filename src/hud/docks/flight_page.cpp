#include <algorithm>
#include <cfloat>

#include <fmt/format.h>
#include <imgui.h>

#include "hud/actions.hpp"
#include "hud/docks/lab.hpp"
#include "hud/format.hpp"
#include "hud/live_values.hpp"
#include "hud/panels/controls_bar.hpp"
#include "hud/units.hpp"
#include "hud/widgets/field_text.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {
namespace {

/// A labelled field with a button after it. Returns true when Enter or the button is pressed.
bool field_with_button(const char* name, const char* hint, TextBuffer& text, const char* label) {
  ImGui::PushID(name);
  put_label(name);
  ImGui::SetNextItemWidth(-scaled(56));
  const bool entered = ImGui::InputTextWithHint("##text", hint, text.data(), text.size(),
                                                ImGuiInputTextFlags_EnterReturnsTrue);
  name_last_item(name);
  ImGui::SameLine();
  const bool pressed = button(label, -FLT_MIN);
  ImGui::PopID();
  return entered || pressed;
}

/// A button in the next column of the list. A place's name is never part of a label, since Dear
/// ImGui would take "##" in it for the start of an ID.
bool place_button(const char* label, const Place& place) {
  ImGui::TableNextColumn();
  const bool pressed = ImGui::Button(label, {-FLT_MIN, 0});
  name_last_item(std::string(label) + " " + place.name);
  return pressed;
}

void put_place_name(const Place& place, Colour colour, std::string_view aside) {
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  put_text(Font::text, colour, place.name);
  put_aside(Font::small, palette::dim, aside);
}

/// It comes last on the page, so that a shift moves no button under the mouse.
void put_recent_shifts(const HudData& data) {
  const auto& log = data.sim().stats().log;
  put_title("RECENT SHIFTS", log.empty() ? "none yet" : "engine position afterwards");
  for (std::size_t age = 0; age < log.size(); ++age) {
    put_token(Font::mono, palette::prose,
              fmt::format("{:>4}  {}", log[age].number, format_shift(log[age].shift)));
    put_aside(Font::mono, palette::prose, format_engine(log[age].camera_after, false));
  }
}

}  // namespace

void FlightPage::put(const HudData& data, bool arriving, Commands& commands) {
  if (arriving) ImGui::SetScrollY(0);
  put_shifting(data, commands);
  ImGui::Separator();
  put_title("PLACES");
  if (arriving && data.view.lab_page == LabPage::places) ImGui::SetScrollHereY(0);
  put_going(data, commands);
  put_saved_places(data, commands);
  ImGui::Separator();
  put_recent_shifts(data);
}

void FlightPage::put_shifting(const HudData& data, Commands& commands) {
  const Settings& settings = data.settings();
  put_label("Policy");
  if (const auto shape = choice_grid("Policy", names_of(settings.policy),
                                     static_cast<std::size_t>(settings.policy), 4)) {
    commands.emplace_back(change(&Settings::policy, static_cast<PolicyShape>(*shape)));
  }
  const auto slide = [&](ValueSlider& slider, const Value<Settings>& value, Limits<float> range) {
    if (const auto text = slider.put(bind_value(value, settings), range)) {
      commands.emplace_back(change_to(value, *text));
    }
  };
  slide(threshold_, threshold_value, {threshold_limits_m.low, threshold_limits_m.high});
  slide(key_speed_, key_speed_value, base_speed_limits_mps);
  slide(autopilot_speed_, autopilot_speed_value, {1, autopilot_limits_mps.high});

  ImGui::BeginDisabled(!settings.rebasing());
  if (button("Shift the origin now", -FLT_MIN)) commands.emplace_back(ForceShift{});
  ImGui::EndDisabled();
}

void FlightPage::put_going(const HudData& data, Commands& commands) {
  if (field_with_button("Go to", "X,Z or X,Y,Z, as 50km, -1e20", destination_, "Go")) {
    try {
      const WorldPoint position = read_position(with_lines_restored(destination_.data()));
      commands.emplace_back(Teleport{{position, data.eye.look}});
      destination_refusal_.clear();
    } catch (const BadValue& bad) {
      destination_refusal_ = bad.what();
    }
  }
  if (!destination_refusal_.empty()) put_text(Font::text, palette::bad, destination_refusal_);

  std::vector<std::string> teleports;
  for (const Action& action : all_actions()) {
    if (action.group == ActionGroup::teleport) teleports.push_back(action.id);
  }
  put_action_grid(teleports, 4, data, commands);
  action_button(action_named("restart"), data, -FLT_MIN, commands);
}

void FlightPage::put_saved_places(const HudData& data, Commands& commands) {
  if (field_with_button("This place", "a name for it", place_name_, "Save")) {
    const std::string name = HudContext::current().field_text.restored(place_name_.data());
    commands.emplace_back(SavePlace{name});
    // A name that is refused stays in the field, to be shortened.
    if (name.size() <= max_place_name_bytes) place_name_ = {};
  }
  if (!key_name_of(action_named("save"), data.app).empty()) {
    put_text(
        Font::small, palette::dim,
        with_live_values("{key:save} makes a quick save, and {key:load} returns to it.", data));
  }
  if (data.app.can_undo_quick_save && button("Bring back the quick save before", -FLT_MIN)) {
    commands.emplace_back(UndoQuickSave{});
  }

  // A deleted place keeps its row, with Undo in another column than Delete. So the second click of
  // a double click lands on neither the next place's Delete nor on Undo.
  std::vector<const Place*> rows;
  for (const Place& place : data.app.places) rows.push_back(&place);
  if (const Place* deleted = data.app.deleted_place) {
    rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(std::min(deleted_row_, rows.size())),
                deleted);
  }
  if (!ImGui::BeginTable("places", 3)) return;
  ImGui::TableSetupColumn("go", ImGuiTableColumnFlags_WidthFixed, scaled(50));
  ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupColumn("delete", ImGuiTableColumnFlags_WidthFixed, scaled(58));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const Place& place = *rows[row];
    ImGui::PushID(static_cast<int>(row));
    ImGui::TableNextRow();
    if (&place == data.app.deleted_place) {
      if (place_button("Undo", place)) commands.emplace_back(UndoDelete{});
      put_place_name(place, palette::dim, "deleted");
    } else {
      if (place_button("Go", place)) commands.emplace_back(GoToPlace{place.name});
      put_place_name(place, palette::text, format_length(distance_out_m(place.pose.position)));
      if (place_button("Delete", place)) {
        commands.emplace_back(DeletePlace{place.name});
        deleted_row_ = row;
      }
    }
    ImGui::PopID();
  }
  ImGui::EndTable();
}

}  // namespace aisle
