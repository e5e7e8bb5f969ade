#include "scenes/bug_demo.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include "hud/actions.hpp"
#include "hud/reference.hpp"
#include "hud/widgets/theme.hpp"

namespace aisle {
namespace {

/// The chunks' own demo looks from above the aisle at the border beyond which they stay behind.
constexpr BugDemo torn_world{.noun = "aisle",
                             .subject = {0, 0, 0},
                             .eye = {0, 6.5F, 10},
                             .shift = {2, 0, -3},
                             .wait_ticks = 60};

/// The shift is a district wide, so the same place then hashes as another district.
constexpr BugDemo restocked_world{.subject = {9, 2, 14},
                                  .eye = {0, 7.5F, 31.5F},
                                  .shift = {128, 0, -128},
                                  .wait_ticks = 100,
                                  .hold_ticks = 100};

/// A metre in one tick reads as 60 m/s down the aisle, which the crate thrown just then inherits.
constexpr BugDemo false_velocity{.subject = {0, 2.2F, 20},
                                 .eye = {0.3F, eye_height_m, 31},
                                 .shift = {0, 0, 1},
                                 .wait_ticks = 120,
                                 .hold_ticks = 100,
                                 .throw_ticks = 40};

constexpr ReloadChunks reload_every_chunk{std::numeric_limits<std::int64_t>::min()};

Look look_along(glm::vec3 way) {
  return Look().turned(glm::degrees(std::atan2(way.x, -way.z)),
                       glm::degrees(std::atan2(way.y, std::hypot(way.x, way.z))));
}

/// The chunk that a teleport to the nearest crossing looks into.
ChunkCoord chunk_ahead(const WorldPoint& camera) {
  const ChunkCoord chunk = chunk_under(camera + Offset{chunk_size_m / 2, 0, -chunk_size_m / 2});
  const auto inside = [](std::int64_t cell) {
    return std::clamp(cell, 1 - edge_cell, edge_cell - 2);
  };
  return {inside(chunk.x), inside(chunk.z)};
}

Settings staged_for_bugs(Settings settings) {
  settings.mode = Mode::floating;
  settings.compare.reset();
  settings.autopilot = false;
  // A small threshold would shift straight back, and undo the damage.
  settings.threshold_m = std::max(settings.threshold_m, Settings{}.threshold_m);
  settings.exhibits = true;
  settings.forgotten = {};
  return settings;
}

}  // namespace

BugScene::BugScene(const SceneStart& start)
    : Flight(staged_for_bugs(start.settings), start.view, start.pose_or(start.below.sim().pose()),
             start.exhibits),
      name_(start.subject),
      chunk_(chunk_ahead(sim().pose().position)),
      demo_(torn_world) {
  if (name_ == hashing_mistake) demo_ = restocked_world;
  if (name_ == velocity_mistake) demo_ = false_velocity;
  if (const Exhibit* exhibit = sim().exhibits().find(name_)) {
    demo_ = exhibit->bug_demo({sim().settings().seed}, chunk_);
  }
  view().dock = Dock::none;  // It would cover half of what there is to see.
  restart(true);
}

void BugScene::restart(bool broken) {
  broken_ = broken;
  Settings settings = sim().settings();
  settings.set_bug(name_, broken);
  own_sims().apply(settings);
  begin_round(first_pose());
}

/// A teleport rebuilds everything from world space, which repairs the last round's damage.
void BugScene::begin_round(const Pose& pose) {
  ticks_ = 0;
  mark_.reset();
  own_sims().apply(Teleport{pose});
  if (name_ == hashing_mistake) own_sims().apply(reload_every_chunk);
}

Pose BugScene::first_pose() const {
  const glm::vec3 aim = demo_.subject + to_glm(demo_.shift) * (is_mistake(name_) ? 0 : 0.5F);
  const glm::vec3 start =
      demo_.eye - demo_.flight_mps * (static_cast<float>(demo_.wait_ticks) * tick_s);
  return {in_chunk(chunk_) + to_offset(start), look_along(aim - demo_.eye)};
}

/// Finds the keys for which wanted_move() gives the demo's velocity.
Controls BugScene::scripted_controls() const {
  const glm::mat3 axes = sim().camera().look.axes();
  const glm::vec3 keys = glm::inverse(glm::mat3(axes[0], {0, 1, 0}, -axes[2])) * demo_.flight_mps /
                         sim().settings().base_speed_mps;
  return {keys.x, keys.y, keys.z};
}

void BugScene::tick(const Controls& user) {
  if (!is_staged()) {
    mark_.reset();
    return Flight::tick(user);
  }
  Flight::tick(flies() ? scripted_controls() : user);
  play_tick();
  follow_subject();
}

std::optional<EnterScene> BugScene::follow_view() {
  view().loupe = false;  // Its panes would hide the subject.
  return Flight::follow_view();
}

std::optional<Message> BugScene::message() const {
  std::string text(is_staged() ? pitfall_of(name_) : "This demo needs its bug, and rebasing on.");
  if (name_ == velocity_mistake && is_staged()) {
    text += fmt::format(" The camera's top speed reads {:.0f} m/s.", sim().top_derived_speed_mps());
  }
  return Message{text, palette::warm, &action_named("back")};
}

void BugScene::play_tick() {
  if (++ticks_ == demo_.wait_ticks + demo_.hold_ticks) {
    return begin_round(flies() ? first_pose() : sim().pose());
  }
  if (demo_.throw_ticks > 0 && ticks_ % demo_.throw_ticks == 0) own_sims().apply(Throw{});
  const int since_shift = ticks_ - demo_.wait_ticks;
  const bool again =
      demo_.repeat_ticks > 0 && since_shift > 0 && since_shift % demo_.repeat_ticks == 0;
  if (since_shift != 0 && !again) return;

  if (!again && broken_ && !is_mistake(name_)) mark_subject();
  own_sims().apply(ForceShift{Shift(demo_.shift)});
  // Both bugs show in the chunks that are loaded after the shift, as they are in flight.
  if (name_ == chunks_system) own_sims().apply(ReloadChunks{chunk_.z});
  if (name_ == hashing_mistake) own_sims().apply(reload_every_chunk);
}

void BugScene::mark_subject() {
  const std::vector<WorldPoint> points = samples();
  const WorldPoint wanted = in_chunk(chunk_) + to_offset(demo_.subject);
  const auto nearest =
      std::min_element(points.begin(), points.end(), [&](const WorldPoint& a, const WorldPoint& b) {
        return fo::distance(a, wanted) < fo::distance(b, wanted);
      });
  subject_ = static_cast<std::size_t>(nearest - points.begin());
  if (nearest != points.end()) mark_ = {demo_.noun, *nearest, *nearest};
}

void BugScene::follow_subject() {
  const bool just_shifted = ticks_ == demo_.wait_ticks;
  if (!mark_ || (!just_shifted && !demo_.moving && demo_.repeat_ticks == 0)) return;
  const std::vector<WorldPoint> points = samples();
  if (subject_ >= points.size()) return;
  if (!just_shifted && demo_.moving) mark_->belongs += points[subject_] - mark_->is;
  mark_->is = points[subject_];
}

std::vector<WorldPoint> BugScene::samples() const {
  std::vector<EnginePoint> points;
  if (const Exhibit* exhibit = sim().exhibits().find(name_)) {
    exhibit->sample(points);
  } else if (const Chunk* beyond = sim().streamer().find({chunk_.x, chunk_.z - 1})) {
    points.push_back(beyond->position + Offset{0, 0, chunk_size_m});
  }
  std::vector<WorldPoint> in_world;
  in_world.reserve(points.size());
  for (const EnginePoint point : points) in_world.push_back(sim().origin().to_world(point));
  return in_world;
}

/// The Pitfalls page has a button for each subject.
SceneSpec bug_spec() {
  return {{"bug"}, make_scene<BugScene>};
}

}  // namespace aisle
