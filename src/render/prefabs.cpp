#include "render/prefabs.hpp"

#include "world/building.hpp"

namespace aisle {

Prefab::Prefab(const Model& model, const MeshOptions& options) {
  std::vector<Quad> quads;
  for (const Detail detail : {Detail::close, Detail::middle, Detail::distant}) {
    quads.clear();
    for (const Part& part : model) {
      if ((part.lods & lod_bit(detail)) != 0) mesh_part(part, options, quads);
    }
    levels_[static_cast<int>(detail)] = quads;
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
