#pragma once

// `warehouse advise`: which technique a game needs.

#include <string>

#include "hud/advice_text.hpp"

namespace aisle {

std::string to_table(const Advice& advice, const AdviceLinks& links);
std::string to_json(const Advice& advice);

}  // namespace aisle
