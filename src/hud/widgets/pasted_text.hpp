#pragma once

// A one-line field drops line ends and tabs, which would join the numbers on either side. Spaces
// would not do in their place: "2 300" may be one number, where two lines or columns are not.

#include <string>
#include <string_view>

namespace aisle {

/// Trimmed, with ¶ for each line end and » for each tab.
std::string on_one_line(std::string_view pasted);

/// The reverse.
std::string as_pasted(std::string_view field);

}  // namespace aisle
