// The headers that need no engine, after the macros of macros.hpp. The standard library's come
// first, since it withstands its own platform's macros and need not withstand another's.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <deque>
#include <functional>
#include <iterator>
#include <limits>
#include <memory>
#include <numeric>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>

#include "macros.hpp"

// This comment keeps clang-format from sorting the macros below the headers.
#include <floating_origin/audit.hpp>
#include <floating_origin/cells.hpp>
#include <floating_origin/follower.hpp>
#include <floating_origin/frames.hpp>
#include <floating_origin/frames/saved.hpp>
#include <floating_origin/globe.hpp>
#include <floating_origin/moving_origin.hpp>
#include <floating_origin/plane.hpp>
#include <floating_origin/regions.hpp>
#include <floating_origin/text.hpp>
#include <floating_origin/wire.hpp>

template class floating_origin::Audit<>;
template class floating_origin::FrameOrigin<>;
template class floating_origin::Frames<>;
template class floating_origin::MovingOrigin<>;
template class floating_origin::Regions<>;
