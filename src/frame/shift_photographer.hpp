#pragma once

#include <array>
#include <optional>
#include <tuple>

#include "frame/shot.hpp"
#include "render/renderer.hpp"

namespace aisle {

/// Draws the inspector's pictures of a shift, from its trace, when they are first asked for.
class ShiftPhotographer {
 public:
  void update(const ShiftTrace& trace, const Settings& settings, float fov_deg, Quality quality,
              Renderer& renderer);
  const ShiftPictures& pictures() const { return pictures_; }

 private:
  /// When this changes, the pictures are drawn again.
  std::optional<std::tuple<std::uint64_t, std::uint64_t, WorldPoint, WorldPoint, Mode, NameSet>>
      subject_;
  std::array<Target, 2> views_;
  ShiftPictures pictures_;
};

}  // namespace aisle
