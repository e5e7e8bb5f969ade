#include "app/cli/flag_values.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "platform/paths.hpp"
#include "sim/coordinates.hpp"

namespace aisle {
namespace {

/// Runs a reader, and starts any refusal with the name of the part that it was reading.
template <class Read>
auto read_part(std::string_view part, Read read) {
  try {
    return read();
  } catch (const BadValue& bad) {
    throw BadValue(fmt::format("{} {}", part, bad.what()));
  }
}

}  // namespace

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::string shown = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool starts_character = (byte & 0xC0) != 0x80;
    if (shown.size() > (starts_character ? longest : longest + 3)) return shown + "...\"";
    shown += byte < ' ' || byte == 0x7F ? ' ' : letter;
  }
  return shown + '"';
}

std::string one_of(std::span<const std::string_view> names) {
  return fmt::format("{} or {}", fmt::join(names.first(names.size() - 1), ", "), names.back());
}

std::vector<std::string> read_items(std::string_view text) {
  constexpr std::string_view separators = ", \t\r\n";
  std::vector<std::string> items;
  auto start = text.find_first_not_of(separators);
  while (start != std::string_view::npos) {
    const auto end = text.find_first_of(separators, start);
    items.emplace_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  if (items.empty()) throw BadValue("needs a value");
  return items;
}

std::size_t read_choice(std::string_view text, std::span<const std::string_view> names) {
  const auto found = std::find(names.begin(), names.end(), replaced(lowercase(text), "_", "-"));
  if (found == names.end()) throw BadValue("must be " + one_of(names));
  return static_cast<std::size_t>(found - names.begin());
}

std::optional<bool> parse_switch(std::string_view text) {
  constexpr std::array<std::string_view, 5> on{"", "1", "true", "yes", "on"};
  constexpr std::array<std::string_view, 4> off{"0", "false", "no", "off"};
  const std::string word = lowercase(text);
  if (std::find(on.begin(), on.end(), word) != on.end()) return true;
  if (std::find(off.begin(), off.end(), word) != off.end()) return false;
  return std::nullopt;
}

bool read_switch(std::string_view text) {
  if (const std::optional<bool> on = parse_switch(text)) return *on;
  throw BadValue("must be 1, true, yes or on, or else 0, false, no or off");
}

std::optional<Quality> read_quality(std::string_view text) {
  std::vector<std::string_view> names{"auto"};
  for (const std::string_view name : names_of(Quality{})) names.push_back(name);
  const std::size_t choice = read_choice(text, names);
  if (choice == 0) return std::nullopt;
  return static_cast<Quality>(choice - 1);
}

Look read_look(std::string_view text) {
  text = trimmed(text);
  if ((text.starts_with('(') && text.ends_with(')')) ||
      (text.starts_with('[') && text.ends_with(']'))) {
    text = text.substr(1, text.size() - 2);
  }
  const std::vector<std::string> angles = read_items(text);
  if (angles.size() != 2) throw BadValue("needs two values, yaw and pitch");
  const double yaw_deg =
      read_part("the yaw", [&] { return read_quantity(angles[0], Quantity::angle); });
  const float pitch_deg = read_part(
      "the pitch", [&] { return read_quantity(angles[1], Quantity::angle, pitch_limits_deg); });
  return Look{}.turned(static_cast<float>(std::fmod(yaw_deg, 360)), pitch_deg);
}

Endpoint read_endpoint(std::string_view text) {
  Endpoint endpoint;
  if (const auto colon = text.rfind(':'); colon != std::string_view::npos) {
    const std::string address = lowercase(text.substr(0, colon));
    if (address.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") != std::string::npos) {
      throw BadValue("the address must be an IPv4 address or a host name");
    }
    if (!address.empty()) endpoint.address = address;
    text.remove_prefix(colon + 1);
  }
  endpoint.port = static_cast<std::uint16_t>(read_part("the port", [&] {
    return read_whole(text, {1, 65'535});
  }));
  return endpoint;
}

std::filesystem::path read_path(std::string_view text) {
  if (text.empty()) throw BadValue("needs a file name");
  return path_of(text);
}

std::filesystem::path read_picture_path(std::string_view text, std::string_view extension) {
  // Longer endings, such as mktemp's, and numbers, as in "frame.001", name no format.
  const std::string ending = lowercase(utf8_of(path_of(text).extension()));
  const bool names_a_format =
      ending.size() <= 6 && ending.find_first_not_of(".0123456789") != std::string::npos;
  if (names_a_format && ending != extension) {
    throw BadValue(fmt::format("only {} files are written", extension));
  }
  return read_path(text);
}

std::filesystem::path read_video_path(std::string_view text) {
  constexpr std::array<std::string_view, 4> endings{".y4m", ".mp4", ".webm", ".gif"};
  for (const std::string_view ending : endings) {
    if (lowercase(text).ends_with(ending)) return path_of(text);
  }
  throw BadValue("must end in " + one_of(endings));
}

}  // namespace aisle
