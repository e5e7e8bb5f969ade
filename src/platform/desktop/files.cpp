#include "platform/desktop/files.hpp"

#include <cerrno>
#include <random>
#include <utility>

#include <fmt/format.h>

namespace aisle {

namespace fs = std::filesystem;

void write_all(std::FILE* file, std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() || std::fflush(file) != 0) {
    throw std::system_error(errno, std::generic_category());
  }
}

fs::path write_numbered_file(const std::function<fs::path(int)>& name, std::string_view bytes) {
  for (int number = 1;; ++number) {
    fs::path path = name(number);
    File file;
    try {
      file = open_file(path, Opening::create_new);
      write_all(file.get(), bytes);
      wait_for_disk(file.get());
      return path;
    } catch (const std::system_error& error) {
      if (error.code() == std::errc::file_exists) continue;
      if (!file) throw;
      file.reset();
      fs::remove(path);
      throw;
    }
  }
}

Draft::Draft(fs::path target) : target_(std::move(target)) {
  const fs::file_status old = fs::status(target_);  // Throws at a loop of links.
  if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
    throw std::system_error(std::make_error_code(std::errc::permission_denied));
  }
  while (fs::is_symlink(target_)) target_ = target_.parent_path() / fs::read_symlink(target_);
  path_ = target_.parent_path() / fmt::format("endless-aisle-{:08x}.part", std::random_device{}());
  open_file(path_, Opening::create_new);
}

Draft::~Draft() {
  std::error_code ignored;
  fs::remove(path_, ignored);
}

void Draft::commit() {
  wait_for_disk(open_file(path_, Opening::append).get());
  if (fs::exists(target_)) fs::permissions(path_, fs::status(target_).permissions());
  fs::rename(path_, target_);
}

}  // namespace aisle
