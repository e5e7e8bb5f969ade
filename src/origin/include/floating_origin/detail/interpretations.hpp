// Finds every position that a text could mean. A comma or a space may separate values or stand
// inside one, so the text is parsed in each notation that people use. It is not part of the
// interface.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "list_parser.hpp"

namespace floating_origin::detail {

inline bool is_too_long(std::string_view utf8) {
  constexpr std::size_t limit = 256;
  const auto starts_character = [](unsigned char byte) { return (byte & 0xC0) != 0x80; };
  return utf8.size() > 4 * limit || static_cast<std::size_t>(std::count_if(
                                        utf8.begin(), utf8.end(), starts_character)) > limit;
}

/// Drops invisible characters, and turns typographic characters into those on a keyboard.
inline std::string plain_text(std::string_view utf8) {
  struct Range {
    std::string_view first, last, plain;
  };
  static constexpr Range ranges[] = {
      {"\xC2\xAD", "\xC2\xAD", ""},            // soft hyphen
      {"\xE2\x80\x8B", "\xE2\x80\x8F", ""},    // zero widths and direction marks
      {"\xE2\x80\xAA", "\xE2\x80\xAE", ""},    // direction overrides
      {"\xE2\x81\xA0", "\xE2\x81\xAF", ""},    // word joiner and direction isolates
      {"\xEF\xBB\xBF", "\xEF\xBB\xBF", ""},    // byte order mark
      {"\xE2\x80\x80", "\xE2\x80\x88", " "},   // en space to punctuation space
      {"\xE3\x80\x80", "\xE3\x80\x80", " "},   // ideographic space
      {"\xE2\x80\xA8", "\xE2\x80\xA9", "\n"},  // line and paragraph separators
      {"\xE2\x80\x90", "\xE2\x80\x93", "-"},   // hyphen to en dash
      {"\xE2\x88\x92", "\xE2\x88\x92", "-"},   // minus sign
      {"\xE2\x80\x98", "\xE2\x80\x99", "'"},   // curly apostrophes
      {"\xE2\x80\x9C", "\xE2\x80\x9D", "\""},  // curly quotes
      {"\xEF\xBC\x8C", "\xEF\xBC\x8C", ", "},  // full-width comma, which is never inside a number
  };
  std::string plain;
  while (!utf8.empty()) {
    const auto* range = std::find_if(std::begin(ranges), std::end(ranges), [&](const Range& r) {
      const std::string_view next = utf8.substr(0, r.first.size());
      return r.first <= next && next <= r.last;
    });
    const bool found = range != std::end(ranges);
    plain += found ? range->plain : utf8.substr(0, 1);
    utf8.remove_prefix(found ? range->first.size() : 1);
  }
  return plain;
}

/// Adds what a list means, in the order X, Y, Z. Two values leave out the up axis.
inline Error add_meanings(const ParsedList& list, Axis up, std::vector<Values>& meanings) {
  if (list.error != Error::none) return list.error;
  if (list.values.size() != 2 && list.values.size() != 3) return Error::wrong_count;
  Values values = list.labels.empty() ? list.values : Values();
  std::ptrdiff_t unlabelled = 0;
  for (const Axis axis : axes) {
    const auto label = std::find(list.labels.begin(), list.labels.end(), axis);
    if (label == list.labels.end()) {
      unlabelled = static_cast<std::ptrdiff_t>(axis);
    } else {
      values.push_back(list.values[static_cast<std::size_t>(label - list.labels.begin())]);
    }
  }
  if (values.size() != list.values.size()) return Error::wrong_count;  // A label came twice.

  // With Y up, "x=1 y=2" may give a height, or be a place on a map.
  const auto height = static_cast<std::ptrdiff_t>(up);
  if (list.labels.size() == 2 && unlabelled != height) {
    for (const std::ptrdiff_t zero : {unlabelled, height}) {
      Values& meaning = meanings.emplace_back(values);
      meaning.insert(meaning.begin() + zero, Decimal());
    }
  } else {
    meanings.push_back(values);
  }
  return Error::none;
}

/// Recognises a single distance, such as "1,414 km" or "1,5 km", which must not be taken for two
/// values. "0,5km" stays two values, because it is how a place on an axis is written in a flag.
inline Error single_distance_error(const ParsedList& list) {
  if (list.error != Error::none || list.values.size() != 1) return Error::none;
  if (list.used_unit && list.used_group_mark) return Error::thousands_separators;
  return list.spaced_unit && list.used_decimal_mark ? Error::decimal_comma : Error::none;
}

/// Recognises decimal commas with points between the values, as in "<1500,5. 300>". .NET prints
/// vectors that way in German, and reading its commas as separators would give a wrong place.
inline bool has_points_between_values(std::string text, std::uint32_t units_per_metre) {
  if (text.find(". ") == std::string::npos) return false;
  for (std::size_t at = 0; (at = text.find(". ", at)) != std::string::npos;) text[at] = ';';
  const ParsedList list = ListParser(text, {",", ""}, units_per_metre).parse();
  return list.error == Error::none && list.used_decimal_mark;
}

struct Interpretations {
  Error error = Error::none;
  std::vector<Values> meanings;  ///< A valid text has one, and an ambiguous text has several.
};

inline Interpretations interpret(std::string_view utf8, Axis up, std::uint32_t units_per_metre) {
  if (is_too_long(utf8)) return {Error::too_long, {}};
  const std::string text = plain_text(utf8);
  if (has_points_between_values(text, units_per_metre)) return {Error::decimal_comma, {}};
  std::vector<Values> meanings;
  const Error error = add_meanings(ListParser(text, {}, units_per_metre).parse(), up, meanings);
  bool certain = error == Error::none;
  Error single_error = Error::none;

  constexpr std::string_view group_marks[] = {
      "", ",", ".", " ", no_break_space, thin_space, narrow_no_break_space, "'", "_"};
  for (const std::string_view decimal : {".", ","}) {
    for (const std::string_view group : group_marks) {
      if (group == decimal || text.find(group) == std::string::npos) continue;
      if (decimal == "." && group.empty()) continue;
      const ParsedList list = ListParser(text, {decimal, group}, units_per_metre).parse();
      // A notation counts only if the text uses its marks. So 1.500 is fifteen hundred only in a
      // text that also has a decimal comma.
      if (decimal == "," && !list.used_decimal_mark) continue;
      if (!group.empty() && !list.used_group_mark) continue;
      if (single_error == Error::none) single_error = single_distance_error(list);
      // 1'234,5 is more likely one number than two. So a meaning that splits values at a bare comma
      // can make the text ambiguous, but is never accepted by itself.
      if (add_meanings(list, up, meanings) == Error::none && !list.bare_comma) certain = true;
    }
  }
  if (single_error != Error::none) return {single_error, {}};
  if (meanings.size() > 1) return {Error::ambiguous, meanings};
  return {certain ? Error::none : error, meanings};
}

/// Writes values for a message, as in "(1500.5, 300)".
inline std::string spell_list(const Values& values) {
  std::string words;
  for (Decimal value : values) {
    value.whole.erase(0, value.whole.find_first_not_of('0'));
    if (value.whole.empty()) value.whole.push_back('0');
    value.fraction.erase(value.fraction.find_last_not_of('0') + 1);
    words += (words.empty() ? "(" : ", ") + spell(value);
  }
  return words + ')';
}

}  // namespace floating_origin::detail
