#pragma once

#include <array>
#include <memory>

#include "exhibits/common/sites.hpp"
#include "exhibits/crates/crates.hpp"
#include "exhibits/joints/lamp.hpp"

namespace aisle {

/// Lamps that swing over the border aisles. Their bodies are in the crates' physics world, and
/// shift with it. This exhibit shifts what is easy to miss: the point at which each joint is fixed
/// to the world.
class Joints final : public Exhibit {
 public:
  /// In each tick `crates` must be stepped before this exhibit, and it must outlive this one's last
  /// step.
  explicit Joints(const Crates& crates);

  std::string_view name() const override { return "joints"; }
  void shift(const Shift& shift) override;
  void shift_scenery(const Shift& shift) override { sites_.shift(shift); }
  void reset() override;
  void step(const TickContext& context) override;
  void draw(float alpha, DrawList& list) const override;
  void sample(std::vector<EnginePoint>& points) const override;
  BugDemo bug_demo(const LayoutSource& layouts, ChunkCoord chunk) const override;

 private:
  struct LampSite : Site {
    std::unique_ptr<Lamp> lamp;
    /// Both arrays hold the previous tick's value, then the latest.
    std::array<EnginePoint, 2> positions;
    std::array<glm::quat, 2> rotations;
  };

  const Crates& crates_;
  Model lamp_model_;
  Model hanger_model_;
  std::shared_ptr<Physics> physics_;  ///< It is shared, so that it outlives the lamps in it.
  Sites<LampSite> sites_{Machine::lamp};
};

}  // namespace aisle
