#include "render/bake/prefabs.hpp"

#include <algorithm>

#include "world/building.hpp"

namespace aisle {
namespace {

/// Front to back for any eye: of faces that look the same way, whoever can see them is nearest to
/// the one that stands furthest that way. Fronts go first, as they hide most, and walls last.
void sort_for_drawing(std::vector<Quad>& quads) {
  const auto key = [](const Quad& quad) {
    const glm::vec3 normal = glm::normalize(quad.area);
    const int group = normal.z > 0.7F             ? (quad.centre.z > 0.2F ? 0 : 3)
                      : std::abs(normal.x) > 0.7F ? 1
                                                  : 2;
    return std::pair(group, -glm::dot(quad.centre, normal));
  };
  std::vector<std::pair<std::pair<int, float>, std::size_t>> order;
  order.reserve(quads.size());
  for (const Quad& quad : quads) order.emplace_back(key(quad), order.size());
  std::sort(order.begin(), order.end());
  std::vector<Quad> sorted;
  sorted.reserve(quads.size());
  for (const auto& entry : order) sorted.push_back(quads[entry.second]);
  quads = std::move(sorted);
}

}  // namespace

Prefab::Prefab(const Model& model, const MeshOptions& options) {
  for (const Detail detail : {Detail::close, Detail::middle, Detail::distant}) {
    std::vector<Quad>& quads = levels_[static_cast<int>(detail)];
    for (const Part& part : model) {
      if ((part.lods & lod_bit(detail)) != 0) mesh_part(part, options, quads);
    }
    sort_for_drawing(quads);
  }
}

Prefabs::Prefabs() : column_(column_model()), roof_(roof_model()) {
  for (int index = 0; index < fixture_count; ++index) {
    const auto fixture = static_cast<Fixture>(index);
    const MeshOptions options{.fixture = spec_of(fixture)};
    for (int variant = 0; variant < variant_count; ++variant) {
      bays_.emplace_back(bay_model(fixture, variant), options);
    }
    for (const RunEnd which : {RunEnd::head, RunEnd::tail}) {
      ends_.emplace_back(end_model(fixture, which), options);
    }
  }
}

}  // namespace aisle
