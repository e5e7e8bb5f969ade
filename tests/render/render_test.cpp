#include "render/render_test.hpp"

#include <memory>
#include <utility>
#include "frame/instruments.hpp"

#include "resize_window.hpp"

namespace aisle::test {
namespace {

std::vector<std::string> gl_errors;

void GLAD_API_PTR on_gl_message(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                                GLsizei /*length*/, const GLchar* text, const void* /*user*/) {
  if (type != GL_DEBUG_TYPE_OTHER && type != GL_DEBUG_TYPE_PERFORMANCE)
    gl_errors.emplace_back(text);
}

class SharedWindow : public testing::Environment {
 public:
  void SetUp() override {
    window.emplace(WindowOptions{.size = small_size, .visible = false, .debug = true});
    ASSERT_TRUE(GLAD_GL_KHR_debug);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_TRUE);
    glDebugMessageCallback(on_gl_message, nullptr);
    compositor.emplace(*window);
    instruments.emplace(compositor->renderer(), Readback::wait);
  }

  void TearDown() override {
    instruments.reset();
    compositor.reset();
    window.reset();
  }

  std::optional<Window> window;
  std::optional<Compositor> compositor;
  std::optional<Instruments> instruments;
};

// GoogleTest owns it.
auto& shared = *static_cast<SharedWindow*>(testing::AddGlobalTestEnvironment(new SharedWindow));

}  // namespace

Pose in_the_aisle(double distance_m, Look look) {
  return {clear_aisle_at(distance_m).position, look};
}

Pose from_above(double distance_m, float height_m) {
  return {clear_aisle_at(distance_m).position + Offset{0, height_m, 0}, {31, -50}};
}

void RenderTest::SetUp() {
  resize(small_size);
}

void RenderTest::TearDown() {
  EXPECT_EQ(take_gl_errors(), std::vector<std::string>());
}

void RenderTest::resize(glm::ivec2 size) {
  if (shared.window->drawable_size() == size) return;
  resize_window(*shared.window, size);
  shared.window->swap();  // The back buffer follows the window at the next swap.
}

Renderer& RenderTest::renderer() {
  return shared.compositor->renderer();
}

Renderer& RenderTest::restart_renderer() {
  return shared.compositor.emplace(*shared.window).renderer();
}

Capture RenderTest::capture(SimulationPair& sim, const ViewSettings& view, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) sim.tick();
  return draw_frame(sim, {.view = view, .sway = {sim.flown().ticks()}});
}

Capture RenderTest::capture(const Scene& scene) {
  return draw_frame(scene.sims(), {.view = scene.view(), .app = {.scene = &scene}});
}

Capture RenderTest::draw_frame(const SimulationPair& sim, FrameInput input) {
  for (const Quality quality : all_of<Quality>()) {
    if (view_distance_m(quality) == sim.flown().settings().view_distance_m)
      input.quality.quality = quality;
  }
  const Shot shot = shared.compositor->compose(sim, input);
  const FrameReport report = shared.compositor->draw(shot, shared.instruments->measure(shot));
  return {read_picture(shared.window->drawable_size()), report};
}

Capture RenderTest::capture(const Eye& eye, const QualitySpec& spec, const Streamer& streamer,
                            const DrawList& exhibits, float scale) {
  const Lens lens{shared.window->drawable_size()};
  const RenderSide side{.eye = eye, .streamer = streamer, .exhibits = exhibits};
  const RenderStats stats =
      renderer().draw({.lens = lens, .sides = {&side, 1}, .scale = scale}, spec);
  return {read_picture(lens.size), {.stats = stats}};
}

std::vector<std::string> RenderTest::take_gl_errors() {
  return std::exchange(gl_errors, {});
}

INSTANTIATE_TEST_SUITE_P(Picture, AtEachQuality, testing::ValuesIn(all_of<Quality>()),
                         testing::PrintToStringParamName());

TEST_F(RenderTest, HearsOfAMisuseOfOpenGl) {
  glEnable(GL_TRIANGLES);
  EXPECT_EQ(take_gl_errors().size(), 1U);
}

}  // namespace aisle::test
