#pragma once

#include <span>
#include <string>
#include <vector>

#include "exhibits/common/sites.hpp"
#include "exhibits/robots/errand.hpp"
#include "exhibits/robots/navmesh.hpp"

namespace aisle {

/// A chunk's navmesh, and the one engine position that places it.
struct NavSite : Site {
  std::unique_ptr<Navmesh> mesh;  ///< Null until it is baked.
};

/// A child object. It is placed relative to its robot, so it follows without being shifted;
/// shifting it as well would move it twice.
struct Load {
  glm::vec3 offset{0};
  int look = 0;
};

struct Robot {
  static constexpr float cruise_mps = 1.3F;

  // Engine space. These two are all that shifts.
  EnginePoint position;
  EnginePoint previous;

  glm::vec3 heading{0, 0, -1};
  glm::vec3 previous_heading{0, 0, -1};
  float speed_mps = 0;
  Offset velocity_mps;
  Load load;
  std::string name;
  std::uint32_t id = 0;
  ChunkCoord home;

  Errand errand;
  std::size_t stop = 0;  ///< The one that it is on its way to.
  int pause_ticks = 0;
  int ticks_since_corner = 0;

  // Local to the stop's chunk.
  std::vector<glm::vec3> route;
  std::size_t corner = 0;
  dtPolyRef polygon = 0;

  ChunkCoord chunk() const { return errand[stop].chunk; }
  bool arrived() const { return corner == route.size(); }

  /// Plans the way to the current stop from a chunk-local point.
  void set_out(const NavSite& site, glm::vec3 from);

  /// One tick along the route, keeping to the navmesh and clear of the others.
  void drive(const NavSite& site, std::span<const Robot> others);
};

}  // namespace aisle
