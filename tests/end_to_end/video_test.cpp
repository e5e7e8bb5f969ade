// Tests of --video, which use ffmpeg and ffprobe to check what it writes.

#include <csignal>

#include <fmt/format.h>

#include "end_to_end/flight.hpp"
#include "scenes/tour.hpp"

namespace aisle::test {
namespace {

class Video : public XServer {
 protected:
  /// Returns the width, the height and the number of frames that decode.
  std::string probe(const std::string& name) const {
    Child prober({"ffprobe", "-v", "error", "-count_frames", "-show_entries",
                  "stream=width,height,nb_read_frames", "-of", "csv=p=0", "file:" + name},
                 work());
    EXPECT_EQ(prober.exit_code(), 0) << name;
    EXPECT_EQ(prober.err(), "") << name;
    return Child::words_of(prober.out() + " none").at(0);
  }

  Image last_frame_of(const std::string& name) const {
    Child decoder({"ffmpeg", "-y", "-i", name, "-update", "1", "decoded.png"}, work());
    EXPECT_EQ(decoder.exit_code(), 0) << decoder.err();
    return read_png(work() / "decoded.png");
  }
};

/// Returns the mean difference of a colour channel, from 0 to 255.
double mean_difference(const Image& a, const Image& b) {
  if (a.size != b.size) return 255;
  double sum = 0;
  for (std::size_t index = 0; index < a.pixels.size(); ++index) {
    const Colour one = a.pixels[index];
    const Colour other = b.pixels[index];
    sum += std::abs(one.r - other.r) + std::abs(one.g - other.g) + std::abs(one.b - other.b);
  }
  return sum / 3 / static_cast<double>(a.pixels.size());
}

TEST_F(Video, EachFormatHoldsEveryFrameAndEndsOnTheScreenshot) {
  // Colour is stored at half the resolution, which shows in a picture this small.
  constexpr double tolerance = 14;
  for (const std::string name : {"clip.y4m", "clip.mp4", "clip.webm", "clip.GIF"}) {
    Child program =
        start("--size 160x90 --fly 90 --frames 6 --screenshot last.png --video " + name);
    ASSERT_EQ(program.exit_code(), 0) << program.err();
    EXPECT_EQ(program.out(), "");
    EXPECT_NE(program.err().find("frame 1 of 6"), std::string::npos) << program.err();
    EXPECT_EQ(probe(name), "160,90,6");
    EXPECT_LT(mean_difference(last_frame_of(name), read_png(work() / "last.png")), tolerance)
        << name;
  }
  EXPECT_TRUE(read_file(work() / "clip.y4m").starts_with("YUV4MPEG2 W160 H90 F60:1 "));

  script("--size 160x90 --fly 90 --frames 3 --screenshot earlier.png");
  EXPECT_GT(mean_difference(last_frame_of("clip.y4m"), read_png(work() / "earlier.png")),
            tolerance);
}

TEST_F(Video, AnOddSizeAndAnOddNameAreNoTrouble) {
  script("--size 65x67 --frames 2 --video odd.y4m");
  EXPECT_EQ(probe("odd.y4m"), "65,67,2");
  const std::string name = "-a:$(b);%d'.mp4";
  script("--size 65x67 --frames 2 --video " + name);
  EXPECT_EQ(probe(name), "66,68,2");
  EXPECT_EQ(files_in_work(), 2);
}

TEST_F(Video, ItMayBeLargerThanTheScreen) {
  start_window_manager();
  script("--size 2400x64 --frames 3 --video wide.y4m");
  EXPECT_EQ(probe("wide.y4m"), "2400,64,3");
}

TEST_F(Video, OfTheTourItEndsWithTheTour) {
  int ticks = 0;
  for (const TourStop& stop : tour_stops()) ticks += stop.seconds * ticks_per_second;
  const std::vector<Json> lines = script(
      "--tour --size 64x64 --quality low --hide exhibits --ticks-per-frame 15 --video t.y4m");
  EXPECT_NEAR(lines.back().at("frame"), ticks / 15.0, 1);
  EXPECT_EQ(probe("t.y4m"), fmt::format("64,64,{}", lines.size()));
}

TEST_F(Video, AMissingFfmpegIsReportedBeforeAnyWindowOpens) {
  Child program = start("--frames 1 --video clip.mp4", "-u DISPLAY PATH=/nowhere");
  EXPECT_EQ(program.exit_code(), 1);
  EXPECT_NE(program.err().find("needs ffmpeg"), std::string::npos) << program.err();
  EXPECT_EQ(files_in_work(), 0);
  EXPECT_EQ(start("--frames 1 --size 64x64 --video clip.y4m", "PATH=/nowhere").exit_code(), 0);
}

TEST_F(Video, CtrlCLeavesAFileThatPlays) {
  for (const std::string name : {"clip.y4m", "clip.mp4"}) {
    Child program = start("--size 64x64 --frames 100000 --telemetry - --video " + name, "setsid");
    wait_until("a frame", [&] { return !program.out().empty(); });
    program.signal_group(SIGINT);  // As a terminal does.
    EXPECT_EQ(program.exit_code(), 0) << program.err();
    EXPECT_NE(program.err().find("stopped early"), std::string::npos) << program.err();
    EXPECT_EQ(probe(name), fmt::format("64,64,{}", json_lines(program.out()).size()));
  }
  EXPECT_EQ(files_in_work(), 2);
}

TEST_F(Video, AFullDiskLeavesNoFile) {
  for (const std::string name : {"clip.y4m", "clip.mp4", "clip.webm", "clip.gif"}) {
    Child program = start("--size 320x180 --fly 90 --frames 6 --video " + name, full_disk);
    EXPECT_EQ(program.exit_code(), 1) << name;
    EXPECT_EQ(files_in_work(), 0) << name;
  }
}

TEST_F(Video, MemoryDoesNotGrowWithTheClip) {
  // Above the roof and looking up, frames are cheap. 150 of them are 20 MB as they are stored.
  Child program = start(
      "--size 400x225 --at 0,100,0 --look 0,89 --hide hud,exhibits --quality low --frames 100000 "
      "--telemetry - --video clip.y4m",
      "ASAN_OPTIONS=quarantine_size_mb=1");
  const auto megabytes_at = [&](int frame) {
    wait_until("a frame", [&] {
      const std::string lines = program.out();
      return std::count(lines.begin(), lines.end(), '\n') >= frame;
    });
    return program.resident_mb();
  };
  const double early = megabytes_at(20);
  EXPECT_LT(megabytes_at(170) - early, 8);
}

}  // namespace
}  // namespace aisle::test
