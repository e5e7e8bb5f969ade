#include <floating_origin/frames/saved.hpp>

#include <tuple>
#include <vector>

#include "origin/frames/support.hpp"

namespace floating_origin::test {
namespace {

class FrameSnapshot : public testing::Test {
 protected:
  FrameSnapshot() {
    origin.move_to(system.ship, World::from_doubles(5, 6, 7), {0.1, 0.7, -0.3, 0.5}, {31, 7, 0})
        .value();
    frames.remove(*frames.add(system.ship)).value();
    frames.step(1001);
  }

  /// Changes every kind of state, and returns what can then be seen of it.
  auto play(Frames<>& tree, FrameOrigin<>& engine) const {
    tree.step(77);
    engine.advance(Shift({300, 0, -7}));
    const FrameId pod = *tree.add(system.cabin, {.velocity = {0.1, 0, 0}});
    tree.set_motion(system.cabin, {.velocity = {0, 0.3, 0}}).value();
    engine.move_to(pod, engine.position(), quarter_turn_about_z(), {1, 2, 3}).value();
    tree.step(5);
    return std::tuple(pod, tree.ticks(), seen(tree, engine));
  }

  std::tuple<Delta, Delta> seen(const Frames<>& tree, const FrameOrigin<>& engine) const {
    const FrameTransform<> out = *tree.transform(engine.engine_frame(), system.star);
    return {out.point({1, 2, 3}), out.velocity({}, {1, 2, 3})};
  }

  SolarSystem system{galaxy_edge};
  Frames<>& frames = system.frames;
  FrameOrigin<> origin{frames, Handedness::left_z_up};
};

TEST_F(FrameSnapshot, AssigningACopyRewindsTheTreeAndItsOriginToTheBit) {
  const Frames<> saved = frames;
  const auto at_first = seen(frames, origin);
  const auto played = play(frames, origin);
  ASSERT_NE(seen(frames, origin), at_first);
  frames = saved;
  EXPECT_EQ(seen(frames, origin), at_first);
  EXPECT_EQ(play(frames, origin), played);
}

TEST_F(FrameSnapshot, ACopyRunsByItselfWithAnOriginThatItAdopts) {
  Frames<> copy = frames;
  auto twin = FrameOrigin<>::adopt(copy, origin.engine_frame());
  const auto at_first = seen(frames, origin);
  const auto played = play(copy, *twin);
  EXPECT_EQ(seen(frames, origin), at_first);
  EXPECT_EQ(play(frames, origin), played);
  EXPECT_EQ(FrameOrigin<>::adopt(copy, origin.engine_frame()).error(), Error::fixed_frame);
  EXPECT_EQ(FrameOrigin<>::adopt(copy, system.ship).error(), Error::fixed_frame);
  EXPECT_EQ(FrameOrigin<>::adopt(copy, FrameId::none).error(), Error::no_such_frame);
}

TEST_F(FrameSnapshot, ACopyOfAnOriginRestoresItInEitherOrder) {
  const auto at_first = seen(frames, origin);
  const FrameId engine = origin.engine_frame();
  const Frames<> saved = frames;
  const FrameOrigin<> saved_origin = origin;
  play(frames, origin);
  frames = saved;
  origin = saved_origin;
  EXPECT_EQ(seen(frames, origin), at_first);
  play(frames, origin);
  origin = saved_origin;
  frames = saved;
  EXPECT_EQ(seen(frames, origin), at_first);
  EXPECT_EQ(origin.engine_frame(), engine);
}

TEST_F(FrameSnapshot, AnOriginWhoseFrameIsRewoundAwayStaysWhereItIsInTheRoot) {
  const Frames<> saved = frames;
  FrameOrigin<> late(frames);
  ASSERT_TRUE(late.move_to(*frames.add(FrameId::root, {.position = galaxy_edge}), {}));
  frames = saved;
  EXPECT_EQ(late.frame(), FrameId::root);
  EXPECT_EQ(late.position(), galaxy_edge);
}

TEST_F(FrameSnapshot, BytesBringBackTheSameBits) {
  const std::vector<std::uint8_t> bytes = encode_frames(frames);
  const auto played = play(frames, origin);
  Frames<> loaded = *decode_frames(bytes.data(), bytes.size());
  EXPECT_EQ(encode_frames(loaded), bytes);
  EXPECT_EQ(loaded.remove(system.ship).error(), Error::not_empty);
  frames = loaded;
  EXPECT_EQ(play(frames, origin), played);
  FrameOrigin<> adopted = *FrameOrigin<>::adopt(loaded, origin.engine_frame());
  EXPECT_EQ(play(loaded, adopted), played);
}

TEST(SavedFrames, TheFormOfTheBytesNeverChanges) {
  Frames<> frames(64);
  const FrameId ship =
      *frames.add(FrameId::root, {galaxy_edge, {1, 0, 0, 0}, {1.5, 2, 3}, {}, {4, 5, 6}});
  FrameOrigin<> origin(frames, Handedness::left_z_up);
  origin.move_to(ship, World::from_doubles(7, 8, 9), {}, {10, 11, 12}).value();
  frames.step(13);
  std::uint64_t digest = 0;
  for (const std::uint8_t byte : encode_frames(frames)) digest = digest * 0x100000001b3 + byte;
  EXPECT_EQ(digest, 8577196199329945014U);
}

TEST_F(FrameSnapshot, DamagedBytesAreRefusedOrMakeATreeThatWorks) {
  std::vector<std::uint8_t> bytes = encode_frames(frames);
  EXPECT_EQ(decode_frames<64>(bytes.data(), bytes.size()).error(), Error::wrong_cell_size);
  for (std::size_t size = 0; size < bytes.size(); size += 7) {
    ASSERT_EQ(decode_frames(bytes.data(), size).error(), Error::bad_bytes) << size;
  }
  int refused = 0;
  for (std::uint8_t& byte : bytes) {
    for (const int flip : {0x02, 0xff}) {
      byte ^= static_cast<std::uint8_t>(flip);
      if (auto tree = decode_frames(bytes.data(), bytes.size())) {
        // A cycle or a stray link would hang these, or take them outside the tree.
        const FrameId added = *tree->add(FrameId::root);
        for (const FrameId frame : {system.planet, system.cabin, origin.engine_frame()}) {
          ASSERT_EQ(tree->transform(frame, added).has_value(), tree->contains(frame));
        }
      } else {
        ++refused;
      }
      byte ^= static_cast<std::uint8_t>(flip);
    }
  }
  EXPECT_GT(refused, 0);
}

}  // namespace
}  // namespace floating_origin::test
