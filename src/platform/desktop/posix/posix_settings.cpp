#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "platform/system.hpp"

namespace aisle {
namespace {

/// Reads GNOME's setting, which GTK follows. Its own tool is asked, so that GLib need not be
/// linked.
bool desktop_animations_are_off() {
  if (std::getenv("XDG_CURRENT_DESKTOP") == nullptr) return false;
  std::FILE* answer =
      popen("gsettings get org.gnome.desktop.interface enable-animations 2>/dev/null", "r");
  if (answer == nullptr) return false;
  std::array<char, 16> text{};
  const std::size_t size = std::fread(text.data(), 1, text.size(), answer);
  pclose(answer);
  return std::string_view(text.data(), size) == "false\n";
}

}  // namespace

bool prefers_reduced_motion() {
  static const bool reduced = desktop_animations_are_off();
  return reduced;
}

}  // namespace aisle
