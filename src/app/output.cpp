#include "app/output.hpp"

#include <cerrno>
#include <iostream>
#include <utility>

#include <fmt/format.h>

#include "app/cli/flag_values.hpp"

namespace aisle {

Output::Output(std::filesystem::path path) : path_(std::move(path)) {
  if (path_ == "-") return;
  file_.open(path_, std::ios::binary | std::ios::app);
  check(file_);
}

void Output::write(std::string_view bytes) {
  // Pipes and devices cannot be emptied, and need not be.
  if (!std::exchange(begun_, true) && file_.is_open() && std::filesystem::is_regular_file(path_)) {
    std::filesystem::resize_file(path_, 0);
  }
  std::ostream& stream = file_.is_open() ? file_ : std::cout;
  check(stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size())).flush());
}

void Output::check(const std::ostream& stream) const {
  if (stream) return;
  const std::string reason = std::generic_category().message(errno);
  if (path_ == "-") throw std::runtime_error("cannot write to standard output: " + reason);
  throw std::runtime_error(
      fmt::format("cannot write {}: {}; name a file in a folder that you can write to",
                  in_quotes(path_.string()), reason));
}

}  // namespace aisle
