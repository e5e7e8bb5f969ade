#include "render/draw/render_list_builder.hpp"

#include <algorithm>

#include "render/bake/displays.hpp"

namespace aisle {
namespace {

/// Walls further away than this hide too little to be worth adding to the horizon.
constexpr float occluder_reach_m = 110;

/// Trusses and signs are large, so they keep their detail this many times further than bays do.
constexpr float building_reach = 2.2F;

constexpr float tallest_fixture_m = spec_of(Fixture::rack6).height_m();

/// How far guards, uprights and signs stand out of the bounds that they are culled by.
constexpr float overhang_m = 0.25F;
constexpr float sign_overhang_m = 1.2F;

Bounds moved(const Bounds& bounds, glm::vec3 by, float margin_m = 0) {
  return {bounds.low + by - margin_m, bounds.high + by + margin_m};
}

inline float distance_to(const Bounds& from_eye) {
  // Along each axis, this is twice the gap to the box, or zero. Unlike a clamp, it has no branch.
  const glm::vec3 outside = glm::max(from_eye.low, -from_eye.high);
  return glm::length(outside + glm::abs(outside)) / 2;
}

Bounds chunk_bounds(glm::vec3 corner) {
  return moved({{0, 0, 0}, {chunk_size_m, roof_height_m, chunk_size_m}}, corner, sign_overhang_m);
}

/// The distance from the eye to the nearest lamp of a square, in the chunk with this corner.
float distance_to_lamps(Spot square, glm::vec3 corner) {
  float nearest_m = chunk_size_m;
  for (const glm::vec3& lamp : lamp_positions) {
    nearest_m = std::min(nearest_m, glm::length(corner + square.transform().corner + lamp));
  }
  return nearest_m;
}

Detail detail_at(const RenderView& view, float distance_m) {
  if (distance_m < view.quality.close_m) return Detail::close;
  return distance_m < view.quality.middle_m ? Detail::middle : Detail::distant;
}

/// Returns the height up to which a run's own wall hides a bay from an eye behind that wall. The
/// occlusion horizon is too coarse to find this.
float hidden_by_own_wall(const Run& run, int bay, glm::vec3 eye) {
  const FixtureSpec spec = spec_of(run.fixture);
  const bool seen_round_the_end =
      eye.x < 0 ? bay < 2
                : eye.x > spec.length_m() * static_cast<float>(run.bays) && bay >= run.bays - 2;
  if (!spec.walled || eye.z > -0.4F || seen_round_the_end) return -1;
  return spec.wall_m() - std::max(eye.y - spec.wall_m(), 0.0F) * spec.depth_m() / -eye.z;
}

}  // namespace

void RenderListBuilder::build(Pass pass, const RenderView& view, const RenderSide& side,
                              RenderList& list) {
  pass_ = pass;
  view_ = &view;
  list_ = &list;
  list.clear();
  find_chunks(side.streamer);
  // Once a mode's rounding moves walls far enough, they uncover what they would have culled.
  occluding_ = pass != Pass::sun && view.quality.occlusion_culling && view.slack_m <= 0.5F;
  if (occluding_ && pass == Pass::view) raise_horizon();

  // The hand has no body, so it has no shadow and no reflection.
  if (side.scanner && pass == Pass::view) add_scanner(*side.scanner);
  for (const Solid& solid : side.exhibits.solids) add_solid(solid);
  for (const SeenChunk& seen : chunks_) add_chunk(seen, side.streamer);
}

int RenderListBuilder::chunks_missing(const RenderView& view) const {
  const ChunkCoord centre = chunk_under(view.eye.world);
  const auto wanted = [&](std::int64_t x, std::int64_t z) {
    const Bounds bounds = chunk_bounds(glm::vec3(x, 0, z) * chunk_size_m - view.eye_in_hall);
    return distance_to(bounds) <= view.quality.view_m && view.frustum.sees(bounds);
  };

  int missing = 0;
  const int reach = static_cast<int>(view.quality.view_m / chunk_size_m) + 2;
  for (int z = -reach; z <= reach; ++z) {
    for (int x = -reach; x <= reach; ++x) missing += wanted(x, z) ? 1 : 0;
  }
  for (const SeenChunk& seen : chunks_) {
    missing -= wanted(seen.chunk->coord.x - centre.x, seen.chunk->coord.z - centre.z) ? 1 : 0;
  }
  return missing;
}

void RenderListBuilder::find_chunks(const Streamer& streamer) {
  chunks_.clear();
  const float reach_m = view_->reach_m() + 1;
  if (view_->reach_m() == 0) return;
  for (const Chunk& chunk : streamer.chunks()) {
    const Bounds bounds = chunk_bounds(view_->eye.offset_to(chunk));
    const glm::vec3 nearest = glm::clamp(glm::vec3(0), bounds.low, bounds.high);
    if (nearest.x * nearest.x + nearest.z * nearest.z > reach_m * reach_m) continue;
    if (!in_frustum(bounds)) continue;
    const glm::vec3 corner = view_->in_hall(chunk) - view_->eye_in_hall;
    const glm::vec3 centre = corner + glm::vec3(chunk_size_m / 2, 0, chunk_size_m / 2);
    chunks_.push_back({&chunk, corner, glm::length(centre)});
  }
  std::sort(chunks_.begin(), chunks_.end(),
            [](const SeenChunk& a, const SeenChunk& b) { return a.distance_m < b.distance_m; });
}

void RenderListBuilder::raise_horizon() {
  horizon_.clear();
  for (const SeenChunk& seen : chunks_) {
    if (seen.distance_m > occluder_reach_m) break;
    for (const Run& run : seen.chunk->layout.runs()) {
      const FixtureSpec spec = spec_of(run.fixture);
      const glm::vec3 head = run.bay_transform().corner + seen.from_eye;
      // Two runs share each wall. It is added for the one that faces the eye.
      if (!spec.walled || glm::dot(head, run.bay_transform().front) > 0) continue;
      const glm::vec3 tail = run.bay_transform(run.bays).corner + seen.from_eye;
      horizon_.add_wall({head.x, head.z}, {tail.x, tail.z}, head.y + spec.wall_m());
    }
  }
  horizon_.finish();
}

void RenderListBuilder::add_chunk(const SeenChunk& seen, const Streamer& streamer) {
  const RenderView& view = *view_;
  const Chunk& chunk = *seen.chunk;
  const glm::vec3 position = view.transform.place(chunk.position);
  const glm::vec3 pattern = view.transform.pattern_origin(position);
  anchor_ = static_cast<std::int16_t>(list_->anchors.size());
  list_->anchors.push_back({position, pattern.x, view.in_hall(chunk), pattern.z});

  // Hidden chunks get their tiles too. Otherwise the view down a cross aisle could ask for twenty
  // tiles to be baked in one frame.
  const glm::ivec2 tile =
      pass_ == Pass::view ? floor_shade_.tile_for(chunk, streamer) : glm::ivec2(0);

  // Culling a far chunk bay by bay saves the face culler time, but costs more than it saves a GPU.
  chunk_hidden_m_.reset();
  if (view.quality.min_px == 0 && seen.distance_m > view.quality.middle_m + chunk_size_m) {
    chunk_hidden_m_ = visible_from(chunk_bounds({}), seen.from_eye);
    if (!chunk_hidden_m_) return;
  }

  const auto plane_at = [&](float y) {
    return visible_from({{0, y, 0}, {chunk_size_m, y, chunk_size_m}}, seen.from_eye);
  };
  if (visible_from({{0, 0, 0}, {chunk_size_m, tallest_fixture_m, chunk_size_m}}, seen.from_eye)) {
    for (const Run& run : chunk.layout.runs()) {
      chunk_hidden_m_ ? add_distant_run(run, seen.distance_m) : add_run(run, seen.from_eye);
    }
  }
  if (pass_ == Pass::view && plane_at(0)) {
    const District district = chunk.layout.district();
    add(list_->floors, prefabs_.floor(), {}, seen.distance_m, -1,
        {tile, district.rows_run_east, district.kind});
  }
  if (view.roof() == Roof::gone) return;
  if (steelwork_step(view.altitude_m) < steelwork_steps) {
    const bool all_distant =
        seen.distance_m > building_reach * view.quality.middle_m + chunk_size_m;
    chunk_hidden_m_&& all_distant ? add_distant_building(seen) : add_building(seen);
  }
  const bool wide_open = seen.distance_m + chunk_size_m < open_roof_radius_m(view.altitude_m);
  if (pass_ != Pass::sun && !wide_open && plane_at(roof_height_m))
    add(list_->roofs, prefabs_.roof(), {}, seen.distance_m, -1);
}

void RenderListBuilder::add_run(const Run& run, glm::vec3 corner) {
  const RenderView& view = *view_;
  const Bounds run_bounds = run.bounds();
  const std::optional<float> run_hidden_m = visible_from(run_bounds, corner);
  if (!run_hidden_m) return;
  const FixtureSpec spec = spec_of(run.fixture);
  const float run_distance_m = distance_to(moved(run_bounds, corner));
  if (spec.boxy && run_distance_m >= view.quality.middle_m) {
    return add_painted_box(run, 0, run.bays, run_distance_m, *run_hidden_m);
  }

  const glm::vec3 eye = run.bay_transform().to_model(-corner);
  int painted_from = 0;
  for (int bay = 0; bay < run.bays; ++bay) {
    // Both runs of a row change detail together, by the distance to their shared wall.
    const glm::vec3 start{spec.length_m() * static_cast<float>(bay), 0, 0};
    const float distance_m =
        distance_to(moved({start, start + glm::vec3(spec.length_m(), spec.height_m(), 0)}, -eye));
    const Detail detail = detail_at(view, distance_m);
    if (spec.boxy && detail == Detail::distant) continue;
    add_painted_box(run, painted_from, bay, run_distance_m, *run_hidden_m);
    painted_from = bay + 1;

    const Spot spot = run.spot(bay);
    const Bounds bounds{{0, 0, 0}, {spec.length_m(), spec.height_m(), spec.depth_m()}};
    const std::optional<float> seen = distance_m > occluder_reach_m
                                          ? run_hidden_m
                                          : visible_from(spot.transform().to_chunk(bounds), corner);
    if (!seen) continue;
    const float hidden_m = std::max(*seen, hidden_by_own_wall(run, bay, eye));
    const auto add_prefab = [&](const Prefab& prefab, Spot where) {
      add(list_->surfaces, prefab[detail], where, distance_m + (eye.z < 0 ? 2.0F : 0.0F), hidden_m);
    };
    add_prefab(prefabs_.bay(run.fixture, run.variant(bay)), spot);
    if (bay == 0) add_prefab(prefabs_.end(run.fixture, RunEnd::head), spot);
    if (bay == run.bays - 1)
      add_prefab(prefabs_.end(run.fixture, RunEnd::tail), run.spot(run.bays));
  }
  add_painted_box(run, painted_from, run.bays, run_distance_m, *run_hidden_m);
}

void RenderListBuilder::add_distant_run(const Run& run, float distance_m) {
  const FixtureSpec spec = spec_of(run.fixture);
  if (*chunk_hidden_m_ > spec.height_m()) return;
  if (spec.boxy) return add_painted_box(run, 0, run.bays, distance_m, -1);
  for (int bay = 0; bay < run.bays; ++bay) {
    add(list_->surfaces, prefabs_.bay(run.fixture, run.variant(bay))[Detail::distant],
        run.spot(bay), distance_m, -1);
  }
}

void RenderListBuilder::add_building(const SeenChunk& seen) {
  const RenderView& view = *view_;
  const auto add_prefab = [&](const Prefab& prefab, Spot spot, const Bounds& own_bounds,
                              glm::u8vec4 picks = glm::u8vec4(0)) {
    const Bounds bounds = spot.transform().to_chunk(own_bounds);
    const std::optional<float> hidden_m = visible_from(bounds, seen.from_eye);
    if (!hidden_m) return false;
    const float distance_m = distance_to(moved(bounds, seen.from_eye));
    add(list_->surfaces, prefab[detail_at(view, distance_m / building_reach)], spot, distance_m,
        *hidden_m, picks);
    return true;
  };

  const Steelwork& steelwork = prefabs_.steelwork(steelwork_step(view.altitude_m));
  const bool near_eye = pass_ == Pass::view && seen.distance_m < chunk_size_m;
  // These bounds take in the lamps' halos.
  constexpr Bounds overhead{{-2, 10.5F, -2}, {span_m, roof_height_m, span_m}};
  for (const Spot& square : square_corners) {
    const int shrunk = near_eye ? lamp_step(distance_to_lamps(square, seen.from_eye)) : 0;
    const Prefab& trusses =
        shrunk > 0 ? prefabs_.trusses_with_small_lamps(shrunk) : steelwork.trusses;
    if (add_prefab(trusses, square, overhead) && pass_ != Pass::sun && view.under_roof()) {
      add(list_->halos, prefabs_.halos(), square, seen.distance_m, -1);
    }
  }
  const Layout& layout = seen.chunk->layout;
  for (const Spot& column : columns_of(layout)) add_prefab(steelwork.column, column, column_bounds);

  if (seen.distance_m > building_reach * view.quality.middle_m + chunk_size_m) return;
  for (const auto& [spot, glyphs] : signs_of(seen.chunk->coord, layout.district())) {
    add_prefab(steelwork.sign, spot, sign_bounds, {glyphs[0], glyphs[1], glyphs[2], glyphs[3]});
  }
}

void RenderListBuilder::add_distant_building(const SeenChunk& seen) {
  const Steelwork& steelwork = prefabs_.steelwork(steelwork_step(view_->altitude_m));
  if (*chunk_hidden_m_ > roof_height_m) return;
  for (const Spot& square : square_corners) {
    add(list_->surfaces, steelwork.trusses[Detail::distant], square, seen.distance_m, -1);
    if (view_->under_roof()) add(list_->halos, prefabs_.halos(), square, seen.distance_m, -1);
  }
  for (const Spot& column : columns_of(seen.chunk->layout)) {
    add(list_->surfaces, steelwork.column[Detail::distant], column, seen.distance_m, -1);
  }
}

void RenderListBuilder::add_scanner(const Scanner& scanner) {
  const RenderView& view = *view_;
  const glm::vec3 from_eye = to_glm(scanner.position - view.eye.world);
  add_anchor(view.transform.place(scanner.position), from_eye, scanner.rotation);
  const float distance_m = glm::length(from_eye);
  // A scanner that is out of arm's reach can be beyond the near depth range.
  std::vector<Instance>& layer =
      is_nearby(distance_m) || !view.split() ? list_->held : list_->surfaces;
  add(layer, prefabs_.readout(readout_for(view.transform.step_m(scanner.position))), {}, distance_m,
      -1e9F);
  add(layer, prefabs_.scanner(), {}, distance_m, -1e9F);
  // With lighting at the vertices, more facets would look no better.
  if (scanner.in_hand)
    add(layer, prefabs_.hand(view.hdr ? Detail::close : Detail::middle), {}, distance_m + 0.1F,
        -1e9F);
}

void RenderListBuilder::add_solid(const Solid& solid) {
  const RenderView& view = *view_;
  const Prefab& prefab = prefabs_.model(solid.parts);
  const glm::vec3 from_eye = view.eye.offset_to(solid.position);
  const Bounds bounds = moved({}, from_eye, prefab.radius_m);
  const float distance_m = distance_to(bounds);
  if (!(distance_m < view.quality.view_m) || !in_frustum(bounds)) return;
  if (occluding_ && horizon_.hidden_below(bounds) > bounds.high.y) return;

  add_anchor(view.transform.place(solid.position), from_eye, solid.rotation);
  // A shadow always comes from the finest mesh, so that it does not change with distance.
  const Detail detail = pass_ == Pass::sun ? Detail::close : detail_at(view, distance_m);
  add(is_nearby(distance_m) ? list_->nearby : list_->surfaces, prefab[detail], {}, distance_m,
      -1e9F);
}

void RenderListBuilder::add_anchor(glm::vec3 position, glm::vec3 from_eye, glm::quat rotation) {
  const glm::vec3 in_hall = view_->eye_in_hall + from_eye;
  const glm::vec3 large = view_->transform.pattern_origin(position);
  const glm::vec3 pattern = large == glm::vec3(0) ? in_hall : large;
  anchor_ = static_cast<std::int16_t>(list_->anchors.size());
  list_->anchors.push_back(
      {position, pattern.x, in_hall, pattern.z, {rotation.x, rotation.y, rotation.z, rotation.w}});
}

bool RenderListBuilder::is_nearby(float distance_m) const {
  return pass_ == Pass::view && view_->split() && distance_m < 2.5F * view_->hall_near_m();
}

inline void RenderListBuilder::add(std::vector<Instance>& layer, MeshId mesh, const Spot& spot,
                                   float distance_m, float hidden_below_m,
                                   glm::u8vec4 picks) const {
  if (mesh == empty_mesh) return;
  // It is filled in place, since a copy would wait for each of these small writes.
  Instance& instance = layer.emplace_back();
  instance.mesh = mesh;
  instance.data.spot.x = spot.x_cm;
  instance.data.spot.y = spot.z_cm;
  instance.data.spot.z = static_cast<std::int16_t>(spot.facing);
  instance.data.spot.w = anchor_;
  instance.data.picks = picks;
  instance.distance_m = distance_m;
  instance.hidden_below_m = hidden_below_m;
}

void RenderListBuilder::add_painted_box(const Run& run, int first_bay, int end_bay,
                                        float distance_m, float hidden_below_m) {
  const int bays = end_bay - first_bay;
  if (bays == 0) return;
  add(list_->facades, prefabs_.painted_box(run.fixture), run.spot(first_bay), distance_m,
      hidden_below_m, {run.variant(first_bay), run.variant_stride, bays, 0});
  list_->facades.back().bays = bays;
}

inline bool RenderListBuilder::in_frustum(Bounds from_eye) const {
  if (pass_ == Pass::mirror) {
    const float twice_floor = -2 * view_->eye_in_hall.y;
    from_eye.high.y = twice_floor - std::exchange(from_eye.low.y, twice_floor - from_eye.high.y);
  }
  return view_->frustum.sees(from_eye);
}

inline std::optional<float> RenderListBuilder::visible_from(const Bounds& local,
                                                            glm::vec3 corner) const {
  if (chunk_hidden_m_) return *chunk_hidden_m_ > local.high.y ? std::nullopt : chunk_hidden_m_;
  const Bounds bounds = moved(local, corner, overhang_m);
  if (!in_frustum(bounds)) return std::nullopt;
  if (!occluding_) return -1;
  const float hidden = horizon_.hidden_below(bounds) - overhang_m;
  if (hidden > bounds.high.y) return std::nullopt;
  return hidden - corner.y;
}

}  // namespace aisle
