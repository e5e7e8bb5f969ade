#pragma once

#include <string>

namespace aisle {

/// What this platform can do, which decides what the HUD offers.
struct PlatformTraits {
  /// Whether Ctrl and the function keys are the program's. In a browser, Ctrl+W closes the tab and
  /// F5 reloads it, so Ctrl does not fly down and the hints name no such key.
  bool owns_all_keys = true;
  bool other_players = true;
  bool shares_links = false;  ///< Whether shareable() gives a link.
  bool full_screen = true;
  bool touch = false;  ///< Whether the latest input came from a touch screen.
};

PlatformTraits platform_traits();

/// Whether the user has asked their system for less motion. It is cheap enough to call in every
/// frame. A browser and Windows report a change at once, and Linux at the next start.
bool prefers_reduced_motion();

/// Returns what to give someone else so that they can run this command line: the line itself on the
/// desktop, and a link in a browser. No word of the line may be quoted.
std::string shareable(const std::string& command_line);

/// Writes a line to standard error, or to a browser's console.
void log_line(const std::string& line);

/// While one of these exists, whatever is written to standard error is dropped. With no sound card,
/// ALSA prints a screenful there when OpenAL tries it, and OpenAL has no way to stop that.
class QuietStandardError {
 public:
  QuietStandardError();
  ~QuietStandardError();
  QuietStandardError(const QuietStandardError&) = delete;
  QuietStandardError& operator=(const QuietStandardError&) = delete;

 private:
  int saved_;
};

/// This process's resident memory, in units of 1e6 bytes.
double peak_rss_mb();
double current_rss_mb();

}  // namespace aisle
