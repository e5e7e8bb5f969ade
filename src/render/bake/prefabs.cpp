#include "render/bake/prefabs.hpp"

#include <algorithm>
#include <utility>

#include "render/bake/displays.hpp"
#include "render/bake/facades.hpp"
#include "render/bake/materials.hpp"
#include "render/bake/scanner_model.hpp"
#include "render/roof_opening.hpp"
#include "world/building.hpp"

namespace aisle {
namespace {

/// Sorts a mesh front to back for any eye. Among faces with the same normal, the one furthest along
/// that normal is nearest to any eye that can see them. Fronts go first, since they hide most, and
/// walls go last.
void sort_for_drawing(std::vector<Quad>& quads) {
  const auto key = [](const Quad& quad) {
    const glm::vec3 normal = quad.area / std::max(glm::length(quad.area), 1e-12F);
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

/// A level square the size of a chunk. Neighbours' corners are the same floats, so there are no
/// cracks between them.
std::vector<Quad> chunk_plane(float y, std::uint8_t side) {
  Model model;
  std::vector<Quad> quads;
  mesh_part(add_box(model, {0, y, 0}, {chunk_size_m, y, chunk_size_m}, Material::plain, {}, side),
            Detail::close, {}, quads);
  return quads;
}

std::vector<Quad> halo_points() {
  std::vector<Quad> quads;
  for (const glm::vec3& lamp : lamp_positions) {
    Quad& quad = quads.emplace_back(
        Corners{{{lamp, {0, 0}}, {lamp, {1, 0}}, {lamp, {1, 1}}, {lamp, {0, 1}}}});
    // The face culler must keep a halo whenever the eye is below it, so it poses as a huge face
    // that looks down.
    quad.centre.y += 0.5F;
    quad.area = {0, -1e4F, 0};
    quad.top_m = roof_height_m;
  }
  return quads;
}

/// Keeps each part's length, and only this share of its thickness.
Model thinned(Model model, float share) {
  for (Part& part : model) {
    const glm::vec3 whole = part.half_size;
    const int longest = whole.x > std::max(whole.y, whole.z) ? 0 : whole.y > whole.z ? 1 : 2;
    const int kept = part.shape == Shape::cylinder ? 1 : longest;
    part.half_size *= share;
    part.half_size[kept] = whole[kept];
  }
  return model;
}

/// The lamps are the only cylinders under the roof.
Model with_lamps_scaled(Model model, float share) {
  const auto is_lamp = [](const Part& part) { return part.shape == Shape::cylinder; };
  if (share == 0) std::erase_if(model, is_lamp);
  for (Part& part : model) {
    if (is_lamp(part)) part.half_size *= glm::vec3(share, 1, share);
  }
  return model;
}

}  // namespace

Prefabs::Prefabs()
    : floor_(add(chunk_plane(0, face::top))),
      roof_(add(chunk_plane(roof_height_m, face::bottom | face::top))),
      halos_(add(halo_points())),
      scanner_(add(mesh_scanner())),
      hands_{add(mesh_hand(Detail::close)), add(mesh_hand(Detail::middle))} {
  for (int readout = 0; readout < readout_count; ++readout) {
    readouts_.push_back(add(mesh_readout(readout)));
  }
  for (int step = 0; step < steelwork_steps; ++step) {
    const float share = 1 - static_cast<float>(step) / steelwork_steps;
    steelwork_.push_back({add(thinned(column_model(), share)), add(thinned(roof_model(), share)),
                          add_sign(thinned(sign_model(), share))});
  }
  for (int step = 1; step <= lamp_steps; ++step) {
    small_lamps_.push_back(
        add(with_lamps_scaled(roof_model(), 1 - static_cast<float>(step) / lamp_steps)));
  }
  for (int index = 0; index < fixture_count; ++index) {
    const auto fixture = static_cast<Fixture>(index);
    for (int variant = 0; variant < variant_count; ++variant) {
      bays_.push_back(add(bay_model(fixture, variant), spec_of(fixture)));
    }
    for (const RunEnd which : {RunEnd::head, RunEnd::tail}) {
      ends_.push_back(add(end_model(fixture, which), spec_of(fixture)));
    }
    painted_boxes_.push_back(add(mesh_painted_box(fixture)));
  }
  catalogue_size_ = meshes_.size();
}

const Prefab& Prefabs::model(std::span<const Part> parts) {
  KnownModel& known = models_[parts.data()];
  const bool checked = std::exchange(known.checked_in_frame, frame_) == frame_;
  if (known.parts.size() != parts.size() ||
      !(checked || std::equal(parts.begin(), parts.end(), known.parts.begin()))) {
    known.parts.assign(parts.begin(), parts.end());
    known.prefab = add(parts);
  }
  return known.prefab;
}

void Prefabs::next_frame() {
  constexpr std::size_t max_model_meshes = 1500;
  ++frame_;
  if (meshes_.size() < catalogue_size_ + max_model_meshes) return;
  meshes_.resize(catalogue_size_);
  models_.clear();
  ++epoch_;
}

Prefab Prefabs::add(std::span<const Part> model, const std::optional<FixtureSpec>& fixture) {
  Prefab prefab;
  for (const Detail detail : {Detail::close, Detail::middle, Detail::distant}) {
    std::vector<Quad> quads;
    int parts = 0;
    for (const Part& part : model) {
      const std::size_t before = quads.size();
      mesh_part(part, detail, fixture, quads);
      parts += quads.size() > before ? 1 : 0;
    }
    sort_for_drawing(quads);
    prefab.levels[static_cast<int>(detail)] = add(std::move(quads), parts);
  }
  for (const Part& part : model) {
    const float reach_m = glm::length(part.half_size) * std::max(part.taper, 1.0F);
    prefab.radius_m = std::max(prefab.radius_m, glm::length(part.centre) + reach_m);
  }
  return prefab;
}

Prefab Prefabs::add_sign(const Model& model) {
  const Prefab sign = add(model);
  for (const MeshId level : sign.levels) {
    for (Quad& quad : meshes_[level].quads) {
      if (quad.corners[0].sheet != sheet_of(Material::glyphs, false)) continue;
      for (Vertex& corner : quad.corners)
        corner.glyph = static_cast<std::uint8_t>(3 + 2 * quad.centre.x);
    }
  }
  return sign;
}

MeshId Prefabs::add(std::vector<Quad> quads, int parts) {
  if (quads.empty()) return empty_mesh;
  const std::size_t first = meshes_.back().first_quad + meshes_.back().quads.size();
  meshes_.push_back({std::move(quads), first, parts});
  return static_cast<MeshId>(meshes_.size() - 1);
}

}  // namespace aisle
