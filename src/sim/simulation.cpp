#include "sim/simulation.hpp"

#include <algorithm>
#include <utility>

#include "sim/rebaser.hpp"

namespace aisle {
namespace {

/// The user's policy, unless a shift is being forced.
struct Overruled {
  fo::Policy policy;
  std::optional<Shift> forced;

  std::optional<Shift> shift_for(EnginePoint camera) const {
    return forced ? forced : policy.shift_for(camera);
  }
};

/// Ahead and a little to the right, so that the pillar is in sight but not in the way.
Offset pillar_offset(Look look) {
  const glm::mat3 level = Look{look.yaw_deg, 0}.axes();
  return to_offset(level[0] - level[2] * 7.0F);
}

}  // namespace

Simulation::Simulation(const Settings& settings, const Pose& start, Exhibits exhibits,
                       std::uint64_t first_tick)
    : settings_(settings),
      start_(start),
      streamer_(settings.seed, view_distance_m(settings.quality)),
      exhibits_(std::move(exhibits), shifted_, settings_.forgotten),
      ticks_(first_tick) {
  // In the order of System, so that a finding's index is its system.
  for (const System system : all_of<System>()) {
    audit_.watch(std::string(name_of(system)), [this, system](std::vector<EnginePoint>& points) {
      if (system == System::chunks) {
        points.reserve(static_cast<std::size_t>(streamer_.slots_a_side()) *
                       streamer_.slots_a_side());
        for (const Chunk& chunk : streamer_.chunks()) points.push_back(chunk.position);
      } else if (const Exhibit* exhibit = exhibits_.find(system)) {
        exhibit->sample(points);
      }
    });
  }
  players_.reserve(max_players);
  reset_origin(start);
}

void Simulation::apply(const Settings& settings) {
  const Settings old = std::exchange(settings_, settings);
  if (settings.seed != old.seed || settings.quality != old.quality) {
    streamer_ = Streamer(settings.seed, view_distance_m(settings.quality));
    streamer_.update(camera_world_, origin_);
  }
  if (settings.seed != old.seed) exhibits_.reset();
  if (settings.rebasing() != old.rebasing() || settings.policy != old.policy) reset_origin(pose());

  for (const System system : all_of<System>()) {
    if (!old.forgotten.has(system) || settings.forgotten.has(system)) continue;
    if (system == System::chunks) streamer_.place_all(origin_);
    if (Exhibit* exhibit = exhibits_.find(system)) exhibit->reset();
  }
}

void Simulation::apply(const Teleport& teleport) {
  reset_origin(teleport.pose);
}

void Simulation::apply(const Turn& turn) {
  camera_.look = camera_.look.turned(turn.yaw_deg, turn.pitch_deg);
}

void Simulation::apply(const ForceShift& force) {
  Offset to_camera = camera_.position - EnginePoint{};
  if (settings_.policy != PolicyShape::sphere) to_camera.y = 0;
  // With the camera already at zero, that would be no shift at all.
  if (Shift(to_camera).offset() == Offset{}) to_camera = pillar_offset(camera_.look);
  forced_shift_ = force.by.value_or(Shift(to_camera));
  forced_shift_tick_ = ticks_;
}

void Simulation::apply(const Restart& /*restart*/) {
  stats_ = {};
  streamer_.clear();
  reset_origin(start_);
}

void Simulation::apply(const ThrowCrate& /*crate*/) {
  throwing_ = true;
}

void Simulation::apply(const ShowBug& bug) {
  const Exhibit* exhibit = exhibits_.find(bug.system);
  const BugDemo bug_demo = exhibit != nullptr ? exhibit->bug_demo() : BugDemo{};
  settings_.mode = Mode::floating;
  settings_.compare.reset();
  settings_.autopilot = false;
  // A small threshold would shift straight back, and undo the damage.
  settings_.threshold_m = std::max(settings_.threshold_m, Settings{}.threshold_m);
  settings_.exhibits = true;
  settings_.forgotten = {};
  settings_.forgotten.set(bug.system);
  const ChunkCoord nearest_corner =
      chunk_under(camera_world_ + Offset{chunk_size_m / 2, 0, chunk_size_m / 2});
  const WorldPoint eye = in_chunk(nearest_corner) + bug_demo.eye;
  reset_origin({within_edge(eye) ? eye : camera_world_, bug_demo.look});
  forced_shift_ = Shift(bug_demo.shift);
  forced_shift_tick_ = ticks_ + bug_demo.wait_ticks;
}

void Simulation::set_players(std::span<const Player> players) {
  players_.assign(players.begin(), players.end());
}

void Simulation::tick(const Controls& controls) {
  ++ticks_;
  const Offset wanted = wanted_move(camera_.look, controls, settings_);
  at_edge_ = fly(camera_, wanted, origin_);

  const fo::Delta moved =
      fo::convert<fo::Delta>(camera_.position) - fo::convert<fo::Delta>(camera_.previous);
  stats_.odometer_m += fo::length(moved);
  velocity_mps_ = fo::convert<Offset>(moved * double{ticks_per_second});
  wanted_speed_mps_ = fo::length(wanted) * ticks_per_second;
  if (camera_.position != camera_.previous) camera_world_ = world_of(camera_.position);
  stats_.visit(chunk_under(camera_world_));

  exhibits_.step({settings_, origin_, camera_, camera_world_, velocity_mps_, ticks_,
                  LayoutSource{settings_.seed}, std::exchange(throwing_, false), players_, events_},
                 settings_.exhibits && !exhibits_suspended());
}

std::optional<ShiftRecord> Simulation::rebase() {
  streamer_.update(camera_world_, origin_);

  Overruled policy{settings_.rebase_policy()};
  if (ticks_ >= forced_shift_tick_) policy.forced = std::exchange(forced_shift_, std::nullopt);
  if (!settings_.rebasing()) return std::nullopt;

  // Sampling costs something, so the audit looks only when a shift is coming.
  if (policy.shift_for(camera_.position)) audit_.before(origin_);
  const EnginePoint camera_before = camera_.position;
  const WorldPoint old_origin = origin_.position();
  const std::span<Chunk> chunks =
      settings_.forgotten.has(System::chunks) ? std::span<Chunk>() : streamer_.chunks();

  const std::optional<Shift> shift = aisle::rebase(policy, {origin_, camera_, chunks, shifted_});
  if (!shift) return std::nullopt;

  for (const fo::Finding& finding : audit_.after(origin_)) {
    stats_.left_behind_m[finding.system] = finding.distance;
  }
  stats_.add_shift({0, ticks_, *shift, camera_before, camera_.position, old_origin});
  return stats_.log[0];
}

Eye Simulation::eye(float alpha, Offset drift) const {
  const EnginePoint engine = fo::lerp(camera_.previous, camera_.position, alpha);
  const WorldPoint world = engine == camera_.position ? camera_world_ : world_of(engine);
  Eye eye{world, engine, camera_.look, origin_, settings_.rebasing()};
  if (drift != Offset{}) {
    // From the exact pose: added to a large float, a drift this slow would round to nothing.
    eye.world = world + drift;
    eye.engine = origin_.to_engine(eye.world);
  }
  return eye;
}

bool Simulation::exhibits_suspended() const {
  return !settings_.rebasing() && float_step_m(camera_.position) > coarsest_exhibit_step_m;
}

void Simulation::reset_origin(const Pose& pose) {
  origin_ = settings_.rebasing() ? Origin(pose.position + pillar_offset(pose.look)) : Origin();
  reset_world_ = camera_world_ = pose.position;
  reset_engine_ = origin_.to_engine(pose.position);
  camera_ = {reset_engine_, reset_engine_, pose.look.turned(0, 0)};
  velocity_mps_ = {};
  at_edge_ = false;
  forced_shift_.reset();

  streamer_.update(camera_world_, origin_);
  streamer_.place_all(origin_);
  exhibits_.reset();
  stats_.first_origin = origin_.position();
  stats_.shifts_since_reset = 0;
  stats_.visit(chunk_under(camera_world_));
}

WorldPoint Simulation::world_of(EnginePoint camera) const {
  if (settings_.rebasing()) return origin_.to_world(camera);
  // Large floats cannot say where the camera is, only how far it has really moved.
  return reset_world_ + (fo::convert<fo::Delta>(camera) - fo::convert<fo::Delta>(reset_engine_));
}

}  // namespace aisle
