// The whole adapter for Jolt Physics 5.0 to 5.5, in single precision. Each part can be included
// alone, and the first is all that a flat world needs:
//   jolt/shift.hpp     shifts positions
//   jolt/moving.hpp    shifts velocities, and turns the axes
//   jolt/adapter.hpp   lets a Follower own the tick, for an origin that moves or turns
//   jolt/assembly.hpp  moves joined bodies to another system, and parks them

#pragma once

#include "jolt/adapter.hpp"
#include "jolt/assembly.hpp"
#include "jolt/moving.hpp"
#include "jolt/shift.hpp"
