#include "exhibits/crates/crates.hpp"

#include "exhibits/common/paint.hpp"
#include "exhibits/crates/conveyor.hpp"
#include "exhibits/crates/vehicles.hpp"
#include "world/loads.hpp"

namespace aisle {
namespace {

constexpr float bumper_half_height_m = 0.55F;
constexpr float lost_beyond_m = 100;

/// Returns the two pallets under a stack, relative to the stack's foot.
Model two_pallets() {
  Model model;
  for (const float z : {-pallet_size_m.z - 0.03F, 0.03F}) {
    const glm::vec3 low{-pallet_size_m.x / 2, 0, z};
    add_box(model, low, low + pallet_size_m, Material::pallet, {}, face::standing, lod::all);
  }
  return model;
}

}  // namespace

Crates::Crates()
    : bumper_shape_({0.52F, bumper_half_height_m, 0.52F}), pallets_model_(two_pallets()) {
  for (const Colour livery : paint::liveries) conveyor_models_.push_back(conveyor::model(livery));
  for (int kind = 0; kind < vehicle_count; ++kind) {
    vehicle_models_.push_back(vehicle_model(static_cast<Vehicle>(kind)));
  }
}

void Crates::shift(const Shift& shift) {
  if (physics_) physics_->shift(shift);
  for (Crate& crate : crates_) shift.apply(crate.previous);
  sites_.shift(shift);
  shift.apply(floor_);
}

void Crates::reset() {
  crates_.clear();
  bumpers_.clear();
  sites_.clear();
  // The world is made anew, because a used one remembers the order of its collision pairs, and the
  // same run would then not repeat exactly.
  physics_.reset();
  last_id_ = last_thrown_id_ = 0;
}

void Crates::step(const TickContext& context) {
  if (!physics_) physics_ = std::make_shared<Physics>();
  floor_ = context.floor();
  sites_.update(
      context, [&](const Site& site) { return open(site, context.layouts); },
      [&](const CrateSite& crate_site) {
        crates_.remove_if([&](const Crate& crate) { return crate.site_id == crate_site.id; });
      });
  for (CrateSite& crate_site : sites_) run_conveyor(crate_site);
  if (context.throwing) throw_crate(context);
  follow_robots(context);

  for (Crate& crate : crates_) {
    crate.previous = crate.body.position();
    crate.previous_rotation = crate.body.rotation();
    crate.previous_velocity_mps = crate.body.velocity_mps();
  }
  physics_->step();

  // The comparison is negated so that a position of NaN counts as lost too.
  crates_.remove_if([&](const Crate& crate) {
    return !crate.body.asleep() && !(crate.body.position().y > floor_.y - lost_beyond_m);
  });
  report(context);
}

void Crates::follow_robots(const TickContext& context) {
  for (Bumper& bumper : bumpers_) bumper.seen = false;
  for (const WorldEvent& robot : context.events) {
    if (robot.kind != WorldEvent::Kind::vehicle) continue;
    const EnginePoint centre =
        context.origin.to_engine(robot.position) + Offset{0, bumper_half_height_m, 0};
    auto bumper = std::find_if(bumpers_.begin(), bumpers_.end(),
                               [&](const Bumper& known) { return known.id == robot.id; });
    if (bumper == bumpers_.end()) {
      bumper = bumpers_.emplace(bumper, *physics_, bumper_shape_, centre, robot.id);
    }
    bumper->body.drive(centre, robot.velocity_mps);
    bumper->seen = true;
  }
  bumpers_.remove_if([](const Bumper& bumper) { return !bumper.seen; });
}

void Crates::report(const TickContext& context) const {
  using enum WorldEvent::Kind;
  for (const CrateSite& crate_site : sites_) {
    if (!crate_site.floor_plan.has(Machine::conveyor)) continue;
    const glm::vec3 motor =
        conveyor::foot_in(crate_site.floor_plan) + glm::vec3(0, conveyor::belt.high.y, 0);
    context.events.push_back(
        {machine, crate_site.id, context.origin.to_world(crate_site.at(motor))});
  }
  for (const Crate& crate : crates_) {
    if (crate.body.asleep()) continue;
    const WorldPoint position = context.origin.to_world(crate.body.position());
    if (crate.id == last_thrown_id_) context.events.push_back({thrown, crate.id, position});
    const Offset velocity = crate.body.velocity_mps();
    context.events.push_back({parcel, crate.id, position, velocity});
    // Gravity changes a velocity by 0.16 m/s in a tick. Much more than that is a knock.
    const float jolt_mps = fo::length(velocity - crate.previous_velocity_mps);
    if (jolt_mps > 1) {
      context.events.push_back({impact, crate.id, position, {}, std::min(1.0F, jolt_mps / 8)});
    }
  }
}

void Crates::draw(float alpha, DrawList& list) const {
  for (const Crate& crate : crates_) {
    const EnginePoint position = fo::lerp(crate.previous, crate.body.position(), alpha);
    const glm::quat rotation = glm::slerp(crate.previous_rotation, crate.body.rotation(), alpha);
    list.solids.push_back({position, rotation, crate.kind.model});

    // A crate on a pallet or on the belt needs no shadow, since what it stands on has one.
    const float clearance_m = position.y - floor_.y - crate.kind.half_size.y;
    if (clearance_m < (crate.role == Crate::Role::thrown ? 4 : 0.1F) && clearance_m > -1) {
      list.shadows.push_back({{position.x, floor_.y, position.z},
                              0.5F + 0.1F * clearance_m,
                              0.55F * (1 - std::max(0.0F, clearance_m) / 4)});
    }
  }
  for (const CrateSite& crate_site : sites_) draw_machines(crate_site, list);
}

void Crates::draw_machines(const Site& site, DrawList& list) const {
  const auto add_shadows = [&](glm::vec3 foot) {
    for (const float z : {-0.7F, 0.7F}) {
      list.shadows.push_back({site.at(foot + glm::vec3(0, 0, z)), 1, 0.55F});
    }
  };
  for (const Bounds& stack : site.floor_plan.stacks()) {
    list.solids.push_back({.position = site.at(plan::foot_of(stack)), .parts = pallets_model_});
    add_shadows(plan::foot_of(stack));
  }
  for (const ParkedVehicle& vehicle : site.floor_plan.vehicles()) {
    const glm::quat turn = vehicle.faces_north ? glm::quat(0, 0, 1, 0) : glm::quat(1, 0, 0, 0);
    list.solids.push_back({site.at(plan::foot_of(vehicle.bounds)), turn,
                           vehicle_models_[static_cast<std::size_t>(vehicle.kind)]});
    add_shadows(plan::foot_of(vehicle.bounds));
  }

  if (!site.floor_plan.has(Machine::conveyor)) return;
  const glm::vec3 conveyor_foot = conveyor::foot_in(site.floor_plan);
  list.solids.push_back(
      {.position = site.at(conveyor_foot), .parts = conveyor_models_[site.floor_plan.livery()]});
  for (int patch = -4; patch <= 4; ++patch) {
    const glm::vec3 along{0, 0, 1.15F * static_cast<float>(patch)};
    list.shadows.push_back({site.at(conveyor_foot + along), 0.95F, 0.4F});
  }
}

void Crates::sample(std::vector<EnginePoint>& points) const {
  for (const CrateSite& crate_site : sites_) points.push_back(crate_site.corner);
  for (const Crate& crate : crates_) {
    points.push_back(crate.previous);
    points.push_back(crate.body.position());
  }
}

BugDemo Crates::bug_demo(const LayoutSource& layouts, ChunkCoord chunk) const {
  const ChunkCoord stage = nearest_chunk_with(Machine::stacks, layouts, chunk);
  // After the missed shift, a stack and its pallets stand in the lane. It is seen from above, since
  // against the racks it would pass for one more load.
  const glm::vec3 stack = plan::foot_of(FloorPlan(layouts, stage).stacks()[0]);
  return staged_in(stage, chunk,
                   {.noun = "crate",
                    .subject = stack + glm::vec3(0, 0.4F, 1),
                    .eye = {0.9F, 3.4F, stack.z + 3.8F},
                    .shift = {-2, 0, 0}});
}

}  // namespace aisle
