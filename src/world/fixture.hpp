#pragma once

#include <array>
#include <cstdint>

namespace aisle {

/// A kind of bay. Bays stand side by side in runs, and runs stand back to back in rows.
enum class Fixture : std::uint8_t {
  rack4,
  rack5,
  rack6,
  shelving,
  cantilever,
  bulk_low,
  bulk_high,
  room,
  bench,
};

inline constexpr int fixture_count = 9;

/// How many differently stocked bays there are of each fixture.
inline constexpr int variant_count = 16;

/// Goods keep this far from a bay's back, so that the hall's columns fit between two runs.
inline constexpr float flue_m = 0.11F;

/// A bay's own space has X along the run, and Z from its back at 0 to its front.
struct FixtureSpec {
  int length_cm;
  int depth_cm;
  int height_cm;
  int levels;   ///< Shelves, the floor included; 0 where there are none.
  bool boxy;    ///< Fills its bounds well enough to be one painted box from afar.
  bool walled;  ///< Its back is opaque, and hides what lies behind it.

  constexpr float length_m() const { return static_cast<float>(length_cm) / 100; }
  constexpr float depth_m() const { return static_cast<float>(depth_cm) / 100; }
  constexpr float height_m() const { return static_cast<float>(height_cm) / 100; }
  constexpr float level_m() const { return height_m() / static_cast<float>(levels); }

  /// The top level of a shelved fixture is open, so its wall stops there.
  constexpr float wall_m() const { return levels > 0 ? height_m() - level_m() : height_m(); }
};

inline constexpr std::array<FixtureSpec, fixture_count> fixture_specs{{
    {280, 130, 600, 4, true, true},
    {280, 130, 750, 5, true, true},
    {280, 130, 900, 6, true, true},
    {280, 65, 250, 5, true, true},
    {280, 130, 550, 5, true, true},
    {280, 255, 140, 0, true, false},
    {280, 255, 280, 0, true, false},
    {560, 260, 260, 0, false, true},
    {560, 200, 190, 0, false, false},
}};

constexpr FixtureSpec spec_of(Fixture fixture) {
  return fixture_specs[static_cast<int>(fixture)];
}

}  // namespace aisle
