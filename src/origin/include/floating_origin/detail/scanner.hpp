// The grammar of coordinates as people type and paste them. Not part of the interface.

#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "decimal.hpp"

namespace floating_origin {

/// Why a text is not a position. describe() puts it in words.
enum class TextError {
  none,
  too_long,
  not_a_number,
  unknown_unit,
  thousands_separators,
  missing_value,
  unmatched_bracket,
  wrong_count,
  out_of_range,
};

namespace detail {

/// Reads a list of numbers from UTF-8 text. Reading stops at the first error.
class Scanner {
 public:
  Scanner(std::string_view text, std::uint32_t units_per_metre)
      : rest_(text), units_per_metre_(units_per_metre) {}

  TextError read_list(std::vector<Decimal>& values) {
    skip_spaces();
    const std::size_t bracket = rest_.empty() ? none : opening.find(rest_.front());
    if (bracket != none) rest_.remove_prefix(1);
    skip_spaces();
    while (!at_end_of_list()) {
      if (!values.empty() && at_digit_group()) return TextError::thousands_separators;
      const TextError error = read_value(values.emplace_back());
      if (error != TextError::none) return error;
      const bool spaced = skip_spaces();
      const bool comma = take({",", full_width_comma});
      skip_spaces();
      if (comma && at_end_of_list()) return TextError::missing_value;
      if (!spaced && !comma && !at_end_of_list()) return TextError::not_a_number;
    }
    if (bracket != none && !take({closing.substr(bracket, 1)})) return TextError::unmatched_bracket;
    skip_spaces();
    if (rest_.empty()) return TextError::none;
    return at_end_of_list() ? TextError::unmatched_bracket : TextError::not_a_number;
  }

 private:
  static constexpr std::size_t none = std::string_view::npos;
  static constexpr std::string_view opening = "([{<";
  static constexpr std::string_view closing = ")]}>";
  static constexpr std::string_view digits = "0123456789";
  static constexpr std::string_view letters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  static constexpr std::string_view no_break_space = "\xC2\xA0";
  static constexpr std::string_view thin_space = "\xE2\x80\x89";
  static constexpr std::string_view narrow_no_break_space = "\xE2\x80\xAF";
  static constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  static constexpr std::string_view full_width_comma = "\xEF\xBC\x8C";
  static constexpr std::string_view minus_sign = "\xE2\x88\x92";
  static constexpr std::string_view en_dash = "\xE2\x80\x93";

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

  bool skip_spaces() {
    const std::size_t before = rest_.size();
    while (take({" ", "\t", "\r", "\n", no_break_space, thin_space, narrow_no_break_space,
                 byte_order_mark})) {
    }
    return rest_.size() != before;
  }

  /// Takes a sign if there is one, and says whether it was a minus.
  bool take_minus() { return !take({"+"}) && take({"-", minus_sign, en_dash}); }

  bool at_end_of_list() const { return rest_.empty() || closing.find(rest_.front()) != none; }

  /// The "000" of 1,000: nobody writes a coordinate that way.
  bool at_digit_group() const { return peek_run(digits).size() == 3 && rest_.front() == '0'; }

  /// Typesetting groups digits with thin spaces and apostrophes, whatever the digits are.
  bool at_typeset_group() const {
    Scanner ahead = *this;
    return ahead.take({thin_space, narrow_no_break_space, "'", "_"}) &&
           ahead.peek_run(digits).size() == 3;
  }

  TextError read_value(Decimal& value) {
    if (take({",", full_width_comma})) return TextError::missing_value;
    const bool quoted = take({"\""});  // JSON holds exact coordinates as strings.
    value.negative = take_minus();
    std::string mantissa(take_run(digits));
    if (!mantissa.empty() && at_typeset_group()) return TextError::thousands_separators;
    const std::string_view fraction = take({"."}) ? take_run(digits) : std::string_view();
    mantissa += fraction;
    if (mantissa.empty()) return TextError::not_a_number;

    int exponent = 0;
    if (take({"e", "E"}) && !read_exponent(exponent)) return TextError::not_a_number;
    const TextError error = read_unit(mantissa);
    if (error != TextError::none) return error;
    if (quoted && !take({"\""})) return TextError::not_a_number;
    place_point(value, mantissa, exponent - static_cast<int>(fraction.size()));
    return TextError::none;
  }

  /// Saturates where any mantissa that fits the text is already out of range, or rounds to zero.
  bool read_exponent(int& exponent) {
    const bool negative = take_minus();
    const std::string_view run = take_run(digits);
    for (const char digit : run) exponent = std::min(exponent * 10 + (digit - '0'), 400);
    if (negative) exponent = -exponent;
    return !run.empty();
  }

  TextError read_unit(std::string& mantissa) {
    Scanner ahead = *this;
    ahead.skip_spaces();
    std::string word(ahead.take_run(letters));
    if (word.empty()) return TextError::none;
    for (char& letter : word) letter = letters[letters.find(letter) % 26];
    if (word != "m" && word != "km") {
      const bool meant_as_number =
          word == "nan" || word == "inf" || word == "infinity" || !ahead.peek_run(digits).empty();
      return meant_as_number ? TextError::not_a_number : TextError::unknown_unit;
    }
    if (word == "km") mantissa += "000";
    multiply_add(mantissa, units_per_metre_, 0);
    *this = ahead;
    return TextError::none;
  }

  /// value = mantissa * 10^exponent
  static void place_point(Decimal& value, std::string mantissa, int exponent) {
    const auto decimals = static_cast<std::size_t>(std::max(-exponent, 0));
    mantissa.append(static_cast<std::size_t>(std::max(exponent, 0)), '0');
    if (mantissa.size() < decimals) mantissa.insert(0, decimals - mantissa.size(), '0');
    value.whole = mantissa.substr(0, mantissa.size() - decimals);
    value.fraction = mantissa.substr(mantissa.size() - decimals);
  }

  std::string_view rest_;
  std::uint32_t units_per_metre_;
};

}  // namespace detail
}  // namespace floating_origin
