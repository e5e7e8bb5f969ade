#include "render/draw/scanner.hpp"

#include "render/bake/displays.hpp"
#include "render/bake/stroke_font.hpp"
#include "render/colour.hpp"
#include "render/render_test.hpp"

namespace aisle::test {
namespace {

TEST(Scanner, StaysInItsBandOfAnyWindowAtAnyFieldOfView) {
  const Eye eye{.world = in_chunk({}, {0, eye_height_m, 0})};
  for (const Lens& lens :
       {Lens{{1280, 720}}, Lens{{390, 844}}, Lens{{1280, 720}, 40}, Lens{{844, 390}, 110}}) {
    for (const Band band : {Band{0, 1}, Band{0, 0.5F}, Band{0.5F, 1}}) {
      const Scanner scanner = held_scanner(eye, {}, lens, band);
      for (const glm::vec3 corner : scanner_corners()) {
        const glm::vec3 from_eye = to_glm(scanner.position - eye.world) + scanner.rotation * corner;
        const glm::dvec2 at = lens.project(eye.look, from_eye).value() / glm::dvec2(lens.size);
        EXPECT_TRUE(at.x > band.left && at.x < band.right && at.y > 0 && at.y < 1)
            << at.x << ", " << at.y << " in " << lens.size.x << " at " << lens.fov_deg;
      }
    }
  }
}

TEST(Scanner, StaysAboveTheFloorFromTheLowestEyeAndNeverJumps) {
  const Lens lens;
  for (const float eye_m : {0.3F, 0.35F, 0.45F}) {
    glm::vec3 last{0};
    for (int pitch = 0; pitch >= -89; --pitch) {
      const Eye eye{.world = in_chunk({}, {0, eye_m, 0}), .look = {20, static_cast<float>(pitch)}};
      const Scanner scanner = held_scanner(eye, {}, lens);
      const glm::vec3 from_eye = to_glm(scanner.position - eye.world);
      for (const glm::vec3 corner : scanner_corners()) {
        const glm::vec3 point = from_eye + scanner.rotation * corner;
        ASSERT_GT(eye_m + point.y, 0) << eye_m << " m up, at " << pitch;
        ASSERT_GT(glm::dot(point, eye.look.forward()), default_near_m);
      }
      // A degree swings it by 7 mm. Drawing in may add as much again, but no leap.
      if (pitch < 0) {
        ASSERT_LT(glm::distance(from_eye, last), 0.014F);
      }
      last = from_eye;
    }
  }
}

TEST(Scanner, ItsScreenReadsOutTheStep) {
  const auto screen_at = [](float coordinate) {
    return readout_text(readout_for(aisle::float_step_m(coordinate)));
  };
  EXPECT_EQ(screen_at(300), std::string("31 ") + micro_sign + 'm');
  EXPECT_EQ(screen_at(10e3F), "0.98 mm");
  EXPECT_EQ(screen_at(60e3F), "3.9 mm");
  EXPECT_EQ(screen_at(3e5F), "3.1 cm");
  EXPECT_EQ(screen_at(1e7F), "1.0 m");
  for (int readout = 0; readout < readout_count; ++readout) {
    for (const char character : readout_text(readout) + "FLOAT STEP") {
      EXPECT_TRUE(character == ' ' || !strokes_of(character).empty()) << character;
    }
  }
}

/// Draws the scanner in the hand, before the warehouse or before nothing.
class HeldScanner : public RenderTest {
 protected:
  static constexpr Lens lens{small_size};

  static Image picture(const Simulation& sim, const Scanner& scanner, Quality quality) {
    const DrawList nothing;
    const Streamer no_chunks(42, 1);
    const RenderSide side{sim.eye(), sim.settings().mode, no_chunks, nothing, {}, scanner};
    renderer().draw({.lens = lens, .quality = quality, .sides = {&side, 1}});
    return read_picture(small_size);
  }
};

TEST_F(HeldScanner, ItsScreenIsLegibleWhereverTheSunIs) {
  const auto luminance = [](Colour colour) {
    return glm::dot(to_linear(colour), glm::vec3(0.2126F, 0.7152F, 0.0722F));
  };
  const Corners screen = mesh_readout(0).at(0).corners;
  for (const Quality quality : all_of<Quality>()) {
    // Above the roof nothing shades it. From one of these the sun is mirrored in it.
    for (const Look look : {Look{45, -40}, {135, 0}, {225, -40}, {225, -10}, {315, -80}}) {
      const Simulation sim({.view_distance_m = 0}, {from_above(3e5).position, look});
      const Scanner scanner = held_scanner(sim.eye(), {}, lens);
      const Image image = picture(sim, scanner, quality);
      std::vector<float> across;
      for (int step = 4; step <= 36; ++step) {
        const glm::vec3 point =
            glm::mix(screen[0].position + screen[3].position,
                     screen[1].position + screen[2].position, static_cast<float>(step) / 40) /
            2.0F;
        const glm::ivec2 at(lens.project(look, to_glm(scanner.position - sim.eye().world) +
                                                   scanner.rotation * point)
                                .value());
        across.push_back(luminance(image.at(at.x, small_size.y - 1 - at.y)));
      }
      // This is the contrast that the Web Content Accessibility Guidelines ask of text.
      const auto [darkest, brightest] = std::ranges::minmax(across);
      EXPECT_GT((brightest + 0.05F) / (darkest + 0.05F), 4.5F) << quality << ", " << look.yaw_deg;
    }
  }
}

TEST_F(HeldScanner, AtTheStartPlainFloatsBendItAndLeaveItsYellowBodyAndBlueScreen) {
  const auto areas = [](const Image& image) {
    glm::vec2 yellow_and_blue{0};
    for (const Colour pixel : image.pixels) {
      yellow_and_blue += glm::vec2(pixel.r > 3 * pixel.b && pixel.g > 2 * pixel.b,
                                   pixel.b > 3 * pixel.r && pixel.b > 1.5 * pixel.g);
    }
    return yellow_and_blue;
  };
  const Simulation rebased({.view_distance_m = 0}, default_start());
  const Simulation plain({.mode = Mode::off, .view_distance_m = 0}, default_start());
  for (std::uint64_t tick = 0; tick < 290; tick += 29) {
    const Scanner scanner = held_scanner(rebased.eye(), {tick}, lens);
    const Image whole = picture(rebased, scanner, Quality::low);
    const Image bent = picture(plain, scanner, Quality::low);
    EXPECT_GT(changed_share(whole, bent), 10 * seamless_share);
    ASSERT_TRUE(glm::all(glm::greaterThan(areas(whole), glm::vec2(100))));
    // The screen is between two and three floats wide, so rounding can take a third of it. The rim
    // round it is narrower than one, and can go altogether.
    EXPECT_TRUE(glm::all(glm::greaterThan(areas(bent), areas(whole) / 3.0F))) << tick;
  }
}

}  // namespace
}  // namespace aisle::test
