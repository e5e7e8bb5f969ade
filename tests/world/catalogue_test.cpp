#include "world/catalogue.hpp"

#include <gtest/gtest.h>

#include "world/building.hpp"

namespace aisle {
namespace {

Bounds bounds_of(const Model& model) {
  Bounds bounds{glm::vec3(1e9F), glm::vec3(-1e9F)};
  for (const Part& part : model) {
    const glm::mat3 axes = glm::mat3_cast(part.rotation);
    glm::vec3 reach{0};
    for (int axis = 0; axis < 3; ++axis) reach += glm::abs(axes[axis]) * part.half_size[axis];
    bounds = {glm::min(bounds.low, part.centre - reach),
              glm::max(bounds.high, part.centre + reach)};
  }
  return bounds;
}

void expect_within(const Model& model, const Bounds& allowed) {
  const Bounds bounds = bounds_of(model);
  for (int axis = 0; axis < 3; ++axis) {
    EXPECT_GE(bounds.low[axis], allowed.low[axis] - 1e-4F) << "axis " << axis;
    EXPECT_LE(bounds.high[axis], allowed.high[axis] + 1e-4F) << "axis " << axis;
  }
}

template <class Check>
void for_each_bay(Check check) {
  for (int index = 0; index < fixture_count * variant_count; ++index) {
    const auto fixture = static_cast<Fixture>(index / variant_count);
    SCOPED_TRACE(testing::Message()
                 << "fixture " << index / variant_count << ", variant " << index % variant_count);
    check(spec_of(fixture), bay_model(fixture, index % variant_count));
  }
}

TEST(Catalogue, EveryPartStaysWithinItsBay) {
  // Uprights straddle the joint between two bays, and a loose carton may jut out a little.
  constexpr glm::vec3 overhang_m{0.05F, 0, 0.05F};
  for_each_bay([&](const FixtureSpec& spec, const Model& model) {
    const glm::vec3 size{spec.length_m(), spec.height_m(), spec.depth_m()};
    expect_within(model, {-overhang_m, size + overhang_m});
  });
}

TEST(Catalogue, EveryPartCanBeSeenAndEveryBayAtEveryLevelOfDetail) {
  for_each_bay([](const FixtureSpec& spec, const Model& model) {
    int lods = spec.boxy ? lod::distant : 0;
    for (const Part& part : model) {
      EXPECT_TRUE(part.faces != 0 && part.lods != 0);
      EXPECT_TRUE(glm::all(glm::greaterThanEqual(part.half_size, glm::vec3(0))));
      EXPECT_NEAR(glm::length(part.rotation), 1, 1e-5);
      lods |= part.lods;
    }
    EXPECT_EQ(lods, lod::all);
  });
}

TEST(Catalogue, TheEndsOfARunTakeAtMostTwentyCentimetresOfTheAisle) {
  for (int index = 0; index < fixture_count; ++index) {
    const auto fixture = static_cast<Fixture>(index);
    const FixtureSpec spec = spec_of(fixture);
    for (const RunEnd end : {RunEnd::head, RunEnd::tail}) {
      expect_within(end_model(fixture, end),
                    {{-0.2F, 0, 0}, {0.2F, spec.height_m(), spec.depth_m() + 0.05F}});
    }
  }
}

TEST(Building, SignsHangAboveTheEyeAndBelowTheRoofAtAnyCoordinate) {
  for (const std::int64_t cell : {std::int64_t{0}, std::int64_t{-1}, edge_cell, -edge_cell}) {
    for (const bool rows_run_east : {false, true}) {
      Model signs;
      add_signs(signs, {cell, cell}, {.rows_run_east = rows_run_east});
      ASSERT_FALSE(signs.empty());
      expect_within(signs, {{-4, 2.5F, -4}, {chunk_size + 4, roof_height_m, chunk_size + 4}});
    }
  }
}

}  // namespace
}  // namespace aisle
