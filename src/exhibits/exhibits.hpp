#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sim/exhibit_set.hpp"

namespace aisle {

/// Gives each new simulation its exhibits. They all play through one speaker.
struct ExhibitSource {
  std::function<Exhibits()> make = [] { return Exhibits(); };

  /// Stops what is playing. Call it when one simulation takes over from another.
  std::function<void()> hush = [] {};
};

/// Opens the sound device, and adds a line for the user to `notices` if there is none.
ExhibitSource audible_exhibits(std::vector<std::string>& notices);

/// Every exhibit of this build, in the order in which they are stepped. Their sound is simulated
/// and audited, but not played.
Exhibits make_silent_exhibits();

/// Returns the names of the exhibits that this build has.
std::span<const std::string_view> exhibit_names();

/// Returns the names that --forget takes, in the order in which the telemetry lists them.
std::span<const std::string_view> system_names();

/// The names of the exhibits' own switches, which --show takes.
std::span<const std::string_view> switch_names();

}  // namespace aisle
