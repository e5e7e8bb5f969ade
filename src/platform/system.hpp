#pragma once

// Everything that differs between POSIX and Windows.

#include <filesystem>
#include <optional>
#include <string_view>
#include <system_error>

namespace aisle {

/// endless-aisle/state.json in the user's configuration folder, if they have one.
std::optional<std::filesystem::path> state_file_path();

/// Creates a file that must not exist yet, and returns once the disk has all of it.
std::error_code write_new_file(const std::filesystem::path& path, std::string_view bytes);

/// From now on Ctrl-C, a kill or a closed terminal only sets stop_requested(), and a closed pipe
/// or a file-size limit is a failed write.
void catch_stop_signals();
bool stop_requested();

/// While one lives, whatever is written to standard error is dropped. With no sound card, ALSA
/// prints a screenful there when OpenAL tries it, and OpenAL has no way to stop that.
class QuietStandardError {
 public:
  QuietStandardError();
  ~QuietStandardError();
  QuietStandardError(const QuietStandardError&) = delete;
  QuietStandardError& operator=(const QuietStandardError&) = delete;

 private:
  int saved_;
};

/// This process's resident memory, in units of 1e6 bytes.
double peak_rss_mb();
double current_rss_mb();

}  // namespace aisle
