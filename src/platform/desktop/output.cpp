#include "platform/output.hpp"

#include <optional>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "platform/desktop/files.hpp"
#include "platform/desktop/process.hpp"

namespace aisle {
namespace {

namespace fs = std::filesystem;

/// Does something to an output, and words its failure for the user.
template <class Action>
auto attempt(const fs::path& path, Action action) {
  try {
    return action();
  } catch (const std::system_error& error) {
    const std::error_code cause = error.code();
    if (path == "-")
      throw std::runtime_error("cannot write to standard output: " + cause.message());
    const bool full = cause == std::errc::no_space_on_device || cause == std::errc::file_too_large;
    throw std::runtime_error(fmt::format("cannot write {:?}: {}; {}", utf8_of(path),
                                         cause.message(),
                                         full ? "make room for it, or name a file elsewhere"
                                              : "name a file in a folder that you can write to"));
  }
}

class Stream final : public Output {
 public:
  explicit Stream(fs::path path) : path_(std::move(path)) {
    if (path_ != "-") file_ = attempt(path_, [&] { return open_file(path_, Opening::append); });
    // What a write could not pass on must not be tried again at exit.
    std::setvbuf(file(), nullptr, _IONBF, 0);
  }

  void write(std::string_view bytes) override {
    attempt(path_, [&] {
      // Pipes and devices cannot be emptied, and need not be.
      if (!std::exchange(begun_, true) && file_ && fs::is_regular_file(path_)) {
        fs::resize_file(path_, 0);
      }
      try {
        write_all(file(), bytes);
      } catch (const std::system_error&) {
        // The reader was not reading, or the same Ctrl-C has ended it.
        if (!stop_requested() || fs::is_regular_file(path_)) throw;
      }
    });
  }

  void finish() override {}

 private:
  std::FILE* file() const { return file_ ? file_.get() : stdout; }

  fs::path path_;
  File file_;
  bool begun_ = false;
};

class WholeFile final : public Output {
 public:
  explicit WholeFile(fs::path path) : path_(std::move(path)) {
    // Only a trial, so that a run that is killed before it writes leaves nothing behind.
    attempt(path_, [&] { const Draft trial(path_); });
  }

  void write(std::string_view bytes) override {
    attempt(path_, [&] {
      if (!draft_) file_ = open_file(draft_.emplace(path_).path(), Opening::append);
      write_all(file_.get(), bytes);
    });
  }

  void finish() override {
    file_.reset();
    if (draft_) attempt(path_, [&] { draft_->commit(); });
  }

 private:
  fs::path path_;
  std::optional<Draft> draft_;
  File file_;
};

class Encoder final : public Output {
 public:
  Encoder(fs::path path, const EncoderCommand& command) : path_(std::move(path)) {
    attempt(path_, [&] { draft_.emplace(path_); });
    const std::vector<std::string> words = command(utf8_of(draft_->path()));
    program_ = words.at(0);
    try {
      child_.emplace(words);
    } catch (const std::system_error& error) {
      throw MissingEncoder(error.code() == std::errc::no_such_file_or_directory
                               ? "it is not on the PATH"
                               : error.code().message());
    }
  }

  void write(std::string_view bytes) override {
    if (!child_->write(bytes)) fail();
  }

  void finish() override {
    if (!child_->finish()) fail();
    attempt(path_, [&] { draft_->commit(); });
  }

 private:
  [[noreturn]] void fail() const {
    throw std::runtime_error(fmt::format("{} failed, so {:?} was not written; is the disk full?",
                                         program_, utf8_of(path_)));
  }

  fs::path path_;
  std::string program_;
  std::optional<Draft> draft_;
  std::optional<ChildProcess> child_;
};

/// A pipe, a device or a name such as /dev/stdout cannot be replaced by another file.
bool replaceable(const fs::path& path) {
  std::error_code ignored;
  const std::string name = utf8_of(path);
  const bool descriptor =
      name == "-" || name.starts_with("/dev/std") || name.find("/fd/") != std::string::npos;
  return !descriptor && (fs::is_regular_file(path, ignored) || !fs::exists(path, ignored));
}

}  // namespace

std::unique_ptr<Output> open_stream(const fs::path& path) {
  return std::make_unique<Stream>(path);
}

std::unique_ptr<Output> open_whole_file(const fs::path& path) {
  if (!replaceable(path)) return open_stream(path);
  return std::make_unique<WholeFile>(path);
}

std::unique_ptr<Output> open_encoder(const fs::path& path, const EncoderCommand& command) {
  if (!replaceable(path)) {
    throw std::runtime_error(
        fmt::format("cannot write {:?}: it is not an ordinary file", utf8_of(path)));
  }
  return std::make_unique<Encoder>(path, command);
}

std::string deliver_screenshot(std::string_view png) {
  try {
    const auto name = [](int number) { return fmt::format("endless-aisle-{}.png", number); };
    return fmt::format("Saved {} in the working folder.", utf8_of(write_numbered_file(name, png)));
  } catch (const std::system_error& error) {
    return fmt::format("No screenshot was saved in the working folder: {}.",
                       error.code().message());
  }
}

}  // namespace aisle
