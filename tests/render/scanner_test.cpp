#include "render/draw/scanner.hpp"

#include <gtest/gtest.h>

namespace aisle::test {
namespace {

TEST(Scanner, StaysInItsBandOfAnyWindowAtAnyFieldOfView) {
  const Eye eye{};
  for (const Lens& lens :
       {Lens{{1280, 720}}, Lens{{390, 844}}, Lens{{1280, 720}, 40}, Lens{{844, 390}, 110}}) {
    for (const Band band : {Band{0, 1}, Band{0, 0.5F}, Band{0.5F, 1}}) {
      const Scanner scanner = held_scanner(eye, {}, lens, band);
      for (const Part& part : scanner_model()) {
        for (const float side : {-1.0F, 1.0F}) {
          const glm::vec3 edge = part.centre + glm::vec3(side * part.half_size.x, 0, 0);
          const glm::vec3 from_eye = to_glm(scanner.position - eye.world) + scanner.rotation * edge;
          const glm::dvec2 at = lens.project(eye.look, from_eye).value() / glm::dvec2(lens.size);
          EXPECT_TRUE(at.x > band.left && at.x < band.right && at.y > 0 && at.y < 1)
              << at.x << ", " << at.y << " in " << lens.size.x << " at " << lens.fov_deg;
        }
      }
    }
  }
}

}  // namespace
}  // namespace aisle::test
