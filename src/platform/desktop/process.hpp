#pragma once

// This process and those that it starts. posix/ and windows/ each implement it.

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace aisle {

inline constexpr std::string_view out_of_memory_line =
    "there is not enough memory; close other programs, or try a smaller --size or --quality low";

/// Call it first. Afterwards the three standard streams are taken, so that no file or socket gets
/// the number of a closed one; a closed pipe or a file-size limit is a failed write; and Ctrl-C, a
/// kill or a closed terminal sets stop_requested() and fails any write that is waiting for a
/// reader.
void prepare_process();
bool stop_requested();

/// Goes around a wait that nothing interrupts, as a swap's on Wayland while the window is hidden.
/// If it lasts for a second after a request to stop, the process exits on the spot.
void mark_endless_wait(bool waiting);

/// In UTF-8, without the program's name.
std::vector<std::string> command_line_words(int argc, char** argv);

/// Drivers and threads that find no memory seldom say that it was the cause.
bool memory_is_short();

/// On standard error, or in a dialog if there is none.
void show_failure(std::string_view line);

/// Another program, which reads what is written to it and shares this one's standard error. Ctrl-C
/// does not reach it, so that it can finish its work.
class ChildProcess {
 public:
  /// The first word is looked for on the PATH. Throws std::system_error.
  explicit ChildProcess(const std::vector<std::string>& words);

  /// Kills it, unless it has finished.
  ~ChildProcess();

  /// Returns false if it has stopped reading.
  bool write(std::string_view bytes);

  /// Ends its input, waits for it, and returns whether it succeeded.
  bool finish();

 private:
  struct Native;
  std::unique_ptr<Native> native_;
};

}  // namespace aisle
