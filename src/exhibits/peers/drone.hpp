#pragma once

#include "exhibits/peers/track.hpp"
#include "sim/clock.hpp"
#include "sim/draw_list.hpp"

namespace aisle {

/// How a player looks: a quadcopter about 70 cm across, in that player's colour.
class Drone {
 public:
  explicit Drone(Colour colour);

  Colour colour() const { return colour_; }

  /// Draws it where the track's replay is. `floor_y` is the floor's height in engine space.
  void draw(const Track& track, TickTime now, float floor_y, DrawList& list) const;

 private:
  Colour colour_;
  Model body_;
  Model rotor_;
};

/// A fading line through the reports that the replay has passed: the interpolation state, made
/// visible. A forgotten shift stretches it into a streak.
void draw_wake(const Track& track, float alpha, Colour colour, DrawList& list);

}  // namespace aisle
