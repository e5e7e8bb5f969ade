#pragma once

// The choices that users make by name. The names are part of the command line and the telemetry.

#include <array>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>

#include "world/space.hpp"

namespace aisle {

using PolicyShape = fo::Policy::Shape;

constexpr std::array<std::string_view, 4> names_of(PolicyShape /*any*/) {
  return {"ring", "sphere", "axis-step", "forward"};
}

template <class Enum>
inline constexpr std::size_t count_of = names_of(Enum{}).size();

template <class Enum>
constexpr std::array<Enum, count_of<Enum>> all_of() {
  std::array<Enum, count_of<Enum>> values{};
  for (std::size_t index = 0; index < values.size(); ++index) {
    values[index] = static_cast<Enum>(index);
  }
  return values;
}

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

class NameSet {
 public:
  NameSet() = default;
  NameSet(std::initializer_list<std::string_view> names) : names_(names.begin(), names.end()) {}

  bool has(std::string_view name) const { return names_.contains(name); }
  void set(std::string_view name, bool member = true) {
    if (member) names_.emplace(name);
    if (!member) names_.erase(std::string(name));
  }

  bool any() const { return !names_.empty(); }
  auto begin() const { return names_.begin(); }
  auto end() const { return names_.end(); }

  friend bool operator==(const NameSet&, const NameSet&) = default;

 private:
  std::set<std::string, std::less<>> names_;
};

}  // namespace aisle
