#pragma once

#include <cstddef>
#include <vector>

#include "render/quality.hpp"

namespace aisle {

struct QualityChoice {
  Quality quality;
  float scale;  ///< The scene's resolution, as a share of the window's.

  friend bool operator==(QualityChoice, QualityChoice) = default;
};

/// Holds 60 frames a second on a GPU and 30 in software, by choosing a rung of a ladder that runs
/// from the finest picture down to the cheapest. It knows nothing but the times that it is given.
///
/// It cannot oscillate: it goes back to a rung that was too slow only if frames have since become
/// much quicker by themselves, and never to one that was too slow twice.
class AutoQuality {
 public:
  explicit AutoQuality(bool software);

  QualityChoice choice() const;

  /// The time from the last frame to this one, both drawn as choice() says.
  void add_frame(float frame_ms);

 private:
  void judge(float median_ms);
  void step_down(float median_ms);
  void move_to(std::size_t rung);

  std::size_t top_;
  std::size_t rung_;
  float budget_ms_;
  std::vector<int> failures_;  ///< By rung.

  std::vector<float> window_ms_;
  int frames_to_skip_ = 0;
  int slow_windows_ = 0;
  int quick_windows_ = 0;
  float load_after_descent_ = 0;  ///< Time over cost, in the first window after the last step down.

  /// Where the present run of steps down began, and how slow it was there.
  std::size_t descent_from_ = 0;
  float descent_ms_ = 0;
};

}  // namespace aisle
