#include "app/state/saved_state.hpp"

#include <fstream>
#include <random>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "app/state/state_format.hpp"
#include "platform/system.hpp"

namespace aisle {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_state_bytes = 1'000'000;

void throw_if(std::error_code error) {
  if (error) throw std::runtime_error(error.message());
}

std::string utf8_of(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

/// Empty if there is no such file.
std::optional<std::string> read_state_text(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::not_found) return std::nullopt;
  throw_if(error);
  if (!fs::is_regular_file(status)) throw std::runtime_error("it is not an ordinary file");

  std::string text(largest_state_bytes + 1, '\0');
  std::ifstream file(path, std::ios::binary);
  file.read(text.data(), static_cast<std::streamsize>(text.size()));
  if (file) throw std::runtime_error("it is over 1 MB");
  if (!file.eof()) throw std::runtime_error("it cannot be read");
  text.resize(static_cast<std::size_t>(file.gcount()));
  return text;
}

/// The rename replaces the file at the end of any links, and so leaves the links alone.
/// read_state_text has already refused a loop of them.
void replace_file(fs::path path, std::string_view text) {
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  throw_if(error);

  const fs::file_status old = fs::status(path);
  if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
    throw std::runtime_error("it is read-only");
  }
  fs::path fresh = path;
  fresh += fmt::format(".{:08x}.tmp", std::random_device{}());
  error = write_new_file(fresh, text);
  if (!error && fs::exists(old)) fs::permissions(fresh, old.permissions(), error);
  if (!error) fs::rename(fresh, path, error);
  std::error_code ignored;
  if (error) fs::remove(fresh, ignored);
  throw_if(error);
}

}  // namespace

StateFile::StateFile(fs::path path) : path_(std::move(path)) {
  try {
    if (const auto text = read_state_text(path_)) state_ = written_ = decode_state(*text);
  } catch (const std::runtime_error& error) {
    problem_ = fmt::format(
        "{} was not loaded: {}. Using defaults and saving nothing; fix or move it and restart.",
        utf8_of(path_), error.what());
  }
}

std::optional<std::string> StateFile::save(const SavedState& state) {
  state_ = state;
  if (problem_) return problem_;
  try {
    const std::optional<std::string> old_text = read_state_text(path_);
    const std::string text =
        old_text ? amend_state(*old_text, written_, state_) : encode_state(state_);
    if (text.size() > largest_state_bytes) {
      throw std::runtime_error("it would be over 1 MB; delete some places");
    }
    if (text != old_text) replace_file(path_, text);
  } catch (const std::runtime_error& error) {
    return fmt::format("{} was not saved: {}.", utf8_of(path_), error.what());
  }
  written_ = state_;
  return std::nullopt;
}

}  // namespace aisle
