#include "exhibits/targets/targets.hpp"

#include <glm/gtc/constants.hpp>

#include "exhibits/common/floor_plan.hpp"
#include "exhibits/common/paint.hpp"

namespace aisle {
namespace {

constexpr std::uint64_t targets_stream = 5;
// These two are measured from the foot of the stack that the waypoint marks.
constexpr glm::vec3 arrow_pivot{0.15F, 3.05F, -1.1F};
constexpr float picking_height_m = 2.1F;
constexpr Colour waypoint_colour = paint::cyan;

glm::vec3 picked_stack(const Site& site) {
  return plan::foot_of(site.floor_plan.stacks()[0]);
}

glm::quat turned_by(float turns) {
  return glm::angleAxis(glm::two_pi<float>() * turns, glm::vec3(0, 1, 0));
}

}  // namespace

void Targets::shift(const Shift& shift) {
  for (Post& post : posts_) {
    post.gate.shift(shift);
    shift.apply(post.waypoint);
  }
}

void Targets::step(const TickContext& context) {
  tick_ = context.tick;
  posts_.update(context, [&](const Site& site) {
    const float along_m = context.layouts.rng(site.chunk, targets_stream).range(-0.6F, 0.6F);
    return Post{site, Gate(site.at(site.floor_plan.gate_foot())),
                site.at(picked_stack(site) + glm::vec3(0, picking_height_m, along_m))};
  });

  visitors_.assign(1, {0, context.camera.position, context.camera_velocity_mps});
  for (const WorldEvent& thing : context.events) {
    const bool vehicle = thing.kind == WorldEvent::Kind::vehicle;
    if (!vehicle && thing.kind != WorldEvent::Kind::parcel) continue;
    visitors_.push_back({std::uint64_t{thing.id} * 2 + (vehicle ? 1 : 2),
                         context.origin.to_engine(thing.position), thing.velocity_mps});
  }
  for (Post& post : posts_) post.gate.watch(visitors_);
}

void Targets::draw(float alpha, DrawList& list) const {
  for (const Post& post : posts_) {
    draw_gate(post, {tick_, alpha}, list);
    draw_waypoint(post, {tick_, alpha}, list);
  }
}

void Targets::draw_gate(const Post& post, TickTime now, DrawList& list) const {
  const glm::vec3 gate_foot = post.floor_plan.gate_foot();
  list.solids.push_back(
      {.position = post.at(gate_foot), .parts = models_.arches[post.floor_plan.livery()]});
  for (const float facing : {0.0F, 0.5F}) {
    int rest = post.gate.entries();
    for (const float x : {0.34F, 0.0F, -0.34F}) {
      const glm::vec3 place = turned_by(facing) * glm::vec3(x, plan::gate_height_m + 0.27F, 0.26F);
      list.solids.push_back(
          {post.at(gate_foot + place), turned_by(facing), models_.digits[rest % 10]});
      rest /= 10;
    }
  }

  // The beams are where the trigger volume really is.
  constexpr int beams = 6;
  const Colour colour = post.gate.flash() > 0 ? paint::green : paint::cyan;
  const Offset across{plan::gate_half_width_m, 0, 0};
  for (int beam = 0; beam < beams; ++beam) {
    const float rise = (static_cast<float>(beam) + now.phase(90)) / beams;
    const EnginePoint middle = post.gate.foot() + Offset{0, rise * plan::gate_height_m, 0};
    const float opacity =
        (0.55F + 0.45F * post.gate.flash()) * std::min({1.0F, 6 * rise, 6 - 6 * rise});
    list.lines.push_back({middle - across, middle + across, 0.035F, with_alpha(colour, opacity)});
  }
  for (const EnginePoint edge : {post.gate.foot() - across, post.gate.foot() + across}) {
    list.lines.push_back({edge, edge + Offset{0, plan::gate_height_m, 0}, 0.07F, colour});
  }
  list.lines.push_back({post.gate.foot() - across, post.gate.foot() + across, 0.6F,
                        with_alpha(colour, 0.55F), false, true});
}

void Targets::draw_waypoint(const Post& post, TickTime now, DrawList& list) const {
  const float bob_m = 0.04F * std::sin(glm::two_pi<float>() * now.phase(150));
  list.solids.push_back(
      {post.waypoint + Offset{0, bob_m, 0}, turned_by(now.phase(300)), models_.pin});
  list.labels.push_back({post.waypoint + Offset{0, 0.45F, 0}, "waypoint", waypoint_colour, 4});

  const EnginePoint pivot = post.at(picked_stack(post) + arrow_pivot);
  const EnginePoint aim = post.waypoint + Offset{0, 0.17F, 0};
  const glm::vec3 way = to_glm(aim - pivot);
  // The arrow turns by two angles, since a look-at fails straight up and at zero length.
  const glm::quat rotation =
      glm::angleAxis(std::atan2(-way.x, -way.z), glm::vec3(0, 1, 0)) *
      glm::angleAxis(std::atan2(way.y, std::hypot(way.x, way.z)), glm::vec3(1, 0, 0));
  list.solids.push_back({pivot, rotation, models_.arrow});

  // Dots lead to a waypoint that has strayed from the arrow.
  const int dots = glm::length(way) > 2.2F ? 14 : 0;
  for (int dot = 0; dot < dots; ++dot) {
    const float along = (static_cast<float>(dot) + now.phase(30)) / static_cast<float>(dots);
    const float opacity = 0.9F * std::min({1.0F, 10 * along - 0.7F, 10 - 10 * along});
    list.sprites.push_back(
        {fo::lerp(pivot, aim, along), 0.022F, with_alpha(waypoint_colour, opacity), false});
  }
}

void Targets::sample(std::vector<EnginePoint>& points) const {
  for (const Post& post : posts_) {
    points.insert(points.end(), {post.corner, post.gate.foot(), post.waypoint});
  }
}

BugDemo Targets::bug_demo(const LayoutSource& layouts, ChunkCoord chunk) const {
  const ChunkCoord stage = nearest_chunk_with(Machine::gate, layouts, chunk);
  // The beams leave their arch for a place that is nearer, and count the crates that fall short.
  const glm::vec3 gate = FloorPlan(layouts, stage).gate_foot();
  return staged_in(stage, chunk,
                   {.noun = "trigger",
                    .subject = gate + glm::vec3(0, 1.2F, 0),
                    .eye = {0.3F, eye_height_m, gate.z + 10},
                    .shift = {0, 0, 5},
                    .throw_ticks = 80});
}

}  // namespace aisle
