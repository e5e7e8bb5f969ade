#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>

#include <glm/vec2.hpp>

#include "hud/view_settings.hpp"
#include "net/endpoint.hpp"
#include "sim/camera.hpp"
#include "sim/settings.hpp"

namespace aisle {

enum class Action : std::uint8_t {
  fly,
  measure,
  bench,
  print,  ///< --help or --version: print Options::text and exit 0.
};

/// The command line, checked. An empty optional was not given, so that a saved preference or a
/// default may fill it.
struct Options {
  Action action = Action::fly;
  std::string text;  ///< Ends in a newline.
  Settings settings;
  ViewSettings view;
  std::optional<WorldPoint> at;
  Look look;
  std::optional<Quality> quality;  ///< Also in `view`, when given.
  bool auto_quality = false;       ///< Asked for by name, which overrides a saved preference.
  std::optional<float> fov_deg;    ///< Also in `view`, when given.
  glm::ivec2 size{1280, 720};      ///< Pixels.
  std::optional<std::uint64_t> frames;
  int ticks_per_frame = 1;
  std::optional<std::filesystem::path> screenshot;
  std::optional<std::filesystem::path> telemetry;  ///< "-" is standard output.
  std::optional<std::filesystem::path> plot;
  bool log_shifts = false;
  bool tour = false;
  bool json = false;
  std::optional<Endpoint> host;
  std::optional<Endpoint> join;
};

/// One line, with no newline or program name: the flag, the cause and a right example.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws UsageError.
Options parse_options(int argc, const char* const* argv);

/// A command that shows this very view again. No shell needs any of it quoted.
std::string command_line_for(const Pose& pose, const Settings& settings, const ViewSettings& view,
                             glm::ivec2 size);

}  // namespace aisle
