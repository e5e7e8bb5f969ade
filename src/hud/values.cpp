#include "hud/values.hpp"

#include <array>

#include <fmt/format.h>

#include "hud/units.hpp"
#include "sim/coordinates.hpp"

namespace aisle {
namespace {

template <class Owner, auto Member, Quantity Measures, const auto& Allowed>
constexpr Value<Owner> quantity_value(std::string_view label) {
  return {label,
          [](Owner& owner, std::string_view text) {
            owner.*Member = read_quantity(text, Measures, Allowed);
          },
          [](const Owner& owner) { return write_number(owner.*Member); },
          [](const Owner& owner) { return show_quantity(owner.*Member, Measures); }};
}

/// Takes any unit of length that comes to whole metres.
void read_threshold(Settings& settings, std::string_view text) {
  try {
    settings.threshold_m =
        read_whole(write_number(read_quantity(text, Quantity::length)), threshold_limits_m);
  } catch (const BadValue&) {
    throw BadValue(fmt::format("must be a whole number of metres from {} to {}",
                               threshold_limits_m.low, threshold_limits_m.high));
  }
}

std::string write_seed(const Settings& settings) {
  return std::to_string(settings.seed);
}

bool suits_kilometres(double metres) {
  return metres >= 1e3 && metres < 1e9;
}

std::string write_reach(const GameNeeds& needs) {
  if (suits_kilometres(needs.reach_m)) {
    std::string km = fmt::format("{:.15g}km", needs.reach_m / 1000);
    if (read_quantity(km, Quantity::length) == needs.reach_m) return km;
  }
  return write_number(needs.reach_m);
}

std::string show_reach(const GameNeeds& needs) {
  return suits_kilometres(needs.reach_m) ? fmt::format("{:g} km", needs.reach_m / 1000)
                                         : show_quantity(needs.reach_m, Quantity::length);
}

std::string write_game_size(const GameNeeds& needs) {
  return write_size(needs.size);
}

}  // namespace

// clang-format off
constinit const Value<Settings> threshold_value{
    "Threshold", read_threshold,
    [](const Settings& settings) { return std::to_string(settings.threshold_m); },
    [](const Settings& settings) { return show_quantity(settings.threshold_m, Quantity::length); }};
constinit const Value<Settings> seed_value{
    "Seed", [](Settings& settings, std::string_view text) { settings.seed = read_seed(text); },
    write_seed, write_seed};
constinit const Value<Settings> key_speed_value =
    quantity_value<Settings, &Settings::base_speed_mps, Quantity::speed, base_speed_limits_mps>("Key speed");
constinit const Value<Settings> autopilot_speed_value =
    quantity_value<Settings, &Settings::autopilot_mps, Quantity::speed, autopilot_limits_mps>("Cruise speed");

constinit const Value<Preferences> fov_value =
    quantity_value<Preferences, &Preferences::fov_deg, Quantity::angle, fov_limits_deg>("Field of view");
constinit const Value<Preferences> sensitivity_value =
    quantity_value<Preferences, &Preferences::sensitivity, Quantity::count, sensitivity_limits>("Sensitivity");
constinit const Value<Preferences> hud_scale_value =
    quantity_value<Preferences, &Preferences::hud_scale, Quantity::count, hud_scale_limits>("HUD scale");

constinit const Value<GameNeeds> reach_value{
    "Reach from zero",
    [](GameNeeds& needs, std::string_view text) {
      needs.reach_m = read_quantity(text, Quantity::length, reach_limits_m);
    },
    write_reach, show_reach};
constinit const Value<GameNeeds> nearest_value =
    quantity_value<GameNeeds, &GameNeeds::nearest_m, Quantity::length, nearest_probe_limits_m>("Nearest object");
constinit const Value<GameNeeds> slowest_value =
    quantity_value<GameNeeds, &GameNeeds::slowest_mps, Quantity::speed, slowest_limits_mps>("Slowest speed");
constinit const Value<GameNeeds> fastest_value =
    quantity_value<GameNeeds, &GameNeeds::fastest_mps, Quantity::speed, fastest_limits_mps>("Top speed");
constinit const Value<GameNeeds> game_size_value{
    "Screen",
    [](GameNeeds& needs, std::string_view text) { needs.size = read_size(text, game_side_limits); },
    write_game_size, write_game_size};
constinit const Value<GameNeeds> game_fov_value =
    quantity_value<GameNeeds, &GameNeeds::fov_deg, Quantity::angle, game_fov_limits_deg>("Field of view");
constinit const Value<GameNeeds> tick_rate_value =
    quantity_value<GameNeeds, &GameNeeds::tick_rate_hz, Quantity::rate, tick_rate_limits_hz>("Tick rate");
constinit const Value<GameNeeds> budget_value =
    quantity_value<GameNeeds, &GameNeeds::budget_px, Quantity::pixels, budget_limits_px>("Jitter allowed");
// clang-format on

std::span<const Value<GameNeeds>* const> game_values() {
  static constexpr std::array values{&reach_value,     &nearest_value,   &slowest_value,
                                     &fastest_value,   &game_size_value, &game_fov_value,
                                     &tick_rate_value, &budget_value};
  return values;
}

void check_together(const GameNeeds& needs) {
  if (needs.fastest_mps >= needs.slowest_mps) return;
  throw BadValue(fmt::format("would put the top speed, {}, below the slowest, {}",
                             fastest_value.show(needs), slowest_value.show(needs)));
}

std::uint64_t read_seed(std::string_view text) {
  if (const auto seed = parse_whole_number(text)) return *seed;
  throw BadValue("must be a whole number from 0 to 18446744073709551615");
}

WorldPoint read_position(std::string_view text) {
  const ParsedPosition parsed = parse_position(text);
  if (!parsed.position) throw BadValue(parsed.error);
  return *parsed.position;
}

}  // namespace aisle
