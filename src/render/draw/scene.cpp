#include "render/draw/scene.hpp"

#include <algorithm>

#include "render/colour.hpp"
#include "render/draw/faces.hpp"

namespace aisle {
namespace {

/// Walls further away than this hide too little to be worth adding to the horizon.
constexpr float occluder_reach_m = 110;

/// Trusses and signs are large, so they keep their detail this many times further than bays do.
constexpr float building_reach = 2.2F;

/// How far guards, uprights and signs stand out of the bounds that they are culled by.
constexpr float overhang_m = 0.25F;
constexpr float sign_overhang_m = 1.2F;

Bounds moved(const Bounds& bounds, glm::vec3 by, float margin_m = 0) {
  return {bounds.low + by - margin_m, bounds.high + by + margin_m};
}

float distance_to(const Bounds& from_eye) {
  return glm::length(glm::max(glm::max(from_eye.low, -from_eye.high), 0.0F));
}

Bounds chunk_bounds(glm::vec3 corner) {
  return moved({{0, 0, 0}, {chunk_size_m, roof_height_m, chunk_size_m}}, corner, sign_overhang_m);
}

Detail detail_at(const RenderView& view, float distance_m) {
  if (distance_m < view.quality.close_m) return Detail::close;
  return distance_m < view.quality.middle_m ? Detail::middle : Detail::distant;
}

/// What a run's own wall hides of a bay, for an eye behind it. The horizon is too coarse for this.
float hidden_by_own_wall(const Run& run, int bay, glm::vec3 eye) {
  const FixtureSpec spec = spec_of(run.fixture);
  const bool seen_round_the_end =
      eye.x < 0 ? bay < 2
                : eye.x > spec.length_m() * static_cast<float>(run.bays) && bay >= run.bays - 2;
  if (!spec.walled || eye.z > -0.4F || seen_round_the_end) return -1;
  return spec.wall_m() - std::max(eye.y - spec.wall_m(), 0.0F) * spec.depth_m() / -eye.z;
}

template <class Item>
void sort_front_to_back(std::vector<Item>& items) {
  std::sort(items.begin(), items.end(),
            [](const Item& a, const Item& b) { return a.distance_m < b.distance_m; });
}

}  // namespace

int SceneBuilder::start(const RenderView& view, const Streamer& streamer, FloorShadows& shadows,
                        Scene& scene) {
  for (QuadList* list :
       {&scene.things, &scene.surfaces, &scene.facades, &scene.floors, &scene.roofs}) {
    list->clear();
  }
  scene.soft.clear();
  find_chunks(view, streamer);
  raise_horizon(view);

  for (const SeenChunk& seen : chunks_) {
    const Chunk& chunk = *seen.chunk;
    const glm::vec3 anchor = view.transform.place(chunk.position);
    const glm::vec3 eye_local = -seen.from_eye;

    pieces_.clear();
    stretches_.clear();
    for (const Run& run : chunk.layout.runs()) add_run(view, run, seen.from_eye);
    if (view.under_roof()) add_building(view, seen, anchor, scene);
    sort_front_to_back(pieces_);
    sort_front_to_back(stretches_);
    for (const Piece& piece : pieces_) {
      add_visible_quads(view, piece.quads, piece.transform, eye_local, piece.hidden_below_m,
                        scene.surfaces);
    }
    for (const Stretch& stretch : stretches_) {
      add_painted_box(*stretch.run, stretch.first_bay, stretch.end_bay, eye_local,
                      stretch.hidden_below_m, scene.facades);
    }

    if (visible_from(view, {{0, 0, 0}, {chunk_size_m, 0, chunk_size_m}}, seen.from_eye)) {
      const District district = chunk.layout.district();
      add_chunk_plane(0, encode(to_linear(style_of(district.kind).floor)),
                      {shadows.tile_for(chunk, streamer), district.rows_run_east, 0}, scene.floors);
    }
    const Bounds roof{{0, roof_height_m, 0}, {chunk_size_m, roof_height_m, chunk_size_m}};
    if (view.under_roof() && visible_from(view, roof, seen.from_eye)) {
      add_chunk_plane(roof_height_m, {}, {0, 0, 0, 0}, scene.roofs);
    }
    for (QuadList* list : {&scene.surfaces, &scene.facades, &scene.floors, &scene.roofs}) {
      list->close_batch(anchor, eye_local);
    }
  }
  return static_cast<int>(chunks_.size());
}

void SceneBuilder::add_solid(const RenderView& view, const Solid& solid, glm::vec3 from_eye,
                             glm::vec3 anchor, Scene& scene) {
  float radius_m = 0;
  for (const Part& part : solid.parts) {
    radius_m = std::max(radius_m, glm::length(part.centre) + glm::length(part.half_size));
  }
  const Bounds bounds = moved({}, from_eye, radius_m);
  if (!view.frustum.sees(from_eye, radius_m) || !(distance_to(bounds) < view.view_m)) return;
  if (horizon_.hidden_below(bounds) > bounds.high.y) return;

  const std::uint8_t level = lod_bit(detail_at(view, distance_to(bounds)));
  meshed_.clear();
  for (const Part& part : solid.parts) {
    if ((part.lods & level) != 0) mesh_part(part, {.rotation = solid.rotation}, meshed_);
  }
  add_visible_quads(view, meshed_, {}, -from_eye, -radius_m, scene.things);
  scene.things.close_batch(anchor, -from_eye);
}

void SceneBuilder::find_chunks(const RenderView& view, const Streamer& streamer) {
  chunks_.clear();
  for (const Chunk& chunk : streamer.chunks()) {
    const glm::vec3 corner = view.eye.offset_to(chunk);
    Bounds bounds = chunk_bounds(corner);
    if (!view.frustum.sees(bounds)) continue;
    bounds.low.y = bounds.high.y = 0;  // The view distance is measured along the floor.
    if (distance_to(bounds) > view.view_m) continue;
    const glm::vec3 centre = corner + glm::vec3(chunk_size_m / 2, 0, chunk_size_m / 2);
    chunks_.push_back({&chunk, corner, glm::length(centre)});
  }
  sort_front_to_back(chunks_);
}

void SceneBuilder::raise_horizon(const RenderView& view) {
  horizon_.clear();
  // Where a mode moves walls about, they no longer hide what they should.
  if (view.transform.slack_m() > 0.5F) return;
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

void SceneBuilder::add_run(const RenderView& view, const Run& run, glm::vec3 corner) {
  const std::optional<float> run_hidden_m = visible_from(view, run.bounds(), corner);
  if (!run_hidden_m) return;
  const FixtureSpec spec = spec_of(run.fixture);
  const float run_distance_m = distance_to(moved(run.bounds(), corner));
  const glm::vec3 eye = run.bay_transform().to_model(-corner);

  // Both runs of a row change detail together, by the distance to their shared wall.
  const auto distance_of = [&](int bay) {
    const glm::vec3 start{spec.length_m() * static_cast<float>(bay), 0, 0};
    return distance_to(
        moved({start, start + glm::vec3(spec.length_m(), spec.height_m(), 0)}, -eye));
  };

  int painted_from = 0;
  const auto paint_up_to = [&](int end_bay) {
    if (end_bay == painted_from) return;
    stretches_.push_back({run_distance_m, &run, painted_from, end_bay, *run_hidden_m});
  };
  for (int bay = 0; bay < run.bays; ++bay) {
    const float distance_m = distance_of(bay);
    const Detail detail = detail_at(view, distance_m);
    if (spec.boxy && detail == Detail::distant) continue;
    paint_up_to(bay);
    painted_from = bay + 1;

    const BayTransform transform = run.bay_transform(bay);
    const Bounds bounds{{0, 0, 0}, {spec.length_m(), spec.height_m(), spec.depth_m()}};
    const std::optional<float> seen = visible_from(view, transform.to_chunk(bounds), corner);
    if (!seen) continue;
    const float hidden_m = std::max(*seen, hidden_by_own_wall(run, bay, eye));
    const auto add = [&](const Prefab& prefab, const BayTransform& where) {
      pieces_.push_back(
          {distance_m + (eye.z < 0 ? 2.0F : 0.0F), prefab.quads(detail), where, hidden_m});
    };
    add(prefabs_.bay(run.fixture, run.variant(bay)), transform);
    if (bay == 0) add(prefabs_.end(run.fixture, RunEnd::head), transform);
    if (bay == run.bays - 1)
      add(prefabs_.end(run.fixture, RunEnd::tail), run.bay_transform(run.bays));
  }
  paint_up_to(run.bays);
}

void SceneBuilder::add_building(const RenderView& view, const SeenChunk& seen, glm::vec3 anchor,
                                Scene& scene) {
  const auto add = [&](const Prefab& prefab, glm::vec3 square, const Bounds& in_square) {
    const Bounds bounds = moved(in_square, square);
    const std::optional<float> hidden_m = visible_from(view, bounds, seen.from_eye);
    if (!hidden_m) return false;
    const float distance_m = distance_to(moved(bounds, seen.from_eye));
    pieces_.push_back({distance_m,
                       prefab.quads(detail_at(view, distance_m / building_reach)),
                       {square},
                       *hidden_m});
    return true;
  };

  const glm::vec3 foot{column_offset_m, 0, column_offset_m};
  for (const glm::vec3& square : square_corners) {
    add(prefabs_.column(), square, {foot, foot + glm::vec3(0, roof_height_m, 0)});
    // These bounds take in the lamps' halos.
    if (!add(prefabs_.roof(), square, {{-2, 10.5F, -2}, {span_m, roof_height_m, span_m}})) continue;
    for (const glm::vec3& lamp : lamp_positions) {
      scene.soft.add_halo(view, anchor, square + lamp, seen.from_eye + square + lamp);
    }
  }

  if (seen.distance_m > building_reach * view.quality.middle_m + chunk_size_m) return;
  signs_.clear();
  meshed_.clear();
  add_signs(signs_, seen.chunk->coord, seen.chunk->layout.district());
  for (const Part& part : signs_) {
    const float distance_m = glm::length(seen.from_eye + part.centre);
    if ((part.lods & lod_bit(detail_at(view, distance_m / building_reach))) == 0) continue;
    if (visible_from(view, moved({-part.half_size, part.half_size}, part.centre), seen.from_eye)) {
      mesh_part(part, {}, meshed_);
    }
  }
  pieces_.push_back({0, meshed_, {}, -1});
}

std::optional<float> SceneBuilder::visible_from(const RenderView& view, const Bounds& local,
                                                glm::vec3 corner) const {
  const Bounds bounds = moved(local, corner, overhang_m);
  if (!view.frustum.sees(bounds)) return std::nullopt;
  const float hidden = horizon_.hidden_below(bounds) - overhang_m;
  if (hidden > bounds.high.y) return std::nullopt;
  return hidden - corner.y;
}

int count_missing_chunks(const RenderView& view, const Streamer& streamer) {
  const auto wanted = [&](ChunkCoord coord) {
    const glm::vec3 corner = to_glm(in_chunk(coord) - view.eye.world);
    const Bounds bounds = chunk_bounds(corner);
    return distance_to(bounds) <= view.view_m && view.frustum.sees(bounds);
  };

  int missing = 0;
  const int reach = static_cast<int>(view.view_m / chunk_size_m) + 2;
  const ChunkCoord centre = chunk_under(view.eye.world);
  for (int z = -reach; z <= reach; ++z) {
    for (int x = -reach; x <= reach; ++x) missing += wanted({centre.x + x, centre.z + z}) ? 1 : 0;
  }
  for (const Chunk& chunk : streamer.chunks()) missing -= wanted(chunk.coord) ? 1 : 0;
  return missing;
}

}  // namespace aisle
