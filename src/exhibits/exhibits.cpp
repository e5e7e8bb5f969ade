#include "exhibits/exhibits.hpp"

#include "exhibits/sparks/sparks.hpp"
#include "exhibits/targets/targets.hpp"
#include "exhibits/trails/trails.hpp"

#if !AISLE_MINIMAL
#include "exhibits/crates/crates.hpp"
#include "exhibits/peers/peers.hpp"
#include "exhibits/robots/robots.hpp"
#include "exhibits/sound/sound.hpp"
#endif

namespace aisle {

MadeExhibits make_exhibits([[maybe_unused]] const ExhibitOptions& options) {
  MadeExhibits made;
  // Each hears of the events of those above it.
#if !AISLE_MINIMAL
  made.exhibits.push_back(std::make_unique<Robots>());
  made.exhibits.push_back(std::make_unique<Crates>());
#endif
  made.exhibits.push_back(std::make_unique<Trails>());
  made.exhibits.push_back(std::make_unique<Sparks>());
  made.exhibits.push_back(std::make_unique<Targets>());
#if !AISLE_MINIMAL
  made.exhibits.push_back(make_sound(options.sound_device, made.notices));
  made.exhibits.push_back(make_peers());
#endif
  return made;
}

}  // namespace aisle
