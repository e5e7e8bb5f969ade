#include "exhibits/exhibits.hpp"

namespace aisle {

MadeExhibits make_exhibits([[maybe_unused]] const ExhibitOptions& options) {
  MadeExhibits made;

  return made;
}

}  // namespace aisle
