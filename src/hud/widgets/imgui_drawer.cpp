#include "hud/widgets/imgui_drawer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "hud/widgets/imgui_compat.hpp"
#include "render/gl/quad_buffer.hpp"
#include "render/programs.hpp"

namespace aisle {
namespace {

constexpr std::array<Attribute, 3> imgui_attributes{{
    {0, 2, GL_FLOAT, Attribute::As::floats, offsetof(ImDrawVert, pos)},
    {1, 2, GL_FLOAT, Attribute::As::floats, offsetof(ImDrawVert, uv)},
    {2, 4, GL_UNSIGNED_BYTE, Attribute::As::fractions, offsetof(ImDrawVert, col)},
}};

/// From version 1.92, glyphs are added to the atlas as they are first drawn.
void update_textures([[maybe_unused]] const ImDrawData& data) {
#if IMGUI_VERSION_NUM >= 19200
  for (ImTextureData* texture : *data.Textures) {
    if (texture->Status != ImTextureStatus_OK) ImGui_ImplOpenGL3_UpdateTexture(texture);
  }
#endif
}

using Triangle = std::array<const ImDrawVert*, 3>;

/// Dear ImGui fills a shape by reading one white texel of its atlas.
bool is_filled(const Triangle& corners, ImVec2 white) {
  return std::ranges::all_of(corners, [&](const ImDrawVert* corner) {
    return corner->uv.x == white.x && corner->uv.y == white.y;
  });
}

/// Whether sparing its pixels the texture saves more than a change of program costs.
bool is_large(const Triangle& corners) {
  constexpr float large_px = 1000;
  const glm::vec2 a = from_imgui(corners[1]->pos) - from_imgui(corners[0]->pos);
  const glm::vec2 b = from_imgui(corners[2]->pos) - from_imgui(corners[0]->pos);
  return std::abs(a.x * b.y - a.y * b.x) > 2 * large_px;
}

bool is_within(const Triangle& corners, ImVec4 clip) {
  return std::ranges::all_of(corners, [&](const ImDrawVert* corner) {
    const ImVec2 at = corner->pos;
    return at.x >= clip.x && at.y >= clip.y && at.x <= clip.z && at.y <= clip.w;
  });
}

}  // namespace

ImGuiDrawer::ImGuiDrawer() : program_({"hud.vert"}, {"hud.frag"}, Variant().defines()) {
  if (query_driver().software) {
    fill_program_.emplace(Program({"hud.vert"}, {"hud_fill.frag"}, Variant().defines())).use();
  }
  glBindVertexArray(array_.id());
  glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_.id());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer_.id());
  for (const Attribute& attribute : imgui_attributes) glEnableVertexAttribArray(attribute.location);
  point_attributes(imgui_attributes, sizeof(ImDrawVert));
  program_.use();  // This waits for the link now, in case the HUD starts out hidden.
}

void ImGuiDrawer::draw(const ImDrawData& data) {
  glActiveTexture(GL_TEXTURE0);
  update_textures(data);
  if (data.TotalIdxCount == 0) return;
  gather(data);
  glBindVertexArray(array_.id());
  glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices_.size()), vertices_.data(),
               GL_STREAM_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices_).size_bytes()),
               indices_.data(), GL_STREAM_DRAW);

  const glm::ivec2 size(from_imgui(data.DisplaySize));
  glViewport(0, 0, size.x, size.y);
  glDisable(GL_DEPTH_TEST);
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);

  std::size_t first_index = 0;
  GLuint bound_texture = 0;
  const Program* in_use = nullptr;
  for (const auto& [program, texture, scissor, end_index] : batches_) {
    if (std::exchange(in_use, program) != program) program->use();
    program->set("window_size", glm::vec2(size));
    glScissor(scissor.x, scissor.y, scissor.z, scissor.w);
    if (std::exchange(bound_texture, texture) != texture) glBindTexture(GL_TEXTURE_2D, texture);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(end_index - first_index), GL_UNSIGNED_INT,
                   buffer_offset(first_index * sizeof(GLuint)));
    first_index = end_index;
  }
  glDisable(GL_BLEND);
  glDisable(GL_SCISSOR_TEST);
}

/// All the lists go into one pair of buffers. WebGL has no base vertex, so the indices are widened
/// and count from the first vertex of all.
void ImGuiDrawer::gather(const ImDrawData& data) {
  vertices_.clear();
  indices_.clear();
  batches_.clear();
  for (int index = 0; index < data.CmdListsCount; ++index) {
    const ImDrawList& list = *data.CmdLists[index];
    const auto first_vertex = static_cast<GLuint>(vertices_.size() / sizeof(ImDrawVert));
    const auto bytes = std::as_bytes(std::span(list.VtxBuffer.begin(), list.VtxBuffer.end()));
    vertices_.insert(vertices_.end(), bytes.begin(), bytes.end());
    for (const ImDrawCmd& command : list.CmdBuffer) add(data, list, command, first_vertex);
  }
}

void ImGuiDrawer::add(const ImDrawData& data, const ImDrawList& list, const ImDrawCmd& command,
                      GLuint first_vertex) {
  const ImVec4 clip = command.ClipRect;
  const glm::ivec4 scissor(clip.x, data.DisplaySize.y - clip.w, clip.z - clip.x, clip.w - clip.y);
  if (command.ElemCount == 0 || scissor.z <= 0 || scissor.w <= 0) return;
  const std::span own(list.IdxBuffer.begin() + command.IdxOffset, command.ElemCount);
  const ImDrawVert* const vertices = list.VtxBuffer.begin() + command.VtxOffset;
  const auto triangle_at = [&](std::size_t first) {
    return Triangle{vertices + own[first], vertices + own[first + 1], vertices + own[first + 2]};
  };

  // Most commands lie inside their own clip rectangles, and those can share a call.
  Batch batch{&program_, from_texture_id(command.GetTexID()),
              glm::ivec4(0, 0, data.DisplaySize.x, data.DisplaySize.y), 0};
  for (std::size_t first = 0; first < own.size(); first += 3) {
    if (!is_within(triangle_at(first), clip)) batch.scissor = scissor;
  }
  const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
  for (std::size_t first = 0; first < own.size(); first += 3) {
    if (!fill_program_ || !is_filled(triangle_at(first), white)) {
      batch.program = &program_;
    } else if (is_large(triangle_at(first))) {
      batch.program = &*fill_program_;
    }
    if (batches_.empty() || batches_.back().program != batch.program ||
        batches_.back().texture != batch.texture || batches_.back().scissor != batch.scissor) {
      batches_.push_back(batch);
    }
    for (const ImDrawIdx one : own.subspan(first, 3)) {
      indices_.push_back(first_vertex + command.VtxOffset + one);
    }
    batches_.back().end_index = indices_.size();
  }
}

}  // namespace aisle
