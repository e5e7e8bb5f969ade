#pragma once

// Numbers with units, as people type and read them. Each reader returns exactly what was meant, or
// throws BadValue.

#include <stdexcept>
#include <string>
#include <string_view>

#include <glm/vec2.hpp>

#include "sim/limits.hpp"

namespace aisle {

/// The message gives only the cause. Whoever catches it adds the flag and a correct example.
class BadValue : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What a number measures. With no unit it is in metres, metres a second, hertz, degrees or pixels.
enum class Quantity : unsigned char { count, length, speed, rate, angle, pixels };

double read_quantity(std::string_view text, Quantity quantity);
double read_quantity(std::string_view text, Quantity quantity, Limits<double> limits);
float read_quantity(std::string_view text, Quantity quantity, Limits<float> limits);

int read_whole(std::string_view text, Limits<int> limits);

/// The fewest digits that read back as the same number.
std::string write_number(double value);
std::string write_number(float value);

/// Rounds for people, and adds the quantity's own unit.
std::string show_quantity(double value, Quantity quantity);

/// Whether the word is the unit of any quantity.
bool is_unit(std::string_view word);

/// Reads "1280x720", or a screen's name such as "1080p" or "4k".
glm::ivec2 read_size(std::string_view text, Limits<int> side_limits);
std::string write_size(glm::ivec2 size);

}  // namespace aisle
