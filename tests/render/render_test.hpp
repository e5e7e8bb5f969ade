#pragma once

#include <ostream>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "frame/compositor.hpp"
#include "render/pixels.hpp"
#include "scenes/scene.hpp"
#include "sim/landmarks.hpp"

namespace aisle {

inline std::ostream& operator<<(std::ostream& stream, Quality quality) {
  return stream << name_of(quality);
}

}  // namespace aisle

namespace aisle::test {

struct Capture {
  Image image;
  FrameReport report;
};

inline constexpr ViewSettings bare_view{.hud = false, .markers = false};
inline constexpr glm::ivec2 small_size{480, 270};

/// A pose `distance_m` out on both axes, off any axis so that edges cross pixels at all angles.
Pose in_the_aisle(double distance_m, Look look = {17, -4});
Pose from_above(double distance_m, float height_m = 60);

/// A quality's geometry in the plainest light, which is quick, and blurs no fault into its
/// neighbours.
constexpr QualitySpec unlit(Quality quality) {
  QualitySpec spec = spec_of(quality);
  spec.lighting = Lighting::vertices;
  return spec;
}

/// Draws real frames. All tests share one window, whose context reports every misuse of OpenGL,
/// and a report fails the test that caused it.
class RenderTest : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  static void resize(glm::ivec2 size);
  static Renderer& renderer();

  /// Replaces the renderer with one that has drawn nothing yet.
  static Renderer& restart_renderer();

  /// One whole frame, in which time stands still unless `ticks` is given. Its quality is the one
  /// that goes with the simulation's view distance.
  static Capture capture(SimulationPair& sim, const ViewSettings& view = bare_view, int ticks = 0);

  /// The same, of a scene.
  static Capture capture(const Scene& scene);

  /// The renderer alone, for scenes that no simulation would make.
  static Capture capture(const Eye& eye, const QualitySpec& spec, const Streamer& streamer,
                         const DrawList& exhibits = {}, float scale = 1);
  static Capture capture(const SimulationPair& sim, const QualitySpec& spec) {
    return capture(sim.flown().eye(), spec, sim.flown().streamer());
  }

  /// Takes what OpenGL has reported so far.
  static std::vector<std::string> take_gl_errors();

 private:
  static Capture draw_frame(const SimulationPair& sim, FrameInput input);
};

class AtEachQuality : public RenderTest, public testing::WithParamInterface<Quality> {
 protected:
  static Settings settings(Mode mode = Mode::floating) {
    return {.mode = mode, .view_distance_m = view_distance_m(GetParam())};
  }
};

}  // namespace aisle::test
