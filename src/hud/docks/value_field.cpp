#include "hud/docks/value_field.hpp"

#include <algorithm>
#include <cfloat>
#include <utility>

#include <fmt/format.h>
#include <imgui.h>

#include "hud/units.hpp"
#include "hud/widgets/text.hpp"
#include "hud/widgets/widgets.hpp"

namespace aisle {

std::optional<std::string> ValueField::put(const BoundValue& value, std::string_view control_name) {
  // What was refused stays in the field, to be mended, until something else sets the value.
  if (!typing_ && (!refused() || value.written != written_before_)) {
    text_ = {};
    value.shown.copy(text_.data(), text_.size() - 1);
    written_before_ = value.written;
    shown_before_ = value.shown;
    refusal_.clear();
  }

  const bool edited = ImGui::InputText(("##" + value.label).c_str(), text_.data(), text_.size(),
                                       ImGuiInputTextFlags_AutoSelectAll);
  name_last_item(control_name);
  const bool done = std::exchange(typing_, ImGui::IsItemActive()) && !typing_;
  if (!(applies_ == Applies::at_once ? edited : done)) return std::nullopt;
  return take_text(value);
}

std::optional<std::string> ValueField::take_text(const BoundValue& value) {
  std::string text = text_.data();
  refusal_.clear();
  try {
    // What is shown is rounded, so reading it back would change a value that was only looked at.
    if (text != shown_before_) {
      value.preview(text);
      return text;
    }
  } catch (const BadValue& bad) {
    refusal_ = fmt::format("{} {}. It is still {}.", value.label, bad.what(), shown_before_);
  }
  // "5,5" was "5" on the way, and that must not stay in effect.
  return applies_ == Applies::at_once ? std::optional(written_before_) : std::nullopt;
}

void ValueField::put_refusal() const {
  if (refused()) put_text(Font::small, palette::bad, refusal_);
}

std::optional<std::string> ValueSlider::put(BoundValue value, Limits<float> range) {
  put_label(value.label);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const bool pointed_at = ImGui::IsMouseHoveringRect(
      corner, {corner.x + ImGui::GetContentRegionAvail().x, corner.y + ImGui::GetFrameHeight()});
  // With Ctrl held the field takes the whole row, so the click lands in it.
  const bool only_field = field_.typing() || (pointed_at && ImGui::GetIO().KeyCtrl && !dragged_);

  std::optional<std::string> text = only_field ? std::nullopt : put_track(value, range);
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (auto typed = field_.put(value, only_field ? value.label : value.label + " value")) {
    text = std::move(typed);
  }
  field_.put_refusal();
  return text;
}

std::optional<std::string> ValueSlider::put_track(BoundValue& value, Limits<float> range) {
  const auto now =
      static_cast<float>(read_quantity(dragged_.value_or(value.written), Quantity::count));
  float position = std::clamp(now, range.low, range.high);
  const bool wide = range.high > 10 * range.low;
  ImGui::SetNextItemWidth(-scaled(92));
  // The format is never shown. Its digits tell a logarithmic slider how near to zero it may go.
  ImGui::PushStyleColor(ImGuiCol_Text, 0U);
  const bool moved = ImGui::SliderFloat(
      ("##track of " + value.label).c_str(), &position, range.low, range.high, "%.2f",
      ImGuiSliderFlags_NoInput | (wide ? ImGuiSliderFlags_Logarithmic : ImGuiSliderFlags_None));
  ImGui::PopStyleColor();
  name_last_item(value.label);
  const bool held = ImGui::IsItemActive();
  ImGui::SameLine();

  // Two digits are as fine as a hand is, and give round values.
  if (moved) dragged_ = fmt::format("{:.2g}", position);
  if (!dragged_) return std::nullopt;
  value.shown = value.preview(*dragged_);
  const bool applies = applies_ == Applies::at_once ? moved : !held;
  std::optional<std::string> text = applies ? dragged_ : std::nullopt;
  if (!held) dragged_.reset();
  return text;
}

}  // namespace aisle
