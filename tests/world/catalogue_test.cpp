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

TEST(Building, SignsNameTheirAisleAtAnyCoordinate) {
  using Glyphs = std::array<std::uint8_t, 4>;
  const auto first_glyphs = [](std::int64_t cell) { return signs_of({cell, 0}, {})[0].glyphs; };
  EXPECT_EQ(first_glyphs(0), (Glyphs{0, 0, 0, 10}));
  EXPECT_EQ(first_glyphs(31'250), (Glyphs{2, 8, 1, 10}));
  EXPECT_EQ(first_glyphs(-1), (Glyphs{9, 9, 8, 10}));
  EXPECT_EQ(first_glyphs(-edge_cell + 7), (Glyphs{6, 2, 7, 10}));
  for (std::int64_t cell = 3125; cell < edge_cell / 10;) {
    cell *= 10;
    EXPECT_NE(first_glyphs(cell), first_glyphs(0)) << "a round distance reads as zero: " << cell;
  }
  expect_within(sign_model(), sign_bounds);
}

bool overlap(const Bounds& a, const Bounds& b) {
  return glm::all(glm::lessThan(a.low, b.high)) && glm::all(glm::lessThan(b.low, a.high));
}

/// Counts the parts that a column passes through, apart from the walls, decks and frames that are
/// built round it.
int count_pierced(const Layout& layout, const Spot& column) {
  const Bounds shaft = column.transform().to_chunk(column_bounds);
  int pierced = 0;
  for (const Run& run : layout.runs()) {
    for (int bay = 0; bay < run.bays && overlap(run.bounds(), shaft); ++bay) {
      for (const Part& part : bay_model(run.fixture, run.variant(bay))) {
        const Bounds bounds = bounds_of({part});
        const bool structure = std::abs(bounds.low.z) < 1e-4F;
        pierced += !structure && overlap(run.bay_transform(bay).to_chunk(bounds), shaft) ? 1 : 0;
      }
    }
  }
  return pierced;
}

TEST(Building, NoColumnPassesThroughGoodsOrFurniture) {
  int pierced_on_the_grid = 0;
  for (std::int64_t index = 0; index < 60; ++index) {
    const Layout layout(42, {5 * index, -3 * index});
    for (const Spot& column : columns_of(layout))
      EXPECT_EQ(count_pierced(layout, column), 0) << index;
    pierced_on_the_grid += count_pierced(layout, {2800, 2800});
  }
  EXPECT_GT(pierced_on_the_grid, 0) << "where a column would stand if it ignored the rows";
}

}  // namespace
}  // namespace aisle
