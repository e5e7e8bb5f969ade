#pragma once

// Dear ImGui's one-line field cannot hold all text, so what it would lose is spelled another way
// while it is in there.
//
// It drops line ends and tabs, which would join the numbers on either side. Spaces would not do in
// their place: "2 300" may be one number, where two lines or columns are not. They become ¶ and ».
//
// As distributions build it, it has 16 bits for a character, and turns an emoji into U+FFFD. It
// also drops the private use area. Each such character gets one stand-in, so it is edited whole.

#include <string>
#include <string_view>

namespace aisle {

class FieldText {
 public:
  /// Spells pasted text, which it also trims, or one typed character, so that a field keeps it.
  std::string for_a_field(std::string_view pasted);
  std::string for_a_field(char32_t typed);

  /// Gives the real characters back.
  std::string restored(std::string_view field) const;

 private:
  std::u32string stood_in_for_;  ///< The character that each stand-in means, in their order.
};

/// A name may have a » of its own, so only coordinates get their lines and tabs back.
std::string with_lines_restored(std::string_view field);

}  // namespace aisle
