#pragma once

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "end_to_end/child.hpp"
#include "render/bake/canvas.hpp"

namespace aisle::test {

using Json = nlohmann::json;

/// Throws unless every line is whole.
std::vector<Json> json_lines(const std::string& text);

Image read_png(const std::filesystem::path& path);

/// A user's desktop: a display, a working folder and a configuration folder, all new and empty.
class XServer : public testing::Test {
 public:
  /// The program with these flags, in the working folder. `environment` goes to env(1), so it may
  /// end in a program that starts this one.
  Child start(const std::string& flags, const std::string& environment = "") const;

  std::filesystem::path work() const { return work_.path(); }
  std::filesystem::path state_file() const { return config_.path() / "endless-aisle/state.json"; }

 protected:
  /// An environment in which no file grows past 4 kB.
  static constexpr const char* full_disk = "prlimit --fsize=4096";

  XServer();

  std::ptrdiff_t files_in_work() const {
    return std::distance(std::filesystem::directory_iterator(work()), {});
  }

  /// Runs the program to its end, and returns its telemetry.
  std::vector<Json> script(const std::string& flags) const;

  void start_window_manager();

 private:
  Scratch work_;
  Scratch config_;
  Child server_{"Xvfb -displayfd 1 -screen 0 1920x1080x24 -noreset -nolisten tcp"};
  std::optional<Child> window_manager_;
};

}  // namespace aisle::test
