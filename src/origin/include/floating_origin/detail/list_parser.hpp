// The grammar of coordinates as people type and paste them. It is not part of the interface.

#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../result.hpp"
#include "decimal.hpp"

namespace floating_origin::detail {

using Values = std::vector<Decimal>;

inline constexpr std::string_view no_break_space = "\xC2\xA0";
inline constexpr std::string_view thin_space = "\xE2\x80\x89";
inline constexpr std::string_view narrow_no_break_space = "\xE2\x80\xAF";

/// One way to write numbers. The default has a decimal point and no grouping, as in source code.
struct Notation {
  std::string_view decimal_mark = ".";
  std::string_view group_mark;  ///< It stands between groups of three digits, and may be empty.
};

/// The numbers that a text holds when it is read in one notation.
struct ParsedList {
  Error error = Error::none;
  Values values;
  std::vector<Axis> labels;  ///< There is one for each value, or there are none.
  bool used_unit = false;
  bool spaced_unit = false;  ///< A space stood between a number and its unit.
  bool used_decimal_mark = false;
  bool used_group_mark = false;
  bool bare_comma = false;  ///< A comma with no space beside it separated two values.
};

/// Reads a list of numbers in one notation, from text that plain_text() has cleaned. Reading stops
/// at the first error.
class ListParser {
 public:
  ListParser(std::string_view text, Notation notation, std::uint32_t units_per_metre)
      : rest_(text),
        notation_(notation),
        has_quotes_(text.find('"') != none),
        units_per_metre_(units_per_metre) {}

  ParsedList parse() {
    ParsedList list;
    const std::string closers = skip_heading();
    list.error = read_list(list);
    if (list.error == Error::none) list.error = skip_ending(closers);
    return list;
  }

 private:
  static constexpr std::size_t none = std::string_view::npos;
  static constexpr std::string_view opening = "([{<";
  static constexpr std::string_view closing = ")]}>";
  static constexpr std::string_view digits = "0123456789";
  static constexpr std::string_view letters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /// Skips what precedes the first value, such as `(vec3) at = new Vector3(`, and returns the
  /// brackets that must close it.
  std::string skip_heading() {
    std::string closers;
    for (skip_spaces(); !at_label(); skip_spaces()) {
      if (skip_cast() || skip_title()) continue;
      if (!at_one_of(opening)) break;
      closers.insert(closers.begin(), closing[opening.find(rest_.front())]);
      rest_.remove_prefix(1);
    }
    return closers;
  }

  bool skip_cast() {
    ListParser ahead = *this;
    if (!ahead.take({"("}) || !ahead.take_name() || !ahead.take({")"})) return false;
    ahead.skip_spaces();
    if (ahead.rest_.empty()) return false;
    *this = ahead;
    return true;
  }

  bool skip_title() {
    ListParser ahead = *this;
    if (!ahead.take_name()) return false;
    ahead.skip_spaces();
    if (!ahead.take({"=", ":"}) && !ahead.at_one_of(opening) && !ahead.at_one_of(letters)) {
      return false;
    }
    *this = ahead;
    return true;
  }

  bool take_name() {
    const bool quoted = take({"\""});
    if (!at_one_of(letters) && !at_one_of("_$")) return false;
    while (take({"_", "$", ".", "::"}) || !take_run(letters).empty() || !take_run(digits).empty()) {
    }
    return !quoted || take({"\""});
  }

  Error skip_ending(std::string_view closers) {
    for (std::size_t i = 0; i < closers.size(); ++i) {
      if (!take({closers.substr(i, 1)})) return Error::unmatched_bracket;
      skip_spaces();
    }
    take({";", ","});
    skip_spaces();
    if (rest_.empty()) return Error::none;
    return at_end_of_list() ? Error::unmatched_bracket : Error::not_a_number;
  }

