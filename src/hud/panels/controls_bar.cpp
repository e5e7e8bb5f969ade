#include "hud/panels/controls_bar.hpp"

#include <cfloat>

#include "hud/panels/panels.hpp"
#include "hud/widgets/imgui_compat.hpp"
#include "hud/widgets/panel.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {
namespace {

using ActionList = std::vector<const Action*>;

struct ButtonFace {
  std::string key;  ///< Empty where no key does it, or where there is no room to say which.
  std::string label;
  bool lit = false;
};

bool shows_keys() {
  return !current_theme().touch && !current_theme().compact;
}

ButtonFace face_of(const Action& action, const HudData& data) {
  return {shows_keys() ? key_name_of(action, data.app) : "", action.label,
          action.lit != nullptr && action.lit(data)};
}

float key_cap_width(const ButtonFace& face) {
  return std::round(std::max(text_size(Font::text, face.key).x + scaled(7), scaled(17)));
}

float width_of(const ButtonFace& face) {
  const float label = text_size(Font::small, face.label).x + std::round(scaled(12));
  return face.key.empty() ? std::max(label, std::round(scaled(44))) : label + key_cap_width(face);
}

bool key_button(const ButtonFace& face, float width) {
  const Theme& theme = current_theme();
  const float height = std::round(scaled(theme.touch ? 38.0F : theme.compact ? 28.0F : 23.0F));
  ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(palette::field));
  const bool pressed = ImGui::Button(("##" + face.label).c_str(), {width, height});
  ImGui::PopStyleColor();
  name_last_item(face.label);

  const Painter painter = Painter::in_window();
  const Rect bounds = last_item_bounds();
  const Colour ink = face.lit ? palette::accent : palette::text;
  if (face.key.empty()) {
    painter.text(bounds.centre(), centred, Font::small, ink, face.label);
    return pressed;
  }
  const Rect cap = bounds.grown(-scaled(3, 3)).left_column(key_cap_width(face));
  painter.fill(cap, palette::raised, 3);
  painter.text(cap.centre(), centred, Font::text, palette::text, face.key);
  painter.text({cap.high.x + scaled(4), cap.centre().y}, {0, 0.5F}, Font::small, ink, face.label);
  return pressed;
}

ActionList offered_in(ActionGroup group, const HudData& data) {
  ActionList list;
  for (const Action& action : all_actions()) {
    const bool offered = action.offered == nullptr || action.offered(data);
    if (action.group == group && offered) list.push_back(&action);
  }
  return list;
}

/// A button of the bar that opens a table of more buttons.
struct Menu {
  ButtonFace face;
  ActionList actions;
  std::string footer;
};

void put_menu(Menu menu, float width, const HudData& data, bool close, Commands& commands) {
  const char* const name = menu.face.label.c_str();
  menu.face.lit = ImGui::IsPopupOpen(name);
  if (key_button(menu.face, width)) ImGui::OpenPopup(name);

  float widest = scaled(84);
  for (const Action* action : menu.actions) widest = std::max(widest, button_width(*action, data));
  const glm::vec2 screen = data.lens.size;
  const int columns = current_theme().compact && screen.x > screen.y ? 3 : 2;
  const float menu_width = static_cast<float>(columns) * (widest + scaled(4)) + scaled(8);
  const Rect opener = last_item_bounds().grown(scaled(4, 8));
  const bool upward = opener.centre().y > screen.y / 2;
  ImGui::SetNextWindowPos(
      {std::max(opener.high.x - menu_width, scaled(4)), upward ? opener.low.y : opener.high.y},
      ImGuiCond_Always, {0, upward ? 1.0F : 0.0F});
  ImGui::SetNextWindowSizeConstraints(
      {menu_width, 0}, {menu_width, upward ? opener.low.y : screen.y - opener.high.y});
  if (!ImGui::BeginPopup(name, ImGuiWindowFlags_NoMove)) return;
  if (ImGui::BeginTable("actions", columns, ImGuiTableFlags_SizingStretchSame)) {
    for (const Action* action : menu.actions) {
      ImGui::TableNextColumn();
      close |= action_button(*action, data, -FLT_MIN, commands);
    }
    ImGui::EndTable();
  }
  if (!menu.footer.empty()) put_text(Font::small, palette::dim, menu.footer);
  if (close) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace

float button_width(const Action& action, const HudData& data) {
  return width_of(face_of(action, data));
}

bool action_button(const Action& action, const HudData& data, float width, Commands& commands) {
  if (!key_button(face_of(action, data), width)) return false;
  commands.insert(commands.end(), action.commands.begin(), action.commands.end());
  return true;
}

Rect put_controls_bar(const HudData& data, const Rect& area, bool at_top, bool close_menus,
                      Commands& commands) {
  const PanelStyle style{
      .height = at_top ? PanelStyle::Height::from_top : PanelStyle::Height::from_bottom,
      .takes_mouse = true,
      .padding = {4, 4},
      .spacing = {3, 3}};
  const float gap = std::round(scaled(style.spacing.x));
  ActionList buttons = offered_in(ActionGroup::bar, data);
  Menu more{{"", "More"},
            offered_in(ActionGroup::more, data),
            current_theme().touch ? "" : flying_help(data.app)};

  float needed = 2 * std::round(scaled(style.padding.x)) + width_of(more.face);
  for (const Action* action : buttons) needed += button_width(*action, data) + gap;
  while (needed > area.size().x && !buttons.empty()) {
    needed -= button_width(*buttons.back(), data) + gap;
    more.actions.insert(more.actions.begin(), buttons.back());
    buttons.pop_back();
  }
  // On a small screen the bar fills its area, and the buttons share what is spare.
  const Rect bar = current_theme().compact ? area : area.centre_column(needed + 1);
  const float spare = std::floor((bar.size().x - needed) / static_cast<float>(buttons.size() + 1));

  return put_panel("controls", bar, style, [&] {
    for (const Action* action : buttons) {
      action_button(*action, data, button_width(*action, data) + spare, commands);
      ImGui::SameLine();
    }
    put_menu(more, -FLT_MIN, data, close_menus, commands);
  });
}

}  // namespace aisle
