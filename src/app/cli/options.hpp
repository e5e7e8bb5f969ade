#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include <glm/vec2.hpp>

#include "app/cli/arguments.hpp"
#include "hud/preferences.hpp"
#include "hud/view_settings.hpp"
#include "net/endpoint.hpp"
#include "platform/usage_error.hpp"
#include "sim/camera.hpp"
#include "sim/settings.hpp"

namespace aisle {

inline constexpr Limits<int> window_side_limits{64, 8192};

enum class Subcommand : std::uint8_t {
  fly,
  measure,
  bench,
  advise,
  print,  ///< --help or --version: print Options::text and exit 0.
};

/// The command line, checked. An empty optional was not given, so that a saved preference or a
/// default may fill it.
struct Options {
  Subcommand subcommand = Subcommand::fly;
  std::string text;  ///< What --help or --version prints. It ends in a newline.
  Settings settings;
  ViewSettings view;
  std::optional<WorldPoint> at;
  Look look;
  PreferenceOverrides overrides;
  std::optional<bool> drift;
  /// This is in pixels in a scripted run, and otherwise in the desktop's units.
  glm::ivec2 size{1280, 720};
  std::optional<std::uint64_t> frames;
  int ticks_per_frame = 1;
  std::optional<std::filesystem::path> screenshot;
  std::optional<std::filesystem::path> video;
  std::optional<std::filesystem::path> telemetry;  ///< "-" is standard output.
  std::optional<std::filesystem::path> plot;
  bool log_shifts = false;
  bool tour = false;
  bool edge = false;               ///< Whether the run starts with a visit to the game's edge.
  std::optional<std::string> bug;  ///< The system whose bug demo plays from the start.
  std::optional<std::string> figure;
  bool json = false;
  bool simulation = false;         ///< `measure` runs the simulation's trials.
  std::optional<float> nearest_m;  ///< For `measure`, whose default is not a game's.
  std::optional<Endpoint> host;
  std::optional<Endpoint> join;

  /// A scripted run takes no input and no saved state, and its ticks do not follow the clock.
  bool scripted() const { return frames || video; }

  /// Empty if it was not given, or was given as `auto`.
  std::optional<Quality> quality() const { return overrides.quality.value_or(std::nullopt); }
};

/// Has each flag's row read its value, in the order given, and then checks what the flags need of
/// one another. Throws UsageError, in that syntax.
Options read_arguments(const Arguments& arguments, Syntax syntax);

/// Takes the words after the program's name. Throws UsageError.
Options parse_options(std::span<const std::string> words);

/// Whether anything on the screen depends on ViewSettings::needs.
inline bool shows_game_values(const Settings& settings, const ViewSettings& view) {
  return view.shows(LabPage::advise) || view.visiting || view.loupe || settings.compare;
}

}  // namespace aisle
