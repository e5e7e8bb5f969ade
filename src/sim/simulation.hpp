#pragma once

#include <optional>
#include <span>
#include <vector>

#include <floating_origin/audit.hpp>

#include "sim/commands.hpp"
#include "sim/exhibit_set.hpp"
#include "sim/flight_stats.hpp"
#include "sim/mode_transform.hpp"

namespace aisle {

/// Everything that happens, with no window, clock or OpenGL. In each frame: apply the commands,
/// run the ticks that are due, then rebase.
class Simulation {
 public:
  /// With coarser floats than this, bodies coincide and physics grinds, so exhibits are put away.
  static constexpr float coarsest_exhibit_step_m = 0.5F;

  /// `first_tick` lets tests start the clock late.
  Simulation(const Settings& settings, const Pose& start, Exhibits exhibits = {},
             std::uint64_t first_tick = 0);
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;

  void apply(const Settings& settings);
  void apply(const Teleport& teleport);
  void apply(const Turn& turn);
  void apply(const ForceShift& force);
  void apply(const Restart& restart);
  void apply(const ThrowCrate& crate);
  void apply(const ShowBug& bug);
  void set_players(std::span<const Player> players);

  /// Puts the counters back, after a detour such as the tour.
  void set_stats(const FlightStats& stats) { stats_ = stats; }

  void tick(const Controls& controls = {});

  /// Streams and rebases. Returns the shift, if there was one.
  std::optional<ShiftRecord> rebase();

  /// The pose `alpha` of the way from the previous tick to the latest, moved by `drift`.
  Eye eye(float alpha = 1, Offset drift = {}) const;
  void draw(float alpha, DrawList& list) const { exhibits_.draw(alpha, list); }

  const Settings& settings() const { return settings_; }
  const Origin& origin() const { return origin_; }
  const Camera& camera() const { return camera_; }
  Pose pose() const { return {camera_world_, camera_.look}; }
  const WorldPoint& reset_at() const { return reset_world_; }
  const Streamer& streamer() const { return streamer_; }
  const FlightStats& stats() const { return stats_; }
  std::span<const Player> players() const { return players_; }
  std::uint64_t ticks() const { return ticks_; }
  bool at_edge() const { return at_edge_; }
  bool has(System system) const { return system == System::chunks || exhibits_.find(system); }
  bool exhibits_suspended() const;

  /// What the camera was asked to do in the latest tick, and what it really did.
  float wanted_speed_mps() const { return wanted_speed_mps_; }
  Offset velocity_mps() const { return velocity_mps_; }

 private:
  /// Puts the origin beside the camera and rebuilds everything else from world space. Not a shift.
  void reset_origin(const Pose& pose);
  WorldPoint world_of(EnginePoint camera) const;

  Settings settings_;
  Pose start_;
  Origin origin_;
  Camera camera_;
  WorldPoint camera_world_;
  WorldPoint reset_world_;    ///< The exact place of the last reset,
  EnginePoint reset_engine_;  ///< and the floats that stood for it.
  Streamer streamer_;
  fo::ShiftEvent shifted_;
  ExhibitSet exhibits_;
  fo::Audit<chunk_size> audit_;
  FlightStats stats_;
  WorldEvents events_;
  std::vector<Player> players_;

  std::uint64_t ticks_;
  Offset velocity_mps_;
  float wanted_speed_mps_ = 0;
  bool at_edge_ = false;
  bool throwing_ = false;
  std::optional<Shift> forced_shift_;
  std::uint64_t forced_shift_tick_ = 0;
};

}  // namespace aisle
