#pragma once

// Readers for the values of flags. Each returns exactly what was meant, or throws BadValue.
// Those that the lab shares are in hud/values.hpp.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hud/units.hpp"
#include "hud/values.hpp"
#include "net/endpoint.hpp"
#include "render/quality.hpp"
#include "sim/settings.hpp"

namespace aisle {

/// Returns the user's text in quotes, shortened and without control characters, for a one-line
/// message.
std::string in_quotes(std::string_view text);

/// Joins the names as "a, b or c".
std::string one_of(std::span<const std::string_view> names);

/// Splits the text at commas, spaces or both. It must hold at least one item.
std::vector<std::string> read_items(std::string_view text);

/// Returns the index of the name that the text spells, in any letter case.
std::size_t read_choice(std::string_view text, std::span<const std::string_view> names);

template <class Enum>
Enum read_name(std::string_view text) {
  return static_cast<Enum>(read_choice(text, names_of(Enum{})));
}

/// Empty if the text means neither on nor off. No text at all means on.
std::optional<bool> parse_switch(std::string_view text);
bool read_switch(std::string_view text);

/// Returns nothing for "auto".
std::optional<Quality> read_quality(std::string_view text);

Look read_look(std::string_view text);

/// Reads ADDRESS:PORT, or a bare PORT, which means one on 127.0.0.1.
Endpoint read_endpoint(std::string_view text);

std::filesystem::path read_path(std::string_view text);

/// Refuses a name whose ending promises any format other than `extension`.
std::filesystem::path read_picture_path(std::string_view text, std::string_view extension);

/// Refuses a name whose ending is not that of a video format that can be written.
std::filesystem::path read_video_path(std::string_view text);

}  // namespace aisle