  Error read_list(ParsedList& list) {
    while (!at_end_of_list()) {
      if (const auto label = take_label()) {
        list.labels.push_back(*label);
      } else if (!list.values.empty() && at_digit_group()) {
        return Error::thousands_separators;
      }
      Error error = read_value(list);
      if (error == Error::none) error = read_separator(list);
      if (error != Error::none) return error;
    }
    const bool all_or_none = list.labels.empty() || list.labels.size() == list.values.size();
    return all_or_none ? Error::none : Error::not_a_number;
  }

  Error read_separator(ParsedList& list) {
    const std::string_view before = rest_;
    skip_spaces();
    const char mark = take({","}) ? ',' : take({";"}) ? ';' : take({"/"}) ? '/' : ' ';
    skip_spaces();
    if (at_end_of_list()) {
      const bool dangles = mark == '/' || (mark == ',' && list.labels.empty());
      return dangles ? Error::missing_value : Error::none;
    }

    // One list may use both spaces and commas as separators, but no other mixture. A slash among
    // them would be a fraction, and a semicolon would mean that the comma is a decimal comma.
    const char kind = mark == ' ' ? ',' : mark;
    if (list.values.size() > 1 && kind != separator_) return Error::not_a_number;
    separator_ = kind;

    // Unless the numbers are quoted, the notation's decimal or group mark cannot also be all that
    // separates two of them.
    const std::string_view gap = before.substr(0, before.size() - rest_.size());
    if (gap.empty()) return Error::not_a_number;
    if (has_quotes_) return Error::none;
    if (gap == notation_.decimal_mark || gap.find_first_not_of(notation_.group_mark) == none) {
      return Error::not_a_number;
    }
    list.bare_comma |= gap == ",";
    return Error::none;
  }

  /// Takes the label of an axis, such as `X=`, `x: ` or `"x":`.
  std::optional<Axis> take_label() {
    ListParser ahead = *this;
    const bool quoted = ahead.take({"\""});
    for (const Axis axis : axes) {
      const auto index = static_cast<std::size_t>(axis);
      if (!ahead.take({letters.substr(23 + index, 1), letters.substr(49 + index, 1)})) continue;
      if (quoted && !ahead.take({"\""})) break;
      ahead.skip_spaces();
      if (!ahead.take({"=", ":"})) break;
      ahead.skip_spaces();
      *this = ahead;
      return axis;
    }
    return std::nullopt;
  }

  bool at_label() const { return ListParser(*this).take_label().has_value(); }

  bool take(std::initializer_list<std::string_view> options) {
    for (const std::string_view option : options) {
      if (rest_.substr(0, option.size()) != option) continue;
      rest_.remove_prefix(option.size());
      return true;
    }
    return false;
  }

  std::string_view peek_run(std::string_view of) const {
    return rest_.substr(0, rest_.find_first_not_of(of));
  }

  std::string_view take_run(std::string_view of) {
    const std::string_view run = peek_run(of);
    rest_.remove_prefix(run.size());
    return run;
  }

  void skip_spaces() {
    while (take({" ", "\t", "\r", "\n", no_break_space, thin_space, narrow_no_break_space})) {
    }
  }

  /// Takes a sign if there is one, and says whether it was a minus.
  bool take_minus() { return !take({"+"}) && take({"-"}); }

  bool at_one_of(std::string_view set) const { return !peek_run(set).empty(); }

  /// Says whether a slash and a word come next, as in a game's `/tp`.
  bool at_command() const {
    ListParser ahead = *this;
    return ahead.take({"/"}) && ahead.at_one_of(letters);
  }

  bool at_end_of_list() const { return rest_.empty() || at_one_of(closing); }

  /// Says whether three digits with a leading zero come next, as in 1,000. Nobody writes a
  /// coordinate that way, so they must be a group of thousands.
  bool at_digit_group() const { return peek_run(digits).size() == 3 && rest_.front() == '0'; }

  /// Takes one of the marks, if exactly three digits follow it.
  bool take_group_mark(std::initializer_list<std::string_view> marks) {
    ListParser ahead = *this;
    if (!ahead.take(marks) || ahead.peek_run(digits).size() != 3) return false;
    *this = ahead;
    return true;
  }

