#pragma once

#include <filesystem>
#include <fstream>
#include <string_view>

namespace aisle {

/// A file that the user named, or standard output for "-". It opens at once, so that a bad path
/// fails before any work is done, but what was there is kept until the first write.
/// Every failure throws std::runtime_error with one line for the user.
class Output {
 public:
  explicit Output(std::filesystem::path path);

  /// Writes and flushes.
  void write(std::string_view bytes);

 private:
  void check(const std::ostream& stream) const;

  std::filesystem::path path_;
  std::ofstream file_;
  bool begun_ = false;
};

}  // namespace aisle
