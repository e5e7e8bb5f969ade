// Closed streams, full pipes, full disks and too little memory.

#include <csignal>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "end_to_end/flight.hpp"

namespace aisle::test {
namespace {

class Hardship : public XServer {
 protected:
  /// `rest` holds flags and a shell's redirections.
  Child start_in_shell(const std::string& rest) const {
    return Child({"sh", "-c", "exec \"$0\" --size 64x64 " + rest, AISLE_PROGRAM}, work());
  }
};

/// A named pipe that is full, and whose reader never reads.
class FullPipe {
 public:
  explicit FullPipe(const std::filesystem::path& path) {
    mkfifo(path.c_str(), 0600);
    descriptor_ = open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
    while (write(descriptor_, "\n", 1) == 1) continue;
  }
  ~FullPipe() { close(descriptor_); }
  FullPipe(const FullPipe&) = delete;
  FullPipe& operator=(const FullPipe&) = delete;

 private:
  int descriptor_;
};

TEST_F(Hardship, AClosedStreamIsAFailedWriteAndNoHang) {
  Child no_output = start_in_shell("--frames 3 --telemetry - >&-");
  EXPECT_EQ(no_output.exit_code(), 1);
  EXPECT_NE(no_output.err().find("cannot write to standard output"), std::string::npos);

  Child no_error =
      start_in_shell("--frames 9 --fly 600 --threshold 16 --log-shifts --telemetry t 2>&- <&-");
  EXPECT_EQ(no_error.exit_code(), 0);
  EXPECT_EQ(json_lines(read_file(work() / "t")).size(), 9U);
}

TEST_F(Hardship, CtrlCEndsAWaitForAFullPipe) {
  const FullPipe pipe(work() / "full");
  for (const char* flags : {"--telemetry full", "--telemetry - >full", "--log-shifts 2>full"}) {
    Child program = start_in_shell(
        fmt::format("--frames 100000 --fly 2000 --threshold 16 --screenshot a.png {}", flags));
    wait_until("a write to the pipe", [&] { return program.waiting_in().ends_with("pipe_write"); });
    program.signal(SIGINT);
    EXPECT_EQ(program.exit_code(), 0) << flags;
  }
}

TEST_F(Hardship, CtrlCBeforeTheLastFrameLeavesTheOldScreenshotOrNoneAndSaysSo) {
  std::ofstream(work() / "old.png") << "precious";
  for (const std::string name : {"old.png", "new.png"}) {
    Child program = start("--size 64x64 --frames 100000 --telemetry - --screenshot " + name);
    wait_until("a frame", [&] { return !program.out().empty(); });
    program.signal(SIGINT);
    EXPECT_EQ(program.exit_code(), 0);
    EXPECT_NE(program.err().find(name + " was not written"), std::string::npos) << program.err();
  }
  EXPECT_EQ(read_file(work() / "old.png"), "precious");
  EXPECT_EQ(files_in_work(), 1);
}

TEST_F(Hardship, OnAFullDiskNoPartOfAPictureIsLeft) {
  std::ofstream(work() / "old.png") << "precious";
  Child scripted = start("--size 320x180 --frames 1 --screenshot old.png", full_disk);
  EXPECT_EQ(scripted.exit_code(), 1);
  EXPECT_NE(scripted.err().find("old.png"), std::string::npos) << scripted.err();
  EXPECT_EQ(read_file(work() / "old.png"), "precious");

  Child flown = start("--size 320x180", full_disk);
  const std::string window = output_of("xdotool search --sync --onlyvisible --name ^Endless.Aisle");
  output_of("xdotool windowfocus --sync " + window + " key F12");
  wait_until("the message", [&] { return flown.err().find("No screenshot") != std::string::npos; });
  EXPECT_EQ(files_in_work(), 1);
}

TEST_F(Hardship, TooLittleMemoryIsSaidInWords) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  GTEST_SKIP() << "a sanitizer cannot start under a limit on address space";
#endif
  // Too little to load the driver, to start it, and to hold the picture.
  for (const int megabytes : {100, 300, 450, 700}) {
    Child program = start("--size 8192x8192 --frames 1 --screenshot huge.png",
                          fmt::format("prlimit --as={}000000", megabytes));
    EXPECT_EQ(program.exit_code(), 1) << megabytes;
    EXPECT_NE(program.err().find("not enough memory"), std::string::npos) << program.err();
  }
}

}  // namespace
}  // namespace aisle::test
