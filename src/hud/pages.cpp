#include "hud/pages.hpp"

#include <algorithm>

#include "hud/reference.hpp"
#include "sim/coordinates.hpp"

namespace aisle {

std::span<const std::string_view> page_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all;
    for (const Page& page : reference_pages()) all.push_back(lowercase(page.title));
    for (const std::string_view title : names_of(LabPage{})) all.push_back(lowercase(title));
    all.emplace_back(shift_page_name);
    for (std::string& name : all) std::replace(name.begin(), name.end(), ' ', '-');
    return all;
  }();
  static const std::vector<std::string_view> views(names.begin(), names.end());
  return views;
}

std::optional<std::size_t> page_with_topic(std::string_view topic) {
  if (topic == "flight") {
    return reference_pages().size() + static_cast<std::size_t>(LabPage::shifting);
  }
  for (std::size_t index = 0; index < reference_pages().size(); ++index) {
    const std::vector<std::string>& topics = reference_pages()[index].topics;
    if (std::find(topics.begin(), topics.end(), topic) != topics.end()) return index;
  }
  return std::nullopt;
}

void open_page(std::size_t index, ViewSettings& view) {
  if (page_names()[index] == shift_page_name) {
    view.shift_wait = ShiftWait::waiting;
  } else if (index < reference_pages().size()) {
    view.dock = Dock::reference;
    view.reference_page = index;
  } else {
    view.dock = Dock::lab;
    view.lab_page = static_cast<LabPage>(index - reference_pages().size());
  }
}

std::optional<std::size_t> page_open_in(const ViewSettings& view) {
  if (view.dock == Dock::none) return std::nullopt;
  if (view.dock == Dock::reference) return view.reference_page;
  return reference_pages().size() + static_cast<std::size_t>(view.lab_page);
}

}  // namespace aisle
