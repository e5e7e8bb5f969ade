#include "exhibits/sparks/sparks.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/type_precision.hpp>

#include "exhibits/common/floor_plan.hpp"
#include "exhibits/common/paint.hpp"
#include "exhibits/sparks/grinder.hpp"

namespace aisle {
namespace {

constexpr std::uint64_t sparks_stream = 2;
constexpr int dust_life_ticks = 360;
constexpr std::uint64_t stroke_ticks = 150;
constexpr Offset jet_direction{-0.62F, 0.42F, 0.5F};
constexpr float full_turn = glm::two_pi<float>();

/// A spark cools from white, through yellow, to a dull red.
Colour heat_colour(float age) {
  const glm::vec3 level =
      glm::clamp(glm::vec3(0.95F - 0.85F * age, 0.62F - 1.5F * age, 4 * (1 - age)), 0.0F, 1.0F);
  const glm::u8vec3 green_blue_alpha(255.0F * level);
  return {255, green_blue_alpha.x, green_blue_alpha.y, green_blue_alpha.z};
}

}  // namespace

Sparks::Sparks()
    : model_(grinder::model()),
      sparks_(200, {.lift_mps2 = -9.81F, .drag_per_s = 0.9F}),
      dust_(160, {.lift_mps2 = 0.42F, .drag_per_s = 1.1F}) {}

void Sparks::shift(const Shift& shift) {
  sparks_.shift(shift);
  dust_.shift(shift);
}

void Sparks::reset() {
  stations_.clear();
  sparks_.clear();
  dust_.clear();
  last_id_ = 0;
}

void Sparks::step(const TickContext& context) {
  tick_ = context.tick;
  const bool first = stations_.fresh();
  stations_.update(context, [&](const Site& site) {
    return Station{site, context.layouts.rng(site.chunk, sparks_stream), ++last_id_};
  });
  for (Station& station : stations_) {
    const float distance_m =
        fo::distance(station.on_bench(grinder::contact), context.camera.position);
    station.liveliness = std::clamp(14 / distance_m - 0.33F, 0.0F, 1.0F);
  }

  // On the first step, simulate the recent past too, so that a plume is already there.
  const float floor_y = context.floor().y;
  for (int ago = first ? dust_life_ticks : 0; ago >= 0; --ago) {
    simulate(tick_ % stroke_ticks + 3 * stroke_ticks - ago, floor_y);
  }

  for (const Station& station : stations_) {
    context.events.push_back({WorldEvent::Kind::grinder,
                              station.id,
                              context.origin.to_world(station.on_bench(grinder::contact)),
                              {},
                              station.pressure});
  }
}

void Sparks::simulate(std::uint64_t tick, float floor_y) {
  for (Station& station : stations_) {
    const TickTime now{tick + 37 * std::uint64_t{station.id}};
    station.pressure = 0.75F + 0.25F * std::sin(full_turn * now.phase(stroke_ticks));
    if (station.liveliness == 0) continue;

    Rng& rng = station.rng;
    const EnginePoint source = station.on_bench(grinder::contact);
    for (int chance = 0; chance < 5; ++chance) {
      if (rng.range(0, 1) >= station.pressure * station.liveliness) continue;
      // Most leave the wheel in a tight jet, and one in five strays.
      const float spread = rng.percent(20) ? 0.6F : 0.17F;
      const Offset scatter{rng.range(-1, 1), rng.range(-1, 1), rng.range(-1, 1)};
      const float speed_mps = rng.range(2, 6.5F);
      sparks_.emit(source, (jet_direction + scatter * spread) * speed_mps, rng.between(14, 62));
    }
    if (rng.range(0, 5) < station.liveliness) {
      // A draught sways the plume, so that puffs which follow each other make a winding wisp.
      const float sway = std::sin(full_turn * now.phase(stroke_ticks));
      const Offset puff{rng.range(-0.2F, 0) - 0.14F * sway, rng.range(0.3F, 0.5F),
                        rng.range(0, 0.2F) + 0.2F * sway};
      dust_.emit(source, puff, rng.between(dust_life_ticks / 2, dust_life_ticks));
    }
  }
  sparks_.step(floor_y);
  dust_.step(floor_y);
}

void Sparks::draw(float alpha, DrawList& list) const {
  for (std::size_t index = 0; index < dust_.size(); ++index) {
    // A puff spreads and thins as it rises. Its lifetime, which is random, chooses its shape.
    const Particles::State& puff = dust_.state(index);
    const float age = puff.age();
    const float opacity = 0.7F * std::min(14 * age, 1.0F) * (1 - age) * (1 - age);
    const Colour grey = puff.life_ticks % 3 == 0 ? rgb(0x777C86) : rgb(0xC4CAD4);
    list.sprites.push_back({.position = dust_.position(index, alpha),
                            .radius_m = 0.04F + 0.5F * age,
                            .colour = with_alpha(grey, opacity),
                            .glows = false,
                            .billow = 0.137F * static_cast<float>(puff.life_ticks) + 0.8F * age});
  }
  for (std::size_t index = 0; index < sparks_.size(); ++index) {
    // A streak is as long as the spark's flight in one exposure, but never reaches back past the
    // spark's birth.
    const Particles::State& spark = sparks_.state(index);
    const float exposure_s =
        std::min(4.5F, static_cast<float>(spark.age_ticks) - 1 + alpha) * tick_s;
    const EnginePoint head = sparks_.position(index, alpha);
    list.lines.push_back({.from = head - spark.velocity_mps * exposure_s,
                          .to = head,
                          .width_m = 0.005F,
                          .colour = heat_colour(spark.age()),
                          .glows = true,
                          .streak = true});
  }
  for (const Station& station : stations_) draw_station(station, {tick_, alpha}, list);
}

void Sparks::draw_station(const Station& station, TickTime now, DrawList& list) const {
  list.solids.push_back({.position = station.on_bench({}), .parts = model_});
  for (const float z : {-0.55F, 0.55F}) {
    list.shadows.push_back({station.on_bench({0, 0, z}), 1, 0.55F});
  }
  list.sprites.push_back(
      {station.on_bench(grinder::contact), 0.3F * station.pressure, rgb(0xFF8A2A, 0.5F)});
  list.sprites.push_back({station.on_bench(grinder::contact), 0.09F, rgb(0xFFF6DC)});
  if (station.liveliness == 0) return;

  // The motes are local to their emitter: each is an offset from the lamp, so there is nothing to
  // shift.
  constexpr int motes = 36;
  constexpr float golden_angle = 2.39996F;
  for (int mote = 0; mote < motes; ++mote) {
    const auto index = static_cast<float>(mote);
    const float fall = glm::fract(now.phase(480) + index / motes);
    const float angle = full_turn * now.phase(360) + golden_angle * index;
    const float radius_m = 0.06F + 0.36F * fall;
    const glm::vec3 from_lamp{radius_m * std::cos(angle), -fall, radius_m * std::sin(angle)};
    const float opacity = std::min(1.0F, 4 * station.liveliness) * std::min(8 * fall, 2 - 2 * fall);
    list.sprites.push_back(
        {station.on_bench(grinder::lamp + from_lamp), 0.011F, with_alpha(paint::cyan, opacity)});
  }
}

void Sparks::sample(std::vector<EnginePoint>& points) const {
  for (const Station& station : stations_) points.push_back(station.corner);
  for (const Particles* particles : {&sparks_, &dust_}) {
    for (std::size_t index = 0; index < particles->size(); ++index) {
      points.insert(points.end(), {particles->position(index, 0), particles->position(index, 1)});
    }
  }
}

BugDemo Sparks::bug_demo(const LayoutSource& layouts, ChunkCoord chunk) const {
  const ChunkCoord stage = nearest_chunk_with(Machine::grinder, layouts, chunk);
  // After the missed shift, the plume hangs in the middle of the aisle. Sparks are soon gone, so
  // the demonstration repeats quickly.
  const glm::vec3 wheel = plan::foot_of(FloorPlan(layouts, stage).grinder()) + grinder::contact;
  return staged_in(stage, chunk,
                   {.noun = "plume",
                    .subject = wheel,
                    .eye = {0.6F, eye_height_m, wheel.z + 3.8F},
                    .shift = {-2, 0, 0},
                    .wait_ticks = 30,
                    .hold_ticks = 90});
}

}  // namespace aisle
