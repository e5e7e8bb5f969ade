#include "app/cli/arguments.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "app/cli/flags.hpp"
#include "app/cli/refusal.hpp"
#include "hud/units.hpp"
#include "sim/coordinates.hpp"

namespace aisle {
namespace {

/// Whether the plus sign that follows `before` is an exponent's, as in 1e+20.
bool ends_in_exponent_mark(std::string_view before) {
  if (!before.ends_with('e') && !before.ends_with('E')) return false;
  before.remove_suffix(1);
  if (before.ends_with('.')) before.remove_suffix(1);
  return !before.empty() && before.back() >= '0' && before.back() <= '9';
}

/// As in a browser, a percent sign that starts no escape stands for itself. A plus sign is a space
/// in a query, but nobody who types 1e+20 means that.
std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view digits = text.substr(at + 1, 2);
    const char* const end = digits.data() + digits.size();
    unsigned char byte = 0;
    if (text[at] == '%' && digits.size() == 2 &&
        std::from_chars(digits.data(), end, byte, 16).ptr == end) {
      decoded += static_cast<char>(byte);
      at += 2;
    } else {
      decoded += text[at] == '+' && !ends_in_exponent_mark(decoded) ? ' ' : text[at];
    }
  }
  return decoded;
}

std::string percent_encoded(std::string_view text) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._,:/";
  std::string encoded;
  for (const char letter : text) {
    if (plain.find(letter) == std::string_view::npos) {
      encoded += fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    } else {
      encoded += letter;
    }
  }
  return encoded;
}

}  // namespace

// A shell splits `--at 100, -200` or `--reach 40 km` in two, and the second half must not be taken
// for a flag. No library for command lines reads values that way, which is why this uses none.
Arguments split_command_line(std::span<const std::string> words) {
  const auto is_flag = [](std::string_view word) { return word.starts_with("--") || word == "-h"; };
  Arguments arguments;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string& word = words[index];
    const auto equals = word.find('=');
    const Flag* flag = flag_named(lowercase(word.substr(0, equals)));
    if (flag == nullptr) {
      if (word != "--") arguments.push_back({word});
      continue;
    }
    Argument& argument = arguments.emplace_back(Argument{std::string(flag->name)});
    const bool attached = equals != std::string::npos;
    const auto more = [&] { return index + 1 < words.size() && !is_flag(words[index + 1]); };
    if (flag->is_switch() ? attached : !attached && !more()) {
      const char* cause = flag->is_switch() ? "takes no value" : "needs a value";
      throw usage_error({argument, cause, example_of(*flag)}, Syntax::command_line, arguments);
    }
    if (flag->is_switch()) continue;
    argument.value = attached ? word.substr(equals + 1) : words[++index];
    const bool is_list = flag->value.find(',') != std::string_view::npos;
    while (more() && (is_list || is_unit(words[index + 1]))) argument.value += " " + words[++index];
  }
  return arguments;
}

Arguments split_query(std::string_view query) {
  if (query.starts_with('?')) query.remove_prefix(1);
  Arguments arguments;
  while (!query.empty()) {
    const std::string_view pair = query.substr(0, query.find('&'));
    query.remove_prefix(std::min(pair.size() + 1, query.size()));
    if (pair.empty()) continue;
    const std::size_t equals = std::min(pair.find('='), pair.size());
    std::string name = lowercase(percent_decoded(pair.substr(0, equals)));
    name.replace(0, name.find_first_not_of('-'), "--");
    arguments.push_back({name, percent_decoded(pair.substr(std::min(equals + 1, pair.size())))});
  }
  return arguments;
}

std::string join_arguments(const Arguments& arguments, Syntax syntax) {
  std::string text;
  for (const auto& [name, value] : arguments) {
    if (syntax == Syntax::link) {
      text += (text.empty() ? "?" : "&") + percent_encoded(name_in(syntax, name));
      if (!value.empty()) text += "=" + percent_encoded(value);
    } else {
      text += (text.empty() ? "" : " ") + name;
      if (!value.empty()) text += " " + value;
    }
  }
  return text;
}

const Argument* find_argument(const Arguments& arguments, std::string_view name) {
  const auto found = std::find_if(arguments.rbegin(), arguments.rend(),
                                  [&](const Argument& argument) { return argument.name == name; });
  return found == arguments.rend() ? nullptr : &*found;
}

std::string_view name_in(Syntax syntax, std::string_view name) {
  return syntax == Syntax::link && name.starts_with("--") ? name.substr(2) : name;
}

}  // namespace aisle
