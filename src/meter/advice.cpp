#include "meter/advice.hpp"

#include <fmt/format.h>

namespace aisle {

std::string verdict_for(const Advice& advice) {
  const auto ok = [&](Mode mode) { return advice.modes.at(static_cast<std::size_t>(mode)).ok; };
  if (ok(Mode::off)) return "Plain floats are fine: this game needs no floating origin.";
  if (ok(Mode::camera_relative)) {
    return "Camera-relative rendering is enough: positions can stay in floats, with no floating "
           "origin.";
  }

  std::string in_floats;
  if (advice.max_threshold_m) {
    in_floats =
        fmt::format("a floating origin, with a threshold of up to {} m", *advice.max_threshold_m);
  } else if (ok(Mode::floating_relative)) {
    in_floats =
        fmt::format("a floating origin and camera-relative rendering, with a threshold of {} m",
                    advice.threshold_m);
  }
  if (ok(Mode::doubles) && in_floats.empty()) {
    return "Use doubles: floats are too coarse for this game, even around a floating origin.";
  }
  if (ok(Mode::doubles)) {
    return fmt::format(
        "Use doubles, if your engine and its physics have them. In floats, camera-relative "
        "rendering is not enough: use {}.",
        in_floats);
  }
  if (!in_floats.empty()) {
    return fmt::format(
        "Use {}, and keep the origin in integers: neither camera-relative rendering nor doubles "
        "are enough.",
        in_floats);
  }
  return "None of these is enough. Draw the nearest things in view space, and sum slow movement "
         "apart from the position.";
}

std::vector<std::string> assumptions_of(const Advice& advice) {
  return {"Play reaches that far on all three axes at once, and a unit is a metre.",
          "The nearest object moves, with a position of its own. In view space it would not shake.",
          fmt::format("Modes that rebase do so on every axis, at {} m.", advice.threshold_m),
          "\"double\" stores and steps its positions in doubles, and never rebases.",
          fmt::format(
              "Enough means at most {} px, and the slowest speed within {:.0f}% on any heading.",
              advice.needs.budget_px, 100 * tolerable_speed_error)};
}

}  // namespace aisle
