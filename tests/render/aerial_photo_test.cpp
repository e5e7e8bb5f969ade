#include "render/render_test.hpp"
#include "scenes/flight.hpp"
#include "scenes/shift/inspector.hpp"

namespace aisle::test {
namespace {

/// Cuts one chunk's square out of the photograph, as the inspector does.
Image piece_of(const AerialPhoto& photo, ChunkCoord chunk) {
  const GLuint window = bound_framebuffer();
  const Framebuffer reader;
  glBindFramebuffer(GL_FRAMEBUFFER, reader.id());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, photo.texture, 0);
  GLint side_px = 0;
  glBindTexture(GL_TEXTURE_2D, photo.texture);
  glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &side_px);

  const glm::ivec2 corner(glm::round(photo.uv_of(chunk, {0, 1}) * static_cast<float>(side_px)));
  Image piece(glm::ivec2(side_px / photo.chunks_a_side));
  glReadPixels(corner.x, corner.y, piece.size.x, piece.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
               piece.pixels.data());
  glBindFramebuffer(GL_FRAMEBUFFER, window);
  return piece;
}

Streamer loaded_around(const WorldPoint& place) {
  Streamer streamer(Settings{}.seed, 48);
  streamer.update(place, Origin(place));
  return streamer;
}

using AerialPhotos = RenderTest;

TEST_F(AerialPhotos, AChunksPieceShowsThatChunkWhereverItIsInThePicture) {
  for (const double distance_m : {0.0, -1e20}) {
    const WorldPoint place = clear_aisle_at(distance_m).position;
    const ChunkCoord chunk = chunk_under(place);
    const Image first = piece_of(renderer().photograph(loaded_around(place)), chunk);

    // These chunks have also missed a shift, which must not move them in the picture.
    Streamer elsewhere = loaded_around(place + Offset{32, 0, -32});
    for (Chunk& one : elsewhere.chunks()) one.position += Offset{300, 0, 11};
    const AerialPhoto photo = renderer().photograph(elsewhere);

    // Pieces are compared at a metre a pixel, which is about the size at which they are shown.
    EXPECT_LT(blurred_difference(first, piece_of(photo, chunk), 2), visible_step / 2);
    for (const ChunkCoord other : {ChunkCoord{chunk.x + 1, chunk.z}, {chunk.x, chunk.z - 1}}) {
      EXPECT_GT(blurred_difference(first, piece_of(photo, other), 2), visible_step);
    }
  }
}

/// The inspector, at its last step, on a flight that has just made one shift.
Inspector inspector_of(const Settings& settings) {
  auto flight = std::make_unique<Flight>(settings, ViewSettings{}, default_start(),
                                         ExhibitSource{make_silent_exhibits});
  flight->tick({});
  flight->apply(ForceShift{Shift(Offset{20, 0, 0})});
  return {{.slider = 1.0F}, std::move(flight)};
}

TEST_F(AerialPhotos, EachShiftThatIsInspectedGetsItsOwn) {
  // The place and the shift stay the same, so that only the photographs can differ.
  const auto inspect = [](std::uint64_t seed) {
    return capture(inspector_of({.seed = seed})).image;
  };
  resize({640, 360});
  const Image first = inspect(1);
  EXPECT_GT(changed_share(first, inspect(2)), seamless_share);
  EXPECT_LT(changed_share(first, inspect(1)), seamless_share);
}

TEST_F(AerialPhotos, TheViewsBeforeAndAfterAShiftMatchUnlessSomethingMissedIt) {
  const auto changed_by_shift = [](const Settings& settings) {
    const Inspector inspector = inspector_of(settings);
    ShiftPhotographer photographer;
    photographer.update(*inspector.inspected_shift(), settings, Preferences{}.fov_deg, Quality::low,
                        renderer());
    const auto read = [](GLuint texture) {
      Image view(ShiftPictures::view_size);
      glBindTexture(GL_TEXTURE_2D, texture);
      glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, view.pixels.data());
      return view;
    };
    const Image before = read(photographer.pictures().view_before);
    const Image after = read(photographer.pictures().view_after);
    // The scanner is on the right. It is ten times as near as the racks, so rounding at the
    // threshold moves its edges ten times as far.
    const int split = before.size.x * 6 / 10;
    return std::max(changed_share(before, after, 0, split),
                    changed_share(before, after, split, before.size.x) / 10);
  };
  Settings settings;
  EXPECT_LT(changed_by_shift(settings), seamless_share);
  settings.set_bug(std::string(chunks_system), true);
  EXPECT_GT(changed_by_shift(settings), seamless_share);
}

}  // namespace
}  // namespace aisle::test
