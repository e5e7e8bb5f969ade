#pragma once

// What the program writes for the user. Every failure throws std::runtime_error with one line for
// them. An output is opened before any work is done, so that a bad path fails at once, and what was
// at that path stays until there is something to put in its place. The path "-" is standard output.

#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace aisle {

class Output {
 public:
  virtual ~Output() = default;

  virtual void write(std::string_view bytes) = 0;

  /// Call it after the last write.
  virtual void finish() = 0;
};

/// Can be read while it grows: each write is passed on at once.
std::unique_ptr<Output> open_stream(const std::filesystem::path& path);

/// Appears whole at finish(), or never.
std::unique_ptr<Output> open_whole_file(const std::filesystem::path& path);

/// The name and the arguments of a program that reads standard input and writes the given file.
using EncoderCommand = std::function<std::vector<std::string>(const std::string& file)>;

/// The program could not be started. Only the cause.
class MissingEncoder : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A whole file that another program makes from what is written. No shell is involved.
std::unique_ptr<Output> open_encoder(const std::filesystem::path& path,
                                     const EncoderCommand& command);

/// Gives the user a PNG file under a name that is not yet taken, and returns a line that says
/// where, or why not.
std::string deliver_screenshot(std::string_view png);

}  // namespace aisle
