#include "hud/docks/reference_dock.hpp"

#include <stdexcept>

#include <imgui.h>

#include "hud/figures/figures.hpp"
#include "hud/live_values.hpp"
#include "hud/widgets/painter.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {
namespace {

void put_pitfall(const HudData& data, const PageBlock& block, Commands& commands) {
  if (!data.sim().has(block.name) && !is_mistake(block.name)) return;
  const bool present = data.settings().has_bug(block.name);
  const std::string label = present ? "Heal" : "Show me";
  if (ImGui::Button((label + "##" + block.name).c_str(), {scaled(76), 0})) {
    const auto heal = [name = block.name](Settings& settings) { settings.set_bug(name, false); };
    commands.emplace_back(present ? Change<Settings>{heal} : SceneCommand(ShowBug{block.name}));
  }
  name_last_item(label + " " + block.name);
  ImGui::SameLine();
  put_text(Font::text, present ? palette::warm : palette::prose, block.text);
}

Figure figure_named(std::string_view name) {
  for (const Figure figure : all_of<Figure>()) {
    if (name_of(figure) == name) return figure;
  }
  throw std::out_of_range("there is no figure " + std::string(name));
}

/// Two figures fit in a page. The others need the whole screen, so a button opens them.
void put_figure_in_page(const HudData& data, const PageBlock& block, Commands& commands) {
  const Figure figure = figure_named(block.name);
  if (figure != Figure::number_line && figure != Figure::lattice) {
    if (ImGui::Button("Show me", {scaled(76), 0})) commands.emplace_back(VisitFigure{figure});
    name_last_item("Show figure " + block.name);
    ImGui::SameLine();
    return put_text(Font::text, palette::prose, with_live_values(block.text, data));
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(scaled(6), scaled(4)));
  figure == Figure::lattice ? put_lattice(data, scaled(290), commands)
                            : put_number_line(data, scaled(260), commands);
  ImGui::PopStyleVar();
  take_space(0);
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
    case Kind::figure: return put_figure_in_page(data, block, commands);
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
