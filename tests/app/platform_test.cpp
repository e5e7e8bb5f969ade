#include "platform/system.hpp"

#include <csignal>
#include <cstdlib>
#include <vector>

#include <gtest/gtest.h>

namespace aisle {
namespace {

#ifdef __linux__
// Each of these changes the process for good, so it runs in one of its own.

TEST(PlatformDeathTest, AStopSignalOnlyAsksToStop) {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    const auto signalled = [number] {
      std::signal(number, SIG_DFL);
      catch_stop_signals();
      std::raise(SIGPIPE);
      if (stop_requested()) return false;
      std::raise(number);
      std::raise(number);
      return stop_requested();
    };
    EXPECT_EXIT(std::_Exit(signalled() ? 0 : 1), testing::ExitedWithCode(0), "") << number;
  }
}

TEST(PlatformDeathTest, TheStateFileFollowsTheXdgRules) {
  const auto follows = [] {
    setenv("HOME", "/home/ada", 1);
    setenv("XDG_CONFIG_HOME", "/settings", 1);
    if (state_file_path() != "/settings/endless-aisle/state.json") return false;
    for (const char* unusable : {"", "relative"}) {
      setenv("XDG_CONFIG_HOME", unusable, 1);
      if (state_file_path() != "/home/ada/.config/endless-aisle/state.json") return false;
    }
    unsetenv("HOME");
    return !state_file_path();
  };
  EXPECT_EXIT(std::_Exit(follows() ? 0 : 1), testing::ExitedWithCode(0), "");
}
#endif

TEST(Platform, ResidentMemoryRisesByWhatIsTouched) {
  const double before_mb = current_rss_mb();
  std::vector<char> block(50'000'000);
  for (std::size_t at = 0; at < block.size(); at += 1024)
    static_cast<volatile char&>(block[at]) = 1;
  // The kernel counts pages lazily, and a sanitizer adds up to eight times as many of its own.
  EXPECT_GT(current_rss_mb() - before_mb, 40);
  EXPECT_LT(current_rss_mb() - before_mb, 500);
  EXPECT_GT(peak_rss_mb() - before_mb, 40);
}

TEST(Platform, StandardErrorIsQuietOnlyWhileItIsAskedToBe) {
  testing::internal::CaptureStderr();
  {
    const QuietStandardError quiet;
    std::fputs("dropped", stderr);
  }
  std::fputs("kept", stderr);
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "kept");
}

}  // namespace
}  // namespace aisle
