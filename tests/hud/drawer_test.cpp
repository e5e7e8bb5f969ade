#include <gtest/gtest.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "exhibits/exhibits.hpp"
#include "hud/hud_scene.hpp"
#include "render/gl/target.hpp"

namespace aisle::test {
namespace {

Image drawn_over_grey(glm::ivec2 size, const std::function<void()>& draw) {
  glClearColor(0.5F, 0.5F, 0.5F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  draw();
  return read_picture(size);
}

/// Multiplying by a white texel may round a channel the other way, so one step is no difference.
int count_differences(const Image& a, const Image& b) {
  int count = 0;
  for (std::size_t index = 0; index < a.pixels.size(); ++index) {
    const Colour one = a.pixels[index];
    const Colour other = b.pixels[index];
    const glm::ivec3 gap = glm::abs(glm::ivec3(one.r - other.r, one.g - other.g, one.b - other.b));
    count += std::max({gap.r, gap.g, gap.b}) > 1 ? 1 : 0;
  }
  return count;
}

TEST(ImGuiDrawer, DrawsWhatDearImGuisOwnBackendDoes) {
  constexpr glm::ivec2 size{1280, 720};
  const Window window({.size = size, .visible = false});
  Hud hud(window);
  HudScene scene({}, default_start(), all_exhibits());
  const Image blank = drawn_over_grey(size, [] {});
  for (const Dock dock : {Dock::none, Dock::reference, Dock::lab}) {
    scene.director.apply(change(&ViewSettings::dock, dock));
    scene.update(hud, size);
    const Image ours = drawn_over_grey(size, [&] { hud.draw(); });
    const Image theirs =
        drawn_over_grey(size, [] { ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData()); });
    EXPECT_EQ(count_differences(ours, theirs), 0) << "dock " << static_cast<int>(dock);
    EXPECT_GT(count_differences(ours, blank), size.x * size.y / 10);
  }
}

}  // namespace
}  // namespace aisle::test
