#pragma once

#include <map>
#include <set>
#include <span>
#include <string>

#include "render/gl/gl.hpp"
#include "render/render_view.hpp"

namespace aisle {

/// The options that a shader is compiled with. common.glsl describes them.
struct Variant {
  Lighting lighting = Lighting::vertices;
  bool hdr = false;
  Roof roof = Roof::shut;

  std::string defines() const;

  friend auto operator<=>(const Variant&, const Variant&) = default;
};

/// The program that draws all near geometry. It needs none of the scene, so it is all that a
/// measurement of the vertex stage has to make.
Program make_surface_program(const Variant& variant = {});

/// Selects the depth range for whatever is drawn with this near plane. The near range is the upper
/// half of the depth buffer, and the far one the quarter below it. See to_metres in depth.glsl.
/// Every pass expects the near range, and leaves it selected.
inline void select_depth_range(float near_m) {
  set_depth_range(0, near_m > default_near_m ? 0.5F : 1);
}

enum class Shader {
  surface,
  plain_surface,  ///< The face culler draws faces that have no texture with this.
  facade,
  floor,
  roof,
  halo,
  far_ground,
  sky,
  soft,
  sun_map,
  air,
  air_blur,
  bloom,
  tone_map
};

/// Every shader program, by its variant. One that was not linked ahead is linked when it is first
/// used, so that a scripted run pays only for what it draws.
class Programs {
 public:
  /// Links all that these qualities can draw with, from any place, and waits for the driver.
  void link_ahead(std::span<const Quality> qualities);

  std::size_t count() const { return programs_.size(); }

  const Program& get(Shader shader, const Variant& variant);

  /// Makes a program current, and sets the uniforms that describe the view to all programs.
  const Program& use(Shader shader, const RenderView& view);

 private:
  std::map<std::pair<Shader, Variant>, Program> programs_;
  std::set<Quality> linked_ahead_;
};

}  // namespace aisle
