#pragma once

#include <array>
#include <optional>

#include "render/aerial_photo.hpp"
#include "render/bake/textures.hpp"
#include "render/draw/backdrop.hpp"
#include "render/draw/face_culler.hpp"
#include "render/draw/instancer.hpp"
#include "render/draw/post_process.hpp"
#include "render/draw/render_list_builder.hpp"
#include "render/draw/sight_line.hpp"
#include "render/draw/soft_layer.hpp"

namespace aisle {

/// The order of a frame's passes. docs/performance.md describes each.
class Renderer {
 public:
  Renderer() { use_first_provoking_vertex(); }

  /// Links every program that these qualities can need, so that no later frame stalls for one.
  /// It costs nothing to ask again.
  void link_programs(std::span<const Quality> qualities);
  std::size_t linked_programs() const { return programs_.count(); }

  /// Draws into the framebuffer that is bound, and leaves it bound.
  RenderStats draw(const RenderInput& input);

  /// Draws with a spec that need not be a quality's, as tests and the benchmark's baseline do.
  RenderStats draw(const RenderInput& input, const QualitySpec& spec);

  /// Draws each of these chunks where it belongs, even if it has missed a shift. The texture lasts
  /// until the next call.
  AerialPhoto photograph(Streamer loaded);

  /// The program that draws all near geometry, for the jitter meter to measure.
  const Program& surface_program() { return programs_.get(Shader::surface, {}); }

 private:
  /// Each pass has its own anchor table, so that an upload never waits for the pass before it.
  struct PassData {
    RenderList list;
    AnchorTable anchors;
  };

  void prepare_textures(const QualitySpec& spec);
  void draw_plain(const RenderInput& input, const RenderView& whole, GLuint window);
  void draw_lit(const RenderInput& input, const RenderView& whole, GLuint window);
  void draw_loupe(const LoupeInput& loupe, GLuint window);
  void draw_sun_map(const RenderView& view, const RenderSide& side);
  void draw_mirror(const RenderView& view, const RenderSide& side);
  static void clear_to_haze(const RenderView& view);
  void draw_backdrop(const RenderView& view, const RenderSide& side);
  void build_view(const RenderView& view, const RenderSide& side);

  bool culls_faces(const RenderView& view) const {
    return driver_.software && view.quality.min_px > 0;
  }

  /// Returns the occlusion buffer, ready for this view, or null if it would not help.
  OcclusionBuffer* start_occlusion(const RenderView& view, std::span<const PixelRect> covered);

  /// `reflection` acts on positions before the view's own matrix does.
  void draw_layers(const RenderView& view, PassData& pass, OcclusionBuffer* occlusion = nullptr,
                   const glm::mat4& reflection = glm::mat4(1));

  const DriverTraits driver_ = query_driver();
  Programs programs_;
  Prefabs prefabs_;
  Textures textures_{prefabs_};
  std::optional<QualitySpec> prepared_for_;
  FloorShade floor_shade_;
  RenderListBuilder builder_{prefabs_, floor_shade_};
  Instancer instancer_{prefabs_};
  FaceCuller face_culler_{prefabs_};
  OcclusionBuffer occlusion_;
  /// It needs colours that are known once the textures are painted.
  std::optional<Backdrop> backdrop_;
  SoftLayer soft_;
  SightLine sight_line_;
  PostProcess post_;

  PassData view_pass_;
  PassData mirror_pass_;
  PassData sun_pass_;
  std::array<PassData, 2> loupe_passes_;
  Target scene_target_;
  Target mirror_target_;
  Target sun_target_;
  Target loupe_target_;
  Target photo_target_;
  RenderStats stats_;
};

}  // namespace aisle
