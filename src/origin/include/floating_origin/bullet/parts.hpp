// Parts: names what a shift of a Bullet world is to touch.

#pragma once

namespace floating_origin::bullet {

/// The parts of a world that hold positions. Leave one out only if you shift it yourself, as with
/// `Parts::all & ~Parts::motion_states` when the motion states are your scene's own nodes.
enum class Parts : unsigned {
  bodies = 1,  ///< Rigid bodies of every kind, triggers and characters.
  motion_states = 2,
  broadphase = 4,
  contacts = 8,
  joints = 16,
  soft_bodies = 32,  ///< This includes their water level.
  multibodies = 64,
  vehicles = 128,
  all = 255,
};

constexpr Parts operator|(Parts a, Parts b) {
  return static_cast<Parts>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}
constexpr Parts operator&(Parts a, Parts b) {
  return static_cast<Parts>(static_cast<unsigned>(a) & static_cast<unsigned>(b));
}
constexpr Parts operator~(Parts a) {
  return static_cast<Parts>(~static_cast<unsigned>(a)) & Parts::all;
}

namespace detail {

constexpr bool has(Parts parts, Parts part) { return (parts & part) == part; }

}  // namespace detail

}  // namespace floating_origin::bullet
