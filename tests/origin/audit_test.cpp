#include <gtest/gtest.h>
#include <floating_origin/audit.hpp>
#include <floating_origin/region_events.hpp>

#include "origin/support.hpp"

namespace floating_origin::test {
namespace {

class AuditTest : public testing::Test {
 protected:
  AuditTest() {
    audit.watch("crates", [this](auto& out) { out = crates; });
    audit.watch("sparks",
                [this](auto& out) { out.insert(out.end(), sparks.begin(), sparks.end()); });
  }

  /// Shifts the origin and the crates, and leaves the sparks to the test.
  template <class Handler>
  std::vector<Finding> audited(Shift shift, Handler handle_sparks) {
    audit.before(origin);
    origin.advance(shift);
    shift.apply(crates);
    handle_sparks();
    return audit.after(origin);
  }

  const Shift by_500{{300, 0, -400}};
  Origin<> origin{World({far_cell, 0, -far_cell})};
  std::vector<EnginePoint> crates{{0.001f, 0.3f, -0.7f}, {299.99f, 0, -400.01f}, {1e5f, 0.1f, 3}};
  std::vector<EnginePoint> sparks{{1, 2, 3}, {4, 5, 6}};
  Audit<> audit;
};

TEST_F(AuditTest, RoundingAloneIsNeverAFinding) {
  for (int i = 0; i < 2000; ++i) {
    const auto size = static_cast<float>(i % 2 == 0 ? i * 50 : -i * 50);
    const Shift shift({size, 7, size / 3});
    crates[0] = {0.1f * static_cast<float>(i), 0.3f, size / 3 + 0.01f};
    ASSERT_TRUE(audited(shift, [&] { shift.apply(sparks); }).empty()) << "shift " << i;
  }
}

TEST_F(AuditTest, TakesATransferAsItDoesAShift) {
  const Transfer transfer(origin, Origin<>(origin.position() + Delta{3000, 0, -4000}));
  audit.before(transfer);
  transfer.apply(crates);
  const auto findings = audit.after(transfer);
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].name, "sparks");
  EXPECT_EQ(findings[0].distance, 5000);
}

TEST_F(AuditTest, NamesTheSystemThatMissedTheShiftOnThatShiftOnly) {
  const auto findings = audited(by_500, [] {});
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].name, "sparks");
  EXPECT_EQ(findings[0].system, 1U);
  EXPECT_EQ(findings[0].distance, 500);
  EXPECT_TRUE(audited(by_500, [&] { by_500.apply(sparks); }).empty());
}

TEST_F(AuditTest, CatchesADoubleShiftAWrongSignAndOneStrayPoint) {
  const auto moved_by = [&](Offset second_spark) {
    const auto findings = audited(by_500, [&] {
      by_500.apply(sparks[0]);
      sparks[1] += second_spark;
    });
    return findings.at(0).distance;
  };
  EXPECT_EQ(moved_by(by_500.offset() * -2), 500);
  EXPECT_EQ(moved_by(by_500.offset()), 1000);
  EXPECT_EQ(moved_by(Offset{0, 0x1p-10f, 0} - by_500.offset()), 0x1p-10);
}

TEST_F(AuditTest, ALostOrBrokenPointIsInfinitelyFar) {
  EXPECT_EQ(audited(by_500, [&] { sparks.pop_back(); }).at(0).distance, infinity);
  EXPECT_EQ(audited(by_500, [&] { sparks[0].x = not_a_number; }).at(0).distance, infinity);
  EXPECT_TRUE(audited(by_500, [] {}).empty()) << "it was broken before this shift";
}

TEST_F(AuditTest, OnlyWhatWasSampledBeforeIsJudged) {
  EXPECT_TRUE(audit.after(origin).empty());
  const auto findings = audited(by_500, [&] {
    for (int i = 0; i < 100; ++i) audit.watch("late", [](auto& out) { out.resize(1); });
  });
  EXPECT_EQ(findings.size(), 1U);
}

TEST_F(AuditTest, TheStressPolicyExposesAForgottenSystemEveryFrameWithTheCameraAtRest) {
  EnginePoint camera{0.25f, 1.75f, 0};
  const World place = origin.to_world(camera);
  for (int frame = 0; frame < 1000; ++frame) {
    const Shift shift = StressPolicy().shift_for(camera).value();
    ASSERT_NE(shift.offset().x * shift.offset().y * shift.offset().z, 0);
    ASSERT_EQ(audited(shift, [&] { shift.apply(camera); }).size(), 1U);
    ASSERT_LT(distance(camera, EnginePoint{}), 50);
  }
  EXPECT_EQ(origin.to_world(camera), place);
}

TEST_F(AuditTest, AToleranceExcusesAChildFarFromItsParentAndNothingLarger) {
  EnginePoint parent{1000 + 0x1p-14f, 0, 0};
  const Offset child{-1000, 0, 0};
  const auto sample = [&](auto& out) { out.push_back(parent + child); };
  audit.watch("strict", sample);
  audit.watch("tolerant", sample, 0.001);
  const Shift shift({-30, 0, 0});  // Takes the parent past 1,024, where it rounds.
  const auto findings = audited(shift, [&] {
    shift.apply(sparks);
    shift.apply(parent);
  });
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].name, "strict");
  EXPECT_EQ(audited(shift, [&] { shift.apply(sparks); }).size(), 2U);
}

}  // namespace
}  // namespace floating_origin::test
