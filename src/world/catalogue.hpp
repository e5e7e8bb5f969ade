#pragma once

// The models that layouts refer to. They are the same for every seed, so they are built once, and
// a chunk costs no more than its list of runs.

#include "world/fixture.hpp"
#include "world/model.hpp"

namespace aisle {

/// One stocked bay, in the space that FixtureSpec describes.
Model bay_model(Fixture fixture, int variant);

enum class RunEnd { head, tail };

/// What closes a run, placed like a bay: the head at its first bay, the tail after its last.
Model end_model(Fixture fixture, RunEnd end);

}  // namespace aisle
