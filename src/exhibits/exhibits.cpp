#include "exhibits/exhibits.hpp"

#include "exhibits/peers/peers.hpp"

namespace aisle {

MadeExhibits make_exhibits([[maybe_unused]] const ExhibitOptions& options) {
  MadeExhibits made;

#if !AISLE_MINIMAL
  made.exhibits.push_back(make_peers());
#endif
  return made;
}

}  // namespace aisle
