#pragma once

#include <array>

#include "world/model.hpp"

namespace aisle {

struct TargetModels {
  TargetModels();

  std::vector<Model> arches;     ///< One for each livery. Each stands on its zero, across X.
  std::array<Model, 10> digits;  ///< Seven-segment, centred, facing +Z.
  Model arrow;                   ///< Points along -Z.
  Model pin;                     ///< Its tip is at zero.
};

}  // namespace aisle
