#pragma once

// Makes the reader and the writer of a flag whose value is one member of Options.

#include <filesystem>
#include <optional>
#include <string>
#include <type_traits>

#include <floating_origin/text.hpp>

#include "app/cli/flag_values.hpp"
#include "app/cli/flags.hpp"
#include "platform/paths.hpp"

namespace aisle {

template <class Type>
std::string write_value(const Type& value) {
  if constexpr (std::is_same_v<Type, bool>) {
    return value ? "on" : "";
  } else if constexpr (std::is_enum_v<Type>) {
    return std::string(name_of(value));
  } else if constexpr (std::is_integral_v<Type>) {
    return std::to_string(value);
  } else if constexpr (std::is_floating_point_v<Type>) {
    return write_number(value);
  } else if constexpr (std::is_same_v<Type, WorldPoint>) {
    return fo::to_text(value);
  } else if constexpr (std::is_same_v<Type, Look>) {
    return write_number(value.yaw_deg) + "," + write_number(value.pitch_deg);
  } else if constexpr (std::is_same_v<Type, Endpoint>) {
    return value.address + ":" + std::to_string(value.port);
  } else if constexpr (std::is_same_v<Type, std::filesystem::path>) {
    return utf8_of(value);
  } else {
    return value;
  }
}

template <class Type>
std::string write_value(const std::optional<Type>& value) {
  return value ? write_value(*value) : "";
}

/// `Read` turns text into the value, and `Path` leads from Options to it, member by member.
template <auto Read, auto... Path>
inline constexpr FlagAccess member{
    [](Options& options, std::string_view text) { (options.*....*Path) = Read(text); },
    [](const Options& options) { return write_value((options.*....*Path)); }};

template <auto... Path>
inline constexpr FlagAccess on_or_off = member<read_switch, Path...>;

/// For a value that the lab has a field for. `Path` leads to its owner.
template <const auto& Shared, auto... Path>
inline constexpr FlagAccess shared_with_lab{
    [](Options& options, std::string_view text) { Shared.read((options.*....*Path), text); },
    [](const Options& options) { return Shared.write((options.*....*Path)); }};

}  // namespace aisle
