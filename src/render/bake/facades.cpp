#include "render/bake/facades.hpp"

#include <algorithm>
#include <numeric>

#include "render/colour.hpp"
#include "world/district.hpp"

namespace aisle {
namespace {

/// An orthographic view of a bay: columns of the matrix give the column, the row and the nearness.
struct Elevation {
  glm::mat3 project;

  int rows;
  int sheltered_rows;  ///< Gaps below this show the dark of the shelf, and above it `behind`.
  glm::vec3 behind{0.06F, 0.04F, 0.022F};
};

class FacadePainter {
 public:
  explicit FacadePainter(std::span<const Image> sheets) {
    // A facade's texel is several centimetres wide, so small copies of the sheets are enough.
    for (const Image& sheet : sheets) sheets_.push_back(sheet.halved().halved().halved().halved());
  }

  /// Paints back to front, into rows `first_row` to `end_row` of a layer. Returns the mean colour.
  glm::vec3 paint(std::initializer_list<std::span<const Quad>> meshes, const Elevation& view,
                  Image& layer, int first_row, int end_row) {
    facing_.clear();
    for (const std::span<const Quad> mesh : meshes) {
      for (const Quad& quad : mesh) {
        if ((quad.area * view.project).z > 0.2F * glm::length(quad.area)) facing_.push_back(&quad);
      }
    }
    std::stable_sort(facing_.begin(), facing_.end(), [&](const Quad* a, const Quad* b) {
      return (a->centre * view.project).z < (b->centre * view.project).z;
    });

    picture_.assign(static_cast<std::size_t>(facade_width) * view.rows, view.behind);
    std::fill_n(picture_.begin(), facade_width * view.sheltered_rows, glm::vec3(0.012F));
    for (const Quad* quad : facing_) fill(*quad, view);

    // The mean is taken of the encoded values, as it is in a mipmap.
    glm::vec3 mean{0};
    for (const glm::vec3& pixel : picture_)
      mean += glm::sqrt(pixel) / static_cast<float>(picture_.size());
    for (int row = 0; row < view.rows; ++row) store_strips(row, &layer.at(0, first_row + row));
    // The unused rows repeat the last one, so that the half-height copies blend in no other colour.
    for (int row = first_row + view.rows; row < end_row; ++row) {
      std::copy_n(&layer.at(0, row - 1), layer.size.x, &layer.at(0, row));
    }
    return mean * mean;
  }

 private:
  /// Treats the quad as a parallelogram, with edges smoothed by their distance in texels.
  void fill(const Quad& quad, const Elevation& view) {
    const auto at = [&](int corner) {
      return glm::vec2(quad.corners[corner].position * view.project);
    };
    const glm::mat2 edges(at(1) - at(0), at(3) - at(0));
    if (std::abs(glm::determinant(edges)) < 0.01F) return;
    const glm::mat2 to_quad = glm::inverse(edges);
    const glm::vec2 texel = glm::abs(to_quad[0]) + glm::abs(to_quad[1]);

    const Image& sheet = sheets_[quad.corners[0].sheet];
    const glm::vec2 uv_low = glm::vec2(quad.corners[0].uv) * glm::vec2(sheet.size) / uv_steps;
    const glm::vec2 uv_size =
        glm::vec2(quad.corners[2].uv) * glm::vec2(sheet.size) / uv_steps - uv_low;
    const auto shaded = [&](int corner) {
      const Colour paint = quad.corners[corner].paint;
      return decode(paint) * from_bytes(paint).a;
    };
    const glm::vec3 light = shaded(0);
    const glm::vec3 light_across = shaded(1) - light;
    const glm::vec3 light_up = shaded(3) - light;

    const glm::vec2 start = at(0);
    const glm::ivec2 first =
        glm::max(glm::min(glm::min(start, at(1)), glm::min(at(2), at(3))), 0.0F);
    const glm::ivec2 end = glm::min(glm::max(glm::max(start, at(1)), glm::max(at(2), at(3))) + 1.0F,
                                    glm::vec2(facade_width, view.rows));
    for (int y = first.y; y < end.y; ++y) {
      for (int x = first.x; x < end.x; ++x) {
        const glm::vec2 middle = to_quad * (glm::vec2(x, y) + 0.5F - start);
        const glm::vec2 low = glm::max(middle - texel / 2.0F, 0.0F);
        const glm::vec2 high = glm::min(middle + texel / 2.0F, 1.0F);
        if (high.x <= low.x || high.y <= low.y) continue;
        const glm::vec2 cover = (high - low) / texel;
        const glm::vec2 where = (low + high) / 2.0F;
        const glm::ivec2 spot = glm::ivec2(uv_low + uv_size * where) & (sheet.size - 1);
        const glm::vec3 lit = glm::max(light + light_across * where.x + light_up * where.y, 0.0F);
        glm::vec3& pixel = picture_[y * facade_width + x];
        pixel += (decode(sheet.at(spot.x, spot.y)) * lit - pixel) * (cover.x * cover.y);
      }
    }
  }

  void store_strips(int row, Colour* out) {
    glm::vec3* line = &picture_[static_cast<std::size_t>(row) * facade_width];
    for (std::size_t width = facade_width; width > 0; width /= 2) {
      out = std::transform(line, line + width, out, encode);
      for (std::size_t x = 0; x < width / 2; ++x) line[x] = (line[2 * x] + line[2 * x + 1]) / 2.0F;
    }
    *out = out[-1];
  }

