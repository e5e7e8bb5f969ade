#pragma once

#include <fstream>

#include "end_to_end/x_server.hpp"
#include "sim/camera.hpp"

namespace aisle::test {

WorldPoint world_of(const Json& line);

/// The program as a user runs it, worked through xdotool and watched through its telemetry.
class Flight {
 public:
  /// Returns once the first frames are drawn. The quality does not adapt, unless the flags say so.
  explicit Flight(const XServer& x_server, const std::string& flags = "",
                  glm::ivec2 size = {320, 180});

  /// Runs xdotool, and waits until the program has acted on the events.
  const Json& xdo(const std::string& commands);
  const Json& press(const std::string& keys) { return xdo("key " + keys); }
  const Json& point_at(glm::ivec2 pixel);
  const Json& click_at(glm::ivec2 pixel);

  /// The line after the last that was read.
  const Json& next();
  const Json& until(const std::function<bool(const Json&)>& condition);

  /// Skips to the present, and on until all earlier input has been read and has had a tick.
  const Json& settle();
  const Json& now() const { return line_; }

  /// Where the camera is and looks, as F5 saves it.
  Pose saved_pose();

  /// What F12 saves.
  Image snapshot();

  Child& process() { return process_; }
  const std::string& window() const { return window_; }
  std::string telemetry() const { return read_file(folder_.path() / "flight.jsonl"); }

 private:
  bool read_line();

  const XServer& x_server_;
  Scratch folder_;
  Child process_;
  std::ifstream file_;
  std::string partial_;
  Json line_;
  std::string window_;
  int snapshots_ = 0;
};

}  // namespace aisle::test
