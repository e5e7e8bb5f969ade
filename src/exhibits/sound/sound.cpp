#include "exhibits/sound/sound.hpp"

#include "exhibits/common/floor_plan.hpp"
#include "exhibits/common/paint.hpp"

namespace aisle {
namespace {

constexpr float master_gain = 0.35F;
/// In each tick a gain moves this fraction of the way to its target. A sudden change would click.
constexpr float gain_follow = 0.15F;
constexpr int release_ticks = 30;
constexpr int knock_ticks = 15;

/// The voices from this one on are reserved for knocks, so that a falling stack cannot take the
/// voices of the machines.
constexpr std::size_t first_knock_voice = 18;

/// Velocities are clamped to this, because the camera can fly faster than sound, where the Doppler
/// formula breaks down.
constexpr float fastest_heard_mps = 50;

struct Character {
  Timbre timbre;
  float gain;
};

Character character_of(WorldEvent::Kind kind) {
  switch (kind) {
    case WorldEvent::Kind::vehicle: return {Timbre::motor, 0.22F};
    case WorldEvent::Kind::machine: return {Timbre::hum, 0.5F};
    case WorldEvent::Kind::grinder: return {Timbre::grind, 0.3F};
    default: return {Timbre::knock, 1};
  }
}

Offset subsonic(Offset velocity_mps) {
  return velocity_mps * (fastest_heard_mps / std::max(fastest_heard_mps, fo::length(velocity_mps)));
}

}  // namespace

void Sound::shift(const Shift& shift) {
  shift.apply(mix_.listener);
  for (Voice& voice : mix_.voices) shift.apply(voice.position);
  for (Owner& owner : owners_) shift.apply(owner.position);
  play();
}

void Sound::reset() {
  mix_ = {};
  owners_ = {};
  play();
}

void Sound::step(const TickContext& context) {
  mix_.listener = context.camera.position;
  mix_.listener_velocity_mps = subsonic(context.camera_velocity_mps);
  mix_.look = context.camera.look;
  mix_.gain = context.settings.muted ? 0 : master_gain;
  const float speed_mps = fo::length(context.camera_velocity_mps);
  mix_.wind_gain += gain_follow * (0.01F + 0.5F * speed_mps / (speed_mps + 60) - mix_.wind_gain);

  for (Owner& owner : owners_) {
    owner.ticks_left = std::max(0, owner.ticks_left - 1);
    if (owner.kind != WorldEvent::Kind::impact) owner.wanted_gain = 0;
  }
  for (const WorldEvent& event : context.events) {
    const bool silent =
        event.kind == WorldEvent::Kind::parcel || event.kind == WorldEvent::Kind::thrown;
    if (!silent) hear(event, context);
  }
  for (std::size_t index = 0; index < owners_.size(); ++index) {
    Voice& voice = mix_.voices[index];
    voice.gain += gain_follow * (owners_[index].wanted_gain - voice.gain);
    if (owners_[index].ticks_left == 0) voice = {};
  }
  play();
}

void Sound::hear(const WorldEvent& event, const TickContext& context) {
  const auto distance_m = static_cast<float>(fo::distance(event.position, context.camera_world));
  if (distance_m > Mix::earshot_m) return;

  const bool knock = event.kind == WorldEvent::Kind::impact;
  const std::span<Owner> all(owners_);
  const std::span<Owner> open =
      knock ? all.subspan(first_knock_voice) : all.first(first_knock_voice);
  auto owner = std::find_if(open.begin(), open.end(), [&](const Owner& known) {
    return known.ticks_left > 0 && known.kind == event.kind && known.id == event.id;
  });
  const bool starts = owner == open.end();
  if (starts) {
    owner = std::find_if(open.begin(), open.end(),
                         [](const Owner& known) { return known.ticks_left == 0; });
  }
  if (owner == open.end() || (knock && !starts)) return;

  const Character character = character_of(event.kind);
  const bool vehicle = event.kind == WorldEvent::Kind::vehicle;
  const float fade = std::min(1.0F, (Mix::earshot_m - distance_m) / 10);
  const bool moved = owner->world != event.position;
  *owner = {event.kind,
            event.id,
            event.position,
            context.origin.to_engine(event.position),
            knock ? knock_ticks : release_ticks,
            character.gain * fade * event.strength};

  // Like any game, this places a sound only when it starts and when its owner moves.
  Voice& voice = mix_.voices[&*owner - owners_.data()];
  if (starts) voice = {++last_play_id_, character.timbre, owner->position};
  if (starts && knock) voice.gain = owner->wanted_gain;
  if (moved) voice.position = owner->position;
  voice.velocity_mps = subsonic(event.velocity_mps);
  // Each source gets a slightly different pitch, so that identical loops do not interfere.
  voice.pitch = (vehicle ? 0.55F + 0.45F * event.strength : 1) *
                (0.9F + 0.03F * static_cast<float>(event.id % 7));
}

void Sound::play() {
  if (speaker_) speaker_->play(mix_);
}

void Sound::draw(float /*alpha*/, DrawList& list) const {
  // Sound is drawn only when a voice has been left away from its owner, so that the bug shows even
  // without speakers.
  for (std::size_t index = 0; index < first_knock_voice; ++index) {
    const Voice& voice = mix_.voices[index];
    const EnginePoint owner = owners_[index].position;
    const float gap_m = fo::distance(voice.position, owner);
    if (voice.play_id == 0 || gap_m < 0.9F) continue;
    const Offset lift{0, 0.6F, 0};
    const EnginePoint towards = fo::lerp(owner, voice.position, std::min(1.0F, 15 / gap_m));
    list.lines.push_back({owner + lift, towards + lift, 0.05F, paint::red});
    list.labels.push_back({owner + lift * 2.0F,
                           "heard " + std::to_string(std::lround(gap_m)) + " m off", paint::red});
  }
}

void Sound::sample(std::vector<EnginePoint>& points) const {
  if (mix_.wind_gain == 0) return;  // It has not been stepped since it was reset.
  points.push_back(mix_.listener);
  for (const Voice& voice : mix_.voices) {
    if (voice.play_id != 0) points.push_back(voice.position);
  }
}

BugDemo Sound::bug_demo(const LayoutSource& layouts, ChunkCoord chunk) const {
  const ChunkCoord stage = nearest_chunk_with(Machine::grinder, layouts, chunk);
  // After the missed shift, the grinder is heard from the other side of the aisle, and from above.
  const glm::vec3 grinder = plan::foot_of(FloorPlan(layouts, stage).grinder());
  return staged_in(stage, chunk,
                   {.noun = "grinder's sound",
                    .subject = grinder + glm::vec3(0, 1, 0),
                    .eye = {0, eye_height_m, grinder.z + 8},
                    .shift = {-3, 2, 0}});
}

}  // namespace aisle
