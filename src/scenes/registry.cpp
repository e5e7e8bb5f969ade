#include "scenes/registry.hpp"

#include <stdexcept>
#include <vector>

// Each row names the function at the end of a scene's file. --figure opens the figures alone.
#define AISLE_SCENES(FIGURE, DETOUR) \
  FIGURE(number_line_spec)           \
  FIGURE(lattice_spec)               \
  FIGURE(distance_spec)              \
  FIGURE(shift_spec)                 \
  FIGURE(forget_spec)                \
  FIGURE(advise_spec)                \
  DETOUR(bug_spec)                   \
  DETOUR(edge_spec)                  \
  DETOUR(inspector_spec)

#define AISLE_DECLARE(function) SceneSpec function();
#define AISLE_CALL(function) function(),
#define AISLE_NAME(function) function().listing.name,
#define AISLE_SKIP(function)

namespace aisle {

AISLE_SCENES(AISLE_DECLARE, AISLE_DECLARE)

namespace {

std::span<const SceneSpec> all_specs() {
  static const std::vector<SceneSpec> specs{AISLE_SCENES(AISLE_CALL, AISLE_CALL)};
  return specs;
}

}  // namespace

const SceneSpec& scene_named(std::string_view name) {
  for (const SceneSpec& spec : all_specs()) {
    if (spec.listing.name == name) return spec;
  }
  throw std::out_of_range("there is no scene " + std::string(name));
}

std::span<const SceneListing> scene_listings() {
  static const std::vector<SceneListing> listings = [] {
    std::vector<SceneListing> all;
    for (const SceneSpec& spec : all_specs()) all.push_back(spec.listing);
    return all;
  }();
  return listings;
}

std::span<const std::string_view> figure_names() {
  static const std::vector<std::string_view> names{AISLE_SCENES(AISLE_NAME, AISLE_SKIP)};
  return names;
}

}  // namespace aisle
