#pragma once

#include "exhibits/common/sites.hpp"
#include "exhibits/sparks/particles.hpp"

namespace aisle {

/// Grinding stations. Their sparks and dust are simulated in engine space and must be
/// shifted. The motes under each lamp are local to the station, and need nothing.
class Sparks final : public Exhibit {
 public:
  Sparks();

  std::string_view name() const override { return "sparks"; }
  void shift(const Shift& shift) override;
  void shift_scenery(const Shift& shift) override { stations_.shift(shift); }
  void reset() override;
  void step(const TickContext& context) override;
  void draw(float alpha, DrawList& list) const override;
  void sample(std::vector<EnginePoint>& points) const override;
  BugDemo bug_demo(const LayoutSource& layouts, ChunkCoord chunk) const override;

 private:
  struct Station : Site {
    Rng rng;
    std::uint32_t id = 0;
    /// This scales the emission, from 1 near the camera to 0 where nothing would be seen.
    float liveliness = 0;
    float pressure = 0;  ///< How hard the wheel presses on the work, from 0 to 1.

    EnginePoint on_bench(glm::vec3 from_foot) const {
      return at(plan::foot_of(floor_plan.grinder()) + from_foot);
    }
  };

  void simulate(std::uint64_t tick, float floor_y);
  void draw_station(const Station& station, TickTime now, DrawList& list) const;

  Model model_;
  Sites<Station> stations_{Machine::grinder};
  Particles sparks_;
  Particles dust_;
  std::uint64_t tick_ = 0;
  std::uint32_t last_id_ = 0;
};

}  // namespace aisle
