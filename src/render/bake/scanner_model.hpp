#pragma once

// What the user holds. In the model's space the screen faces +Y and the top end is toward -Z.
//
// It is built to stay recognisable where floats are 3 cm apart. It is three such steps wide and is
// held upright, since heights stay fine. Its face is one skin of large quads that share their
// corners, so rounding can bend the screen, but cannot push anything through it.

#include <span>
#include <vector>

#include "render/bake/mesher.hpp"

namespace aisle {

/// The loupe looks at the first of these points, and traces the second, a corner of the screen.
inline constexpr glm::vec3 scanner_face{0.004F, 0.012F, -0.042F};
inline constexpr glm::vec3 scanner_mark{0.04F, 0.012F, -0.03F};

/// The sight line starts at this point, on the back of the head, and goes in this direction.
inline constexpr glm::vec3 scanner_muzzle{0, -0.016F, -0.1F};
inline constexpr glm::vec3 scanner_aim{0, -0.88F, -0.475F};
inline constexpr Colour sight_line_colour = rgb(0xFF3524);

/// The corners of the body, whose hull holds all of it.
std::span<const glm::vec3> scanner_corners();

/// The body, which has a hole where the readout goes.
std::vector<Quad> mesh_scanner();

/// The part of the screen that shows one of the readouts of displays.hpp.
std::vector<Quad> mesh_readout(int readout);

/// A gloved right hand round the body, and its sleeve.
std::vector<Quad> mesh_hand(Detail detail);

}  // namespace aisle
