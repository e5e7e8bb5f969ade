#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "render/bake/mesher.hpp"
#include "world/catalogue.hpp"

namespace aisle {

using MeshId = std::uint32_t;

/// Every mesh without faces has this id.
inline constexpr MeshId empty_mesh = 0;

struct Mesh {
  std::vector<Quad> quads;
  std::size_t first_quad = 0;  ///< Where it starts when all the meshes are laid end to end.
  int parts = 0;
};

/// A model's mesh at each level of detail.
struct Prefab {
  std::array<MeshId, 3> levels{};
  float radius_m = 0;  ///< A sphere this large about the model's zero holds all of it.

  MeshId operator[](Detail detail) const { return levels[static_cast<int>(detail)]; }
};

/// What holds the roof up, and what hangs from it.
struct Steelwork {
  Prefab column;
  Prefab trusses;
  Prefab sign;
};

/// Holds every mesh. The catalogue is meshed at the start, and an exhibit's model when it is
/// first seen, so that none is built in steady flight.
class Prefabs {
 public:
  Prefabs();

  std::span<const Mesh> meshes() const { return meshes_; }
  std::span<const Quad> quads(MeshId mesh) const { return meshes_[mesh].quads; }

  const Prefab& bay(Fixture fixture, int variant) const {
    return bays_[static_cast<int>(fixture) * variant_count + variant];
  }
  const Prefab& end(Fixture fixture, RunEnd which) const {
    return ends_[static_cast<int>(fixture) * 2 + static_cast<int>(which)];
  }
  /// A box one bay long, which facade.vert stretches over a run.
  MeshId painted_box(Fixture fixture) const { return painted_boxes_[static_cast<int>(fixture)]; }
  /// Each step is thinner than the one before. See steelwork_step.
  const Steelwork& steelwork(int step) const { return steelwork_[step]; }
  /// The whole trusses, with lamps that have shrunk by this step, which is above 0. See lamp_step.
  const Prefab& trusses_with_small_lamps(int step) const { return small_lamps_[step - 1]; }
  MeshId floor() const { return floor_; }
  MeshId roof() const { return roof_; }
  /// One square's lamps, as points that halo.vert spreads out.
  MeshId halos() const { return halos_; }

  MeshId scanner() const { return scanner_; }
  MeshId readout(int readout) const { return readouts_[readout]; }
  /// `detail` is close or middle.
  MeshId hand(Detail detail) const { return hands_.at(static_cast<int>(detail)); }

  /// An exhibit's model. It is known by its address, and meshed again if its parts have changed.
  const Prefab& model(std::span<const Part> parts);

  /// Call this between frames. When too many models have piled up, it forgets them all and changes
  /// the epoch, so that the GPU's copies are replaced.
  void next_frame();
  int epoch() const { return epoch_; }
  std::size_t catalogue_size() const { return catalogue_size_; }

 private:
  struct KnownModel {
    Model parts;
    Prefab prefab;
    std::uint64_t checked_in_frame = 0;
  };

  Prefab add(std::span<const Part> model, const std::optional<FixtureSpec>& fixture = {});
  Prefab add_sign(const Model& model);
  MeshId add(std::vector<Quad> quads, int parts = 1);

  std::vector<Mesh> meshes_{Mesh{}};
  std::vector<Prefab> bays_;
  std::vector<Prefab> ends_;
  std::vector<MeshId> painted_boxes_;
  std::vector<Steelwork> steelwork_;
  std::vector<Prefab> small_lamps_;
  MeshId floor_;
  MeshId roof_;
  MeshId halos_;
  MeshId scanner_;
  std::array<MeshId, 2> hands_;
  std::vector<MeshId> readouts_;
  std::size_t catalogue_size_;

  std::unordered_map<const Part*, KnownModel> models_;
  std::uint64_t frame_ = 1;
  int epoch_ = 0;
};

}  // namespace aisle
