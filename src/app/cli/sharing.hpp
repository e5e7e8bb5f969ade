#pragma once

// Turns what is on the screen back into flags, to give to someone else.

#include <optional>
#include <string>

#include "app/cli/options.hpp"
#include "hud/advice_text.hpp"

namespace aisle {

/// All that someone else needs in order to see the same screen. The quality is left to their
/// machine.
struct SharedView {
  Pose pose;
  Settings settings;
  ViewSettings view;
  float fov_deg = 0;
  glm::ivec2 size{0};
  std::optional<std::string> bug;
};

Options options_for(const SharedView& shared);

/// Each flag whose value in `options` is not its default, as its row writes it.
Arguments arguments_for(const Options& options);

/// What starts the demo with these options: a link in a browser, and elsewhere a command line that
/// no shell needs quoted.
std::string shareable(Options options);

AdviceLinks links_for(const GameNeeds& needs);

}  // namespace aisle
