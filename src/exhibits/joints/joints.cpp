#include "exhibits/joints/joints.hpp"

#include "exhibits/common/paint.hpp"
#include "world/building.hpp"

namespace aisle {
namespace {

constexpr float lamp_swing_rad = 0.42F;

/// Returns the rod that hangs from the roof. Its zero is at the joint, at its lower end.
Model hanger_model() {
  Model model;
  add_cylinder(model, {0, 0, 0}, 0.025F, roof_height_m - plan::lamp_joint_height_m, Material::plain,
               paint::steel, lod::all);
  add_box(model, {-0.09F, -0.05F, -0.09F}, {0.09F, 0.13F, 0.09F}, Material::plain, paint::yellow);
  return model;
}

/// Pushes the lamp a little, to make up for the energy that damping and the solver take out of its
/// swing.
void keep_swinging(Lamp& lamp) {
  const Offset from_anchor = lamp.body().position() - lamp.anchor();
  const float speed_mps = lamp.body().velocity_mps().x;
  const float reach_m = from_anchor.y + Lamp::cord_m + speed_mps * speed_mps / (2 * 9.81F);
  if (reach_m < Lamp::cord_m * (1 - std::cos(lamp_swing_rad))) {
    lamp.body().push({std::copysign(0.004F, speed_mps), 0, 0});
  }
}

}  // namespace

Joints::Joints(const Crates& crates)
    : crates_(crates), lamp_model_(Lamp::model()), hanger_model_(hanger_model()) {}

void Joints::shift(const Shift& shift) {
  if (physics_) physics_->shift_joints(shift);
  for (LampSite& site : sites_) shift.apply(site.positions);
}

void Joints::reset() {
  sites_.clear();
  physics_.reset();
}

void Joints::step(const TickContext& context) {
  if (physics_ != crates_.physics()) {
    reset();
    physics_ = crates_.physics();
  }
  sites_.update(context, [&](const Site& site) {
    // Neighbours start on opposite sides, so that the aisle does not swing in step.
    const float side = site.floor_plan.stacks().size() % 2 == 0 ? 1 : -1;
    auto lamp = std::make_unique<Lamp>(*physics_, site.at(site.floor_plan.lamp_joint()),
                                       side * lamp_swing_rad);
    const EnginePoint position = lamp->body().position();
    const glm::quat rotation = lamp->body().rotation();
    return LampSite{site, std::move(lamp), {position, position}, {rotation, rotation}};
  });
  for (LampSite& site : sites_) {
    keep_swinging(*site.lamp);
    site.positions = {site.positions[1], site.lamp->body().position()};
    site.rotations = {site.rotations[1], site.lamp->body().rotation()};
  }
}

void Joints::draw(float alpha, DrawList& list) const {
  for (const LampSite& site : sites_) {
    const EnginePoint position = fo::lerp(site.positions[0], site.positions[1], alpha);
    const glm::quat rotation = glm::slerp(site.rotations[0], site.rotations[1], alpha);
    list.solids.push_back(
        {.position = site.at(site.floor_plan.lamp_joint()), .parts = hanger_model_});
    list.solids.push_back({position, rotation, lamp_model_});
    list.sprites.push_back(
        {position + to_offset(rotation * glm::vec3(0, -0.2F, 0)), 0.45F, rgb(0xFFD98A, 0.3F)});
  }
}

void Joints::sample(std::vector<EnginePoint>& points) const {
  for (const LampSite& site : sites_)
    points.insert(points.end(), {site.lamp->anchor(), site.positions[1]});
}

BugDemo Joints::bug_demo(const LayoutSource& layouts, ChunkCoord chunk) const {
  const ChunkCoord stage = nearest_chunk_with(Machine::lamp, layouts, chunk);
  // When the joint misses the shift, the lamp leaves its rod and goes on swinging from thin air.
  const glm::vec3 joint = FloorPlan(layouts, stage).lamp_joint();
  return staged_in(stage, chunk,
                   {.noun = "joint",
                    .subject = joint,
                    .eye = {0.3F, 5.2F, joint.z + 9},
                    .shift = {-1, -2, 1},
                    .hold_ticks = 330});
}

}  // namespace aisle
