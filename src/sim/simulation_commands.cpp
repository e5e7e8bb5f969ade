// The constructor, and the commands that change a simulation between ticks. Forced shifts,
// forgotten systems and the two mistakes exist only for the demonstration, so they are kept here.

#include <algorithm>
#include <utility>

#include "sim/simulation.hpp"

namespace aisle {
namespace {

/// A policy whose shift is always due.
struct FixedShift {
  Shift shift;

  std::optional<Shift> shift_for(EnginePoint /*camera*/) const { return shift; }
};

/// Returns where a new origin goes, relative to the camera. It is ahead and a little to the right,
/// so that the pillar that marks it is in sight but not in the way.
Offset pillar_offset(Look look) {
  const glm::mat3 level = Look{look.yaw_deg, 0}.axes();
  return to_offset(level[0] - level[2] * 7.0F);
}

Streamer streamer_for(const Settings& settings) {
  return {settings.seed, settings.view_distance_m,
          settings.mistakes.has(hashing_mistake) ? HashedSpace::engine : HashedSpace::world};
}

}  // namespace

Simulation::Simulation(Settings settings, const Pose& start, Exhibits exhibits,
                       std::uint64_t first_tick)
    : settings_(std::move(settings)),
      start_(start),
      ticks_(first_tick),
      streamer_(streamer_for(settings_)),
      exhibits_(std::move(exhibits), shifted_, settings_.forgotten),
      forgetting_chunks_(shifted_.subscribe([this](const Shift& shift) {
        if (settings_.forgotten.has(chunks_system)) leave_chunks_behind(shift);
      })),
      monitor_(watched_state(), stats_, before_shift_, shifted_) {
  players_.reserve(max_players);
  reset_origin(start);
}

void Simulation::apply(const Settings& settings) {
  const Settings old = std::exchange(settings_, settings);
  const bool restocked = settings.seed != old.seed || settings.mistakes != old.mistakes;
  if (settings.mistakes != old.mistakes) remembered_camera_ = camera_.position;
  if (restocked || settings.view_distance_m != old.view_distance_m) {
    const Streamer before = std::exchange(streamer_, streamer_for(settings));
    streamer_.update(camera_world_, origin_);
    // A chunk that missed a shift stays where it is, even if the quality changes by itself.
    for (Chunk& chunk : streamer_.chunks()) {
      const Chunk* const kept = before.find(chunk.coord);
      if (kept == nullptr) continue;
      chunk.position = kept->position;
      if (!restocked) chunk.layout = kept->layout;
    }
  }
  if (settings.seed != old.seed) exhibits_.reset();
  if (settings.rebasing() != old.rebasing() || settings.policy != old.policy) reset_origin(pose());
  for (const std::string& system : old.forgotten) {
    if (!settings.forgotten.has(system)) heal(system);
  }
}

void Simulation::apply(const Teleport& teleport) {
  reset_origin(teleport.pose, teleport.origin);
}

void Simulation::apply(const Turn& turn) {
  camera_.look = camera_.look.turned(turn.yaw_deg, turn.pitch_deg);
}

void Simulation::apply(const ForceShift& force) {
  if (!settings_.rebasing()) return;
  Offset to_camera = camera_.position - EnginePoint{};
  if (settings_.policy != PolicyShape::sphere) to_camera.y = 0;
  // If the camera is already at the origin, shift by a few metres so that something happens.
  if (Shift(to_camera).offset() == Offset{}) to_camera = pillar_offset(camera_.look);
  rebase(FixedShift{force.by.value_or(Shift(to_camera))}, engine_space());
}

void Simulation::apply(const Restart& /*restart*/) {
  stats_ = {};
  streamer_.clear();
  reset_origin(start_);
}

void Simulation::apply(const Throw& /*thrown*/) {
  throwing_ = true;
}

void Simulation::apply(const ReloadChunks& reload) {
  streamer_.unload_if([&](ChunkCoord coord) { return coord.z >= reload.from_row; });
  streamer_.update(camera_world_, origin_);
}

void Simulation::apply(const UpdatePlayers& update) {
  players_.assign(update.players.begin(), update.players.end());
}

void Simulation::reset_origin(const Pose& pose, const std::optional<Origin>& origin) {
  const Origin beside(pose.position + pillar_offset(pose.look));
  origin_ = settings_.rebasing() ? origin.value_or(beside) : Origin();
  reset_world_ = camera_world_ = pose.position;
  reset_engine_ = origin_.to_engine(pose.position);
  camera_ = {reset_engine_, reset_engine_, pose.look.turned(0, 0)};
  movement_ = {};
  remembered_camera_ = reset_engine_;
  top_derived_speed_mps_ = 0;

  streamer_.update(camera_world_, origin_);
  streamer_.place_all(origin_);
  exhibits_.reset();
  events_.clear();
  tracer_.forget();
  for (MissedShift& miss : stats_.missed) miss.healed = true;
  stats_.first_origin = origin_.position();
  stats_.shifts_since_reset = 0;
  stats_.visit(chunk_under(camera_world_));
}

void Simulation::heal(std::string_view system) {
  if (system == chunks_system) streamer_.place_all(origin_);
  if (Exhibit* exhibit = exhibits_.find(system)) exhibit->reset();
  for (MissedShift& miss : stats_.missed) miss.healed |= miss.system == system;
}

/// This is right in every tick but the one after a shift, where the shift passes for a move.
Offset Simulation::velocity_from_positions() {
  const Offset moved = camera_.position - std::exchange(remembered_camera_, camera_.position);
  const Offset derived_mps = moved * float{ticks_per_second};
  top_derived_speed_mps_ = std::max(top_derived_speed_mps_, fo::length(derived_mps));
  return derived_mps;
}

/// Undoes the shift for the chunks. Their positions and the shift are whole metres, so the result
/// is exactly as if they had never been shifted.
void Simulation::leave_chunks_behind(const Shift& shift) {
  for (Chunk& chunk : streamer_.chunks()) chunk.position += shift.offset();
}

}  // namespace aisle