  /// A point may have no digits on one side, as in `2.` and `.5`. A comma needs them on both.
  bool take_decimal_mark(std::string_view mark, bool after_digits) {
    ListParser ahead = *this;
    if (!ahead.take({mark}) || (mark == "," && !(after_digits && ahead.at_one_of(digits)))) {
      return false;
    }
    *this = ahead;
    return true;
  }

  Error read_value(ParsedList& list) {
    if (at_command()) return Error::not_a_number;
    if (at_one_of(",;/")) return Error::missing_value;
    const bool quoted = take({"\""});  // JSON holds exact coordinates as strings.
    // A spreadsheet quotes the fields that have a comma inside them, and no others.
    const Notation notation = quoted || !has_quotes_ ? notation_ : Notation();
    Decimal& value = list.values.emplace_back();
    value.negative = take_minus();

    std::string mantissa(take_run(digits));
    const bool leads_groups = !mantissa.empty() && mantissa.size() <= 3 && mantissa[0] != '0';
    while (leads_groups && take_group_mark({notation.group_mark})) {
      mantissa += take_run(digits);
      list.used_group_mark = true;
    }
    // Typesetting groups digits with these, and never separates values with them.
    if (!mantissa.empty() && take_group_mark({thin_space, narrow_no_break_space, "'", "_"})) {
      return Error::thousands_separators;
    }
    std::string_view fraction;
    if (take_decimal_mark(notation.decimal_mark, !mantissa.empty())) {
      fraction = take_run(digits);
      list.used_decimal_mark |= notation.decimal_mark == notation_.decimal_mark;
    }
    mantissa += fraction;
    if (mantissa.empty()) return Error::not_a_number;

    int exponent = 0;
    if (take({"e", "E"}) && !read_exponent(exponent)) return Error::not_a_number;
    const Error error = read_unit(mantissa, list);
    if (error != Error::none) return error;
    if (quoted && !take({"\""})) return Error::not_a_number;
    place_point(value, mantissa, exponent - static_cast<int>(fraction.size()));
    return Error::none;
  }

  /// Clamps the exponent to 400 either way. By then any mantissa that fits in the text is out of
  /// range, or rounds to zero.
  bool read_exponent(int& exponent) {
    const bool negative = take_minus();
    const std::string_view run = take_run(digits);
    for (const char digit : run) exponent = (std::min)(exponent * 10 + (digit - '0'), 400);
    if (negative) exponent = -exponent;
    return !run.empty();
  }

  Error read_unit(std::string& mantissa, ParsedList& list) {
    if (peek_run(letters).size() == 1 && take({"f", "F", "d", "D"})) return Error::none;
    ListParser ahead = *this;
    ahead.skip_spaces();
    if (ahead.at_label()) return Error::none;
    std::string word(ahead.take_run(letters));
    if (word.empty()) return Error::none;
    for (char& letter : word) letter = letters[letters.find(letter) % 26];
    if (word != "m" && word != "km") {
      const bool meant_as_number =
          word == "nan" || word == "inf" || word == "infinity" || !ahead.peek_run(digits).empty();
      return meant_as_number ? Error::not_a_number : Error::unknown_unit;
    }
    if (word == "km") mantissa += "000";
    multiply_add(mantissa, units_per_metre_, 0);
    list.used_unit = true;
    list.spaced_unit |= !at_one_of(letters);
    *this = ahead;
    return Error::none;
  }

  /// Sets the digits of `value` to mantissa * 10^exponent.
  static void place_point(Decimal& value, std::string mantissa, int exponent) {
    const auto decimals = static_cast<std::size_t>((std::max)(-exponent, 0));
    mantissa.append(static_cast<std::size_t>((std::max)(exponent, 0)), '0');
    if (mantissa.size() < decimals) mantissa.insert(0, decimals - mantissa.size(), '0');
    value.whole = mantissa.substr(0, mantissa.size() - decimals);
    value.fraction = mantissa.substr(mantissa.size() - decimals);
  }

  std::string_view rest_;
  Notation notation_;
  bool has_quotes_;
  char separator_ = ',';
  std::uint32_t units_per_metre_;
};

}  // namespace floating_origin::detail
