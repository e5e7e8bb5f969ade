#pragma once

#include <memory>

#include "app/cli/options.hpp"
#include "app/director.hpp"
#include "net/session.hpp"

namespace aisle {

/// How a run begins.
struct Start {
  Settings settings;  ///< These three are of the user's own flight.
  ViewSettings view;
  Pose pose;
  PreferenceOverrides overrides;
  std::unique_ptr<Session> session;
};

/// Works that out from the flags and, for a guest, from the host. It needs an OpenGL context.
Start prepare_start(const Options& options);

/// Opens the scenes that the flags ask for, over the user's flight.
void open_scenes(const Options& options, Director& director);

/// The quality for a user who has chosen none. Needs a current OpenGL context.
Quality suitable_quality();

}  // namespace aisle
