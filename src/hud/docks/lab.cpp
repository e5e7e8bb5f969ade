#include "hud/docks/lab.hpp"

#include <array>
#include <cfloat>
#include <utility>

#include <imgui.h>

#include "hud/live_values.hpp"
#include "hud/panels/controls_bar.hpp"

namespace aisle {
namespace {

constexpr std::array<std::string_view, 4> tab_titles{"Modes", "Advise", "Flight", "Options"};
constexpr std::array tab_starts{LabPage::modes, LabPage::advise, LabPage::shifting,
                                LabPage::options};

std::size_t tab_of(LabPage page) {
  std::size_t tab = tab_starts.size() - 1;
  while (tab_starts.at(tab) > page) --tab;
  return tab;
}

}  // namespace

void put_action_grid(std::span<const std::string> ids, int columns, const HudData& data,
                     Commands& commands) {
  if (!ImGui::BeginTable(ids.front().c_str(), columns, ImGuiTableFlags_SizingStretchSame)) return;
  for (const std::string& id : ids) {
    ImGui::TableNextColumn();
    action_button(action_named(id), data, -FLT_MIN, commands);
  }
  ImGui::EndTable();
}

void Lab::put(const HudData& data, const ScreenPlan& plan, Commands& commands) {
  const LabPage page = data.view.lab_page;
  if (const auto tab = put_dock_head("Lab", with_live_values("{key:lab} closes", data), tab_titles,
                                     tab_of(page), commands)) {
    commands.emplace_back(change(&ViewSettings::lab_page, tab_starts.at(*tab)));
  }

  if (ImGui::BeginChild(std::string(tab_titles.at(tab_of(page))).c_str())) {
    const bool arriving = std::exchange(last_shown_, page) != page;
    switch (page) {
      case LabPage::modes:
      case LabPage::simulation: put_modes_page(data, commands); break;
      case LabPage::advise: advise_.put(data, commands); break;
      case LabPage::shifting:
      case LabPage::places: flight_.put(data, arriving, commands); break;
      case LabPage::options: options_.put(data, plan, commands); break;
    }
  }
  ImGui::EndChild();
}

}  // namespace aisle
