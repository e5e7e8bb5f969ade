#include "hud/widgets/hotspots.hpp"

#include <algorithm>

#include <imgui.h>

namespace aisle {

void Hotspots::reserve(std::string_view name, const Rect& bounds) {
  spots_.push_back({std::string(name), bounds});
}

Hotspots::Response Hotspots::button(const Theme& theme, std::string_view name, const Rect& bounds,
                                    Layer layer) {
  spots_.push_back({std::string(name), bounds, layer});
  // A window of its own, so that Dear ImGui gives a press to only the topmost thing.
  const ImVec2 size{bounds.size().x * theme.scale, bounds.size().y * theme.scale};
  ImGui::SetNextWindowPos({bounds.low.x * theme.scale, bounds.low.y * theme.scale});
  ImGui::SetNextWindowSize(size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, ImVec2(1, 1));
  ImGui::Begin(("button " + spots_.back().name).c_str(), nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                   (layer == Layer::under_all ? ImGuiWindowFlags_NoBringToFrontOnFocus |
                                                    ImGuiWindowFlags_NoFocusOnAppearing
                                              : 0));
  const bool clicked = ImGui::InvisibleButton("press", size);
  const Response response{ImGui::IsItemHovered(), ImGui::IsItemActive(), clicked};
  if (response.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  ImGui::End();
  ImGui::PopStyleVar(2);
  return response;
}

const Hotspots::Spot* Hotspots::topmost_at(glm::vec2 point) const {
  const auto found = std::find_if(spots_.rbegin(), spots_.rend(),
                                  [&](const Spot& spot) { return spot.bounds.contains(point); });
  return found == spots_.rend() ? nullptr : &*found;
}

}  // namespace aisle
