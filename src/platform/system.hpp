#pragma once

#include <optional>
#include <string>

#include <glm/vec2.hpp>

namespace aisle {

/// What this platform can do, which decides what the HUD offers.
struct PlatformTraits {
  /// Whether Ctrl and the function keys are the program's. In a browser, Ctrl+W closes the tab and
  /// F5 reloads it, so Ctrl does not fly down and the hints name no such key.
  bool owns_all_keys = true;
  bool other_players = true;
  bool shares_links = false;  ///< Whether a view is copied as a link, or as a command line.
  bool full_screen = true;
  bool touch = false;  ///< Whether the latest input came from a touch screen.
};

PlatformTraits platform_traits();

/// Whether the user has asked their system for less motion. It is cheap enough to call in every
/// frame. A browser and Windows report a change at once, and Linux at the next start.
bool prefers_reduced_motion();

/// The page that the program runs in.
struct WebPage {
  std::string address;  ///< Its URL, without the query.
  std::string query;
  glm::ivec2 size{0};  ///< The window's, in CSS pixels.
};

/// Empty on the desktop.
std::optional<WebPage> web_page();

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
