#pragma once

#include <string>

namespace aisle {

/// What the HUD may offer here.
struct PlatformTraits {
  /// Whether Ctrl and the function keys are the program's. In a browser, Ctrl+W closes the tab and
  /// F5 reloads it, so Ctrl does not fly down and the hints name no such key.
  bool owns_all_keys = true;
  bool other_players = true;
  bool shares_links = false;  ///< Whether shareable() gives a link.
  bool full_screen = true;
  bool touch = false;  ///< Whether the user is using fingers, for now.
};

PlatformTraits platform_traits();

/// What to give someone else so that they run this command line, none of whose words is quoted:
/// the line itself, or a link.
std::string shareable(const std::string& command_line);

/// Tells whoever reads standard error, or a browser's console, something that is not a failure.
void log_line(const std::string& line);

/// While one lives, whatever is written to standard error is dropped. With no sound card, ALSA
/// prints a screenful there when OpenAL tries it, and OpenAL has no way to stop that.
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
