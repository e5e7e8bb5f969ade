#pragma once

// Writing files so that nothing is lost. Each failure throws std::system_error, unless said
// otherwise.

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "platform/paths.hpp"

namespace aisle {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Writes and flushes.
void write_all(std::FILE* file, std::string_view bytes);

/// Writes a whole file under the first of name(1), name(2) and so on that is free, and returns it.
std::filesystem::path write_numbered_file(const std::function<std::filesystem::path(int)>& name,
                                          std::string_view bytes);

/// A new file beside a target, which takes the target's place and permissions if it is committed,
/// and is removed if it is not. Links to the target are left alone.
class Draft {
 public:
  explicit Draft(std::filesystem::path target);
  ~Draft();
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  /// It exists, and starts empty.
  const std::filesystem::path& path() const { return path_; }

  /// Returns once the disk has all of it.
  void commit();

 private:
  std::filesystem::path target_;
  std::filesystem::path path_;
};

// posix/ and windows/ each implement the rest.

enum class Opening : std::uint8_t {
  append,      ///< Makes the file if there is none.
  create_new,  ///< Fails with std::errc::file_exists if there is one.
};

File open_file(const std::filesystem::path& path, Opening opening);
void wait_for_disk(std::FILE* file);

/// Empty if the user has none.
std::filesystem::path configuration_folder();

/// Keeps other copies of the program from locking the same folder. Throws std::runtime_error if one
/// holds it for long. The system lets go of it if the program dies.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

 private:
  static constexpr int patience_ms = 10'000;
  static constexpr const char* busy_reason = "another copy of the program is saving it";

  std::intptr_t handle_;
};

}  // namespace aisle
