#pragma once

#include "exhibits/common/sites.hpp"
#include "exhibits/targets/gate.hpp"
#include "exhibits/targets/target_models.hpp"

namespace aisle {

/// The plain stored positions that game code forgets most often: a waypoint, and a trigger volume.
/// The arch and the arrow are children of the chunk, so they stay in place when those two miss a
/// shift.
class Targets final : public Exhibit {
 public:
  struct Post : Site {
    Gate gate;
    EnginePoint waypoint;
  };

  std::string_view name() const override { return "targets"; }
  void shift(const Shift& shift) override;
  void shift_scenery(const Shift& shift) override { posts_.shift(shift); }
  void reset() override { posts_.clear(); }
  void step(const TickContext& context) override;
  void draw(float alpha, DrawList& list) const override;
  void sample(std::vector<EnginePoint>& points) const override;
  BugDemo bug_demo(const LayoutSource& layouts, ChunkCoord chunk) const override;

  const Sites<Post>& posts() const { return posts_; }

 private:
  void draw_gate(const Post& post, TickTime now, DrawList& list) const;
  void draw_waypoint(const Post& post, TickTime now, DrawList& list) const;

  TargetModels models_;
  Sites<Post> posts_{Machine::gate};
  std::vector<Gate::Visitor> visitors_;
  std::uint64_t tick_ = 0;
};

}  // namespace aisle