  std::vector<Image> sheets_;
  std::vector<const Quad*> facing_;
  std::vector<glm::vec3> picture_;
};

/// Fills the upper half of a layer with copies of the lower, each half as tall as the last.
void add_squat_copies(Image& layer) {
  for (int row = 0; row < facade_rows - 1; ++row) {
    for (int x = 0; x < layer.size.x; ++x) {
      const Colour low = layer.at(x, 2 * row);
      const Colour high = layer.at(x, 2 * row + 1);
      layer.at(x, facade_rows + row) = {std::midpoint(low.r, high.r), std::midpoint(low.g, high.g),
                                        std::midpoint(low.b, high.b)};
    }
  }
}

/// Returns the steel that shows from above, made several times too wide. At its true width a mipmap
/// would average its colours away, though the eye still picks them out of a real rack.
std::vector<Quad> bold_frame(std::span<const Quad> bay, const FixtureSpec& spec) {
  std::vector<Quad> frame;
  for (const Quad& quad : bay) {
    if (quad.area.y <= 0 || quad.centre.y < spec.height_m() - 0.01F) continue;
    const glm::vec3 size = glm::abs(quad.corners[2].position - quad.corners[0].position);
    const glm::vec3 widen{size.x < 0.15F ? 4 : 1, 1, size.z < 0.15F ? 5 : 1};
    for (const float x : {0.0F, spec.length_m()}) {  // The next bay's frame reaches into this one.
      Corners corners = quad.corners;
      for (Vertex& corner : corners) {
        corner.position =
            quad.centre + (corner.position - quad.centre) * widen + glm::vec3(x, 0, 0);
      }
      frame.emplace_back(corners);
    }
  }
  return frame;
}

}  // namespace

std::vector<Quad> mesh_painted_box(Fixture fixture) {
  const FixtureSpec spec = spec_of(fixture);
  // Its top is at about the mean height of the highest loads.
  const glm::vec3 size{spec.length_m(), spec.height_m() - 0.1F, spec.depth_m() - 0.03F};
  Model box;
  std::vector<Quad> quads;
  mesh_part(
      add_box(box, {}, size, Material::plain, {}, spec.walled ? face::shelved : face::standing),
      Detail::close, {}, quads);
  for (Quad& quad : quads) {
    for (Vertex& corner : quad.corners) {
      const glm::vec3 at = corner.position;
      const bool end = corner.normal.x != 0;
      const float top_row = facade_top_row + 1 + at.z * (facade_rows_per_m - 1 / size.z);
      const float row = corner.normal.y > 0 ? top_row : at.y * facade_rows_per_m;
      corner.uv =
          glm::vec2(end ? at.z / size.z : at.x / size.x, row / facade_rows) * uv_steps + 0.5F;
      corner.sheet = static_cast<std::uint8_t>(facade_layer(fixture, end ? variant_count : 0));
    }
  }
  return quads;
}

Facades paint_facades(const Prefabs& prefabs, std::span<const Image> sheets) {
  FacadePainter painter(sheets);
  Facades facades;
  const Image blank({2 * facade_width, 2 * facade_rows});
  for (int index = 0; index < fixture_count; ++index) {
    const auto fixture = static_cast<Fixture>(index);
    const FixtureSpec spec = spec_of(fixture);
    const auto rows = [](float metres) { return static_cast<int>(metres * facade_rows_per_m); };
    const glm::vec3 along{facade_width / spec.length_m(), 0, 0};
    const glm::vec3 upward{0, facade_rows_per_m, 0};
    Elevation front{{along, upward, {0, 0, 1}}, rows(spec.height_m()), rows(spec.wall_m())};
    Elevation top{{along, {0, 0, facade_rows_per_m}, {0, 1, 0}}, rows(spec.depth_m()), 0};
    if (!spec.boxy) {
      front.sheltered_rows = 0;
      front.behind = top.behind = 0.6F * to_linear(style_of(DistrictKind::packing).floor);
    }
    Elevation side = front;
    side.project = {{0, 0, facade_width / spec.depth_m()}, upward, {-1, 0, 0}};

    // An open fixture never becomes a painted box. It is painted here only to find its mean
    // colours.
    Image scrap = blank;
    const auto layer = [&]() -> Image& {
      return spec.boxy ? facades.layers.emplace_back(blank) : scrap;
    };
    const Detail detail = spec.boxy ? Detail::middle : Detail::distant;
    MeanColours& mean = facades.means[index];
    for (int variant = 0; variant < variant_count; ++variant) {
      const std::span<const Quad> bay = prefabs.quads(prefabs.bay(fixture, variant)[detail]);
      const std::vector<Quad> frame = spec.levels > 0 ? bold_frame(bay, spec) : std::vector<Quad>();
      Image& image = layer();
      mean.front += painter.paint({bay}, front, image, 0, facade_top_row) / float{variant_count};
      mean.top += painter.paint({bay, frame}, top, image, facade_top_row, facade_rows) /
                  float{variant_count};
    }
    mean.end = painter.paint({prefabs.quads(prefabs.bay(fixture, 0)[detail]),
                              prefabs.quads(prefabs.end(fixture, RunEnd::head)[detail])},
                             side, layer(), 0, facade_rows);
  }
  for (Image& layer : facades.layers) add_squat_copies(layer);
  return facades;
}

}  // namespace aisle
