#pragma once

#include <span>
#include <vector>

#include "sim/commands.hpp"
#include "sim/eye.hpp"
#include "sim/rebaser.hpp"
#include "sim/shift_monitor.hpp"
#include "sim/shift_trace.hpp"

namespace aisle {

/// Everything that happens, with no window, clock or OpenGL. The same commands between the same
/// ticks give the same state to the bit, however those ticks are spread over frames.
class Simulation {
 public:
  /// When floats are further apart than this, bodies overlap and the physics becomes very slow, so
  /// the exhibits are suspended.
  static constexpr float coarsest_exhibit_step_m = 0.5F;

  /// The tick count starts at `first_tick`.
  Simulation(Settings settings, const Pose& start, Exhibits exhibits = {},
             std::uint64_t first_tick = 0);
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;

  /// Moves the camera, steps the exhibits, streams chunks, and rebases if a shift is due.
  void tick(const Controls& controls = {});

  /// Runs a tick in which the camera is put where the leader's camera has just moved to.
  void tick_beside(const Simulation& leader);

  /// Returns the eye, interpolated `alpha` of the way from the previous tick to the latest.
  Eye eye(float alpha = 1) const;

  /// Converts another simulation's eye to this simulation's engine space.
  Eye eye_at(const Eye& other) const;

  void draw(float alpha, DrawList& list) const { exhibits_.draw(alpha, list); }

  // These are in simulation_commands.cpp.
  void apply(const Settings& settings);
  void apply(const Teleport& teleport);
  void apply(const Turn& turn);
  void apply(const ForceShift& force);
  void apply(const Restart& restart);
  void apply(const Throw& thrown);
  void apply(const ReloadChunks& reload);
  void apply(const UpdatePlayers& update);

  const Settings& settings() const { return settings_; }
  const Origin& origin() const { return origin_; }
  const Camera& camera() const { return camera_; }
  Pose pose() const { return {camera_world_, camera_.look}; }
  const WorldPoint& reset_at() const { return reset_world_; }
  const Streamer& streamer() const { return streamer_; }
  const ExhibitSet& exhibits() const { return exhibits_; }
  const FlightStats& stats() const { return stats_; }
  std::span<const Player> players() const { return players_; }
  std::uint64_t ticks() const { return ticks_; }
  bool has(std::string_view system) const {
    return system == chunks_system || exhibits_.find(system);
  }
  bool exhibits_suspended() const;

  /// From this call on, shift_trace() is the latest shift since the origin was placed, or null.
  void trace_shifts() { tracer_.start(); }
  const ShiftTrace* shift_trace() const { return tracer_.trace(); }

  /// The top speed that the velocity mistake has given since the origin was placed.
  float top_derived_speed_mps() const { return top_derived_speed_mps_; }

  /// These three describe the latest tick.
  const Movement& movement() const { return movement_; }
  std::span<const WorldEvent> events() const { return events_; }
  Offset velocity_mps() const {
    return fo::convert<Offset>(movement_.made_m * double{ticks_per_second});
  }

 private:
  void move_camera(const Controls& controls);
  void step_world(Offset camera_velocity_mps);
  EngineSpace engine_space() {
    return {origin_, camera_, streamer_.chunks(), before_shift_, shifted_};
  }
  WatchedState watched_state() const { return {origin_, camera_, streamer_, exhibits_, ticks_}; }
  WorldPoint world_of(EnginePoint camera) const;

  /// Puts the origin beside the camera, unless one is given, and rebuilds everything else from
  /// world space. This is not a shift, and no listener hears of it.
  void reset_origin(const Pose& pose, const std::optional<Origin>& origin = {});
  void heal(std::string_view system);
  void leave_chunks_behind(const Shift& shift);
  Offset velocity_from_positions();

  Settings settings_;
  Pose start_;
  std::uint64_t ticks_;

  Origin origin_;
  Camera camera_;
  WorldPoint camera_world_;
  WorldPoint reset_world_;    ///< The camera's exact position at the last reset.
  EnginePoint reset_engine_;  ///< The same position, rounded to engine space.
  Movement movement_;
  Streamer streamer_;

  fo::ShiftEvent before_shift_;
  fo::ShiftEvent shifted_;
  ExhibitSet exhibits_;
  WorldEvents events_;
  std::vector<Player> players_;
  bool throwing_ = false;
  EnginePoint remembered_camera_;  ///< The velocity mistake is that no shift moves this.
  float top_derived_speed_mps_ = 0;

  FlightStats stats_;
  fo::Subscription forgetting_chunks_;
  ShiftMonitor monitor_;
  ShiftTracer tracer_{watched_state(), before_shift_, shifted_};
};

}  // namespace aisle
