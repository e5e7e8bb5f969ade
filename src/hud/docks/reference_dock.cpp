#include "hud/docks/reference_dock.hpp"

#include <imgui.h>

#include "hud/live_values.hpp"
#include "hud/widgets/painter.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {
namespace {

void put_setting(NameSet Settings::*set, std::string_view name, std::string_view label,
                 const HudData& data, Commands& commands) {
  const bool member = (data.settings().*set).has(name);
  if (checkbox(label, member)) commands.emplace_back(change_member(set, name, !member));
}

/// A button that plays the bug somewhere else, and the switches that bring it into this flight.
void put_pitfall(const HudData& data, const PageBlock& block, Commands& commands) {
  const bool mistake = is_mistake(block.name);
  if (!mistake && !data.sim().has(block.name)) return;
  ImGui::Separator();
  if (button("Show " + block.name, scaled(118))) {
    commands.emplace_back(EnterScene{"bug", block.name});
  }
  if (!mistake) {
    ImGui::SameLine();
    put_setting(&Settings::forgotten, block.name, "Forget " + block.name, data, commands);
  }
  put_text(Font::text, data.settings().has_bug(block.name) ? palette::warm : palette::prose,
           block.text);
  if (const Exhibit* const exhibit = data.sim().exhibits().find(block.name)) {
    for (const ExhibitSwitch& offered : exhibit->switches()) {
      put_setting(&Settings::switches, offered.name, offered.label, data, commands);
    }
  }
}

/// The figure that the block names, or else a button for each scene that belongs on this page.
void put_scenes(const HudData& data, const PageBlock& block, Commands& commands) {
  const std::string_view page = reference_pages()[data.view.reference_page].title;
  for (const SceneListing& scene : data.app.listed_scenes) {
    if (scene.name == block.name) {
      ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(scaled(6), scaled(4)));
      scene.put_in_page(data, commands);
      ImGui::PopStyleVar();
      take_space(0);
    } else if (block.name.empty() && scene.page == page) {
      if (button(std::string(scene.button), scaled(118))) {
        commands.emplace_back(EnterScene{std::string(scene.name)});
      }
      ImGui::SameLine();
      put_text(Font::text, palette::prose, with_live_values(scene.text, data));
    }
  }
}

void put_block(const HudData& data, const PageBlock& block, Commands& commands) {
  using Kind = PageBlock::Kind;
  switch (block.kind) {
    case Kind::heading:
      take_space(1);
      return put_text(Font::bold, palette::accent, with_live_values(block.text, data));
    case Kind::bullet:
      ImGui::Dummy({scaled(6), ImGui::GetTextLineHeight()});
      Painter::in_window().disc(last_item_bounds().centre(), scaled(2), palette::accent);
      ImGui::SameLine();
      [[fallthrough]];
    case Kind::paragraph:
      return put_text(Font::text, palette::prose, with_live_values(block.text, data));
    case Kind::code: return put_code(data, block.lines);
    case Kind::pitfall: return put_pitfall(data, block, commands);
    case Kind::scenes: return put_scenes(data, block, commands);
    case Kind::float_bits: return put_float_bits(data);
  }
}

}  // namespace

void put_reference(const HudData& data, Commands& commands) {
  std::vector<std::string_view> titles;
  for (const Page& page : reference_pages()) titles.emplace_back(page.title);
  const std::string keys =
      with_live_values("{key:previous-page} {key:next-page} pages     {key:explain} closes", data);
  if (const auto wanted =
          put_dock_head("Floating origin", keys, titles, data.view.reference_page, commands)) {
    commands.emplace_back(change(&ViewSettings::reference_page, *wanted));
  }

  const Page& page = reference_pages()[data.view.reference_page];
  ImGui::BeginChild(page.title.c_str());
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(scaled(8), scaled(8)));
  for (const PageBlock& block : page.blocks) {
    ImGui::PushID(&block);
    put_block(data, block, commands);
    ImGui::PopID();
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

}  // namespace aisle
