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

/// Dear ImGui gives all the corners of a filled shape one white texel.
bool is_plain(const Triangle& triangle, ImVec2 white) {
  return std::all_of(triangle.begin(), triangle.end(), [&](const ImDrawVert* corner) {
    return corner->uv.x == white.x && corner->uv.y == white.y;
  });
}

/// Whether reading the texture all over it would take longer than a change of program does.
bool is_large(const Triangle& triangle) {
  constexpr float large_px = 100;
  const glm::vec2 a = from_imgui(triangle[1]->pos) - from_imgui(triangle[0]->pos);
  const glm::vec2 b = from_imgui(triangle[2]->pos) - from_imgui(triangle[0]->pos);
  return std::abs(a.x * b.y - a.y * b.x) / 2 > large_px;
}

}  // namespace

ImGuiDrawer::ImGuiDrawer() : program_({"hud.vert"}, {"hud.frag"}, Variant().defines()) {
  if (is_software_renderer()) {
    plain_program_.emplace(Program({"hud.vert"}, {"plain_hud.frag"}, Variant().defines())).use();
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
  const Program* used = nullptr;
  GLuint bound_texture = 0;
  for (const auto& [texture, scissor, end_index] : batches_) {
    const Program& program = texture == 0 && plain_program_ ? *plain_program_ : program_;
    if (std::exchange(used, &program) != &program) program.use();
    program.set("window_size", glm::vec2(size));
    glScissor(scissor.x, scissor.y, scissor.z, scissor.w);
    if (texture != 0 && std::exchange(bound_texture, texture) != texture) {
      glBindTexture(GL_TEXTURE_2D, texture);
    }
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(end_index - first_index), GL_UNSIGNED_INT,
                   buffer_offset(first_index * sizeof(GLuint)));
    first_index = end_index;
  }
  glDisable(GL_BLEND);
  glDisable(GL_SCISSOR_TEST);
}

/// All the lists go into one pair of buffers. WebGL has no base vertex, so the indices are widened
/// and count from the first vertex of all. Most commands lie inside their own clip rectangles, and
/// those share a call.
void ImGuiDrawer::gather(const ImDrawData& data) {
  vertices_.clear();
  indices_.clear();
  batches_.clear();
  const ImVec2 white = ImGui::GetIO().Fonts->TexUvWhitePixel;
  const glm::ivec4 whole(0, 0, data.DisplaySize.x, data.DisplaySize.y);
  for (int index = 0; index < data.CmdListsCount; ++index) {
    const ImDrawList& list = *data.CmdLists[index];
    const auto first_vertex = static_cast<GLuint>(vertices_.size() / sizeof(ImDrawVert));
    const auto bytes = std::as_bytes(std::span(list.VtxBuffer.begin(), list.VtxBuffer.end()));
    vertices_.insert(vertices_.end(), bytes.begin(), bytes.end());
    for (const ImDrawCmd& command : list.CmdBuffer) {
      const ImVec4 clip = command.ClipRect;
      const glm::ivec4 clipped(clip.x, data.DisplaySize.y - clip.w, clip.z - clip.x,
                               clip.w - clip.y);
      if (clipped.z <= 0 || clipped.w <= 0) continue;

      const std::span own(list.IdxBuffer.begin() + command.IdxOffset, command.ElemCount);
      const ImDrawVert* const corners = list.VtxBuffer.Data + command.VtxOffset;
      const bool inside = std::all_of(own.begin(), own.end(), [&](ImDrawIdx one) {
        const ImVec2 at = corners[one].pos;
        return at.x >= clip.x && at.y >= clip.y && at.x <= clip.z && at.y <= clip.w;
      });
      for (std::size_t first = 0; first < own.size(); first += 3) {
        const Triangle triangle{corners + own[first], corners + own[first + 1],
                                corners + own[first + 2]};
        // A run of plain triangles starts only at a large one, so that there are few batches.
        const bool plain =
            plain_program_ && is_plain(triangle, white) &&
            (is_large(triangle) || (!batches_.empty() && batches_.back().texture == 0));
        for (const ImDrawIdx one : own.subspan(first, 3)) {
          indices_.push_back(first_vertex + command.VtxOffset + one);
        }
        add_batch(plain ? 0 : from_texture_id(command.GetTexID()), inside ? whole : clipped);
      }
    }
  }
}

/// Puts the latest indices in a batch, which is the last one if that has the same state.
void ImGuiDrawer::add_batch(GLuint texture, glm::ivec4 scissor) {
  if (batches_.empty() || batches_.back().texture != texture ||
      batches_.back().scissor != scissor) {
    batches_.push_back({texture, scissor, 0});
  }
  batches_.back().end_index = indices_.size();
}

}  // namespace aisle
