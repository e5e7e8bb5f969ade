#include "hud/panels/overlay.hpp"

#include <imgui.h>

#include "hud/live_values.hpp"
#include "hud/panels/code_block.hpp"
#include "hud/panels/panels.hpp"
#include "hud/reference.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {
namespace {

void put_pitfall(const Theme& theme, const HudData& data, const PageBlock& block,
                 Commands& commands) {
  if (!data.sim.has(block.system)) return;
  const bool forgotten = data.sim.settings.forgotten.has(block.system);
  ImGui::PushID(block.system.c_str());
  if (ImGui::Button(forgotten ? "Heal" : "Show me", {72 * theme.scale, 0})) {
    if (forgotten) {
      Settings healed = data.sim.settings;
      healed.forgotten.set(block.system, false);
      commands.emplace_back(healed);
    } else {
      ViewSettings unobstructed =
          data.view;  // The overlay would cover half of what there is to see.
      unobstructed.overlay = false;
      commands.insert(commands.end(), {unobstructed, ShowBug{block.system}});
    }
  }
  ImGui::PopID();
  ImGui::SameLine();
  put_text(theme, Font::text, forgotten ? palette::warm : palette::prose, block.text);
}

void put_block(const Theme& theme, const HudData& data, const PageBlock& block,
               Commands& commands) {
  using Kind = PageBlock::Kind;
  switch (block.kind) {
    case Kind::heading:
      take_space(theme, 1);
      return put_text(theme, Font::bold, palette::accent, with_live_values(block.text, data));
    case Kind::bullet: {
      const ImVec2 at = ImGui::GetCursorScreenPos();
      window_painter(theme).disc(glm::vec2(at.x, at.y) / theme.scale + glm::vec2(4, 8), 2,
                                 palette::accent);
      ImGui::SetCursorPosX(ImGui::GetCursorPosX() + 14 * theme.scale);
      [[fallthrough]];
    }
    case Kind::paragraph:
      return put_text(theme, Font::text, palette::prose, with_live_values(block.text, data));
    case Kind::code: return put_code(theme, data, block.lines);
    case Kind::pitfall: return put_pitfall(theme, data, block, commands);
    case Kind::float_bits:
      return draw_float_bits(window_painter(theme), data, take_space(theme, float_bits_height));
  }
}

}  // namespace

void draw_overlay(const Theme& theme, const HudData& data, const Rect& bounds, Commands& commands) {
  const std::span<const Page> pages = reference_pages();
  const auto current = static_cast<std::size_t>(data.view.overlay_tab);
  begin_dock("reference", bounds, theme);

  std::vector<std::string_view> titles;
  for (const Page& page : pages) titles.emplace_back(page.title);
  const DockHead head =
      put_dock_head(theme, "Floating origin", with_live_values("← → pages     {H} closes", data),
                    titles, current);
  ViewSettings view = data.view;
  view.overlay_tab = static_cast<int>(head.page.value_or(current));
  view.overlay = !head.closed;
  if (view != data.view) commands.emplace_back(view);
  take_space(theme, 2);

  ImGui::BeginChild(pages[current].title.c_str());
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(8 * theme.scale, 8 * theme.scale));
  for (const PageBlock& block : pages[current].blocks) put_block(theme, data, block, commands);
  ImGui::PopStyleVar();
  ImGui::EndChild();
  ImGui::End();
}

}  // namespace aisle
