#include <array>
#include <atomic>
#include <csignal>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <unistd.h>

#include "platform/desktop/process.hpp"

namespace aisle {
namespace {

std::atomic<bool> stop_signalled{false};
std::atomic<bool> in_endless_wait{false};
static_assert(std::atomic<bool>::is_always_lock_free, "signal handlers use them");

/// Without SA_RESTART, so that the signal fails a write that is waiting.
void handle_signal(int number, void (*handler)(int), int flags = 0) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = flags;
  sigaction(number, &action, nullptr);
}

void on_stop(int /*number*/) {
  if (!stop_signalled.exchange(true)) alarm(1);
}

/// A wait may begin just after the request to stop, so it is repeated until the process ends.
void on_alarm(int /*number*/) {
  if (in_endless_wait) _exit(0);
  alarm(1);
}

/// Drivers use what malloc did not give them, or abort.
void on_crash(int number) {
  if (memory_is_short()) {
    show_failure(out_of_memory_line);
    _exit(1);
  }
  raise(number);
}

bool memory_is_limited() {
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) return true;
  }
  return false;
}

}  // namespace

void prepare_process() {
  // Each is opened the wrong way round, so that using it still fails as if it were closed.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }

  handle_signal(SIGALRM, on_alarm);
  handle_signal(SIGINT, on_stop);
  handle_signal(SIGTERM, on_stop);
  const bool under_nohup = std::signal(SIGHUP, SIG_IGN) == SIG_IGN;
  if (!under_nohup) handle_signal(SIGHUP, on_stop);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // With no limit, memory is not refused: the kernel kills a process, which nothing can catch.
  if (!memory_is_limited()) return;
  for (const int number : {SIGSEGV, SIGBUS, SIGABRT}) {
    handle_signal(number, on_crash, static_cast<int>(SA_RESETHAND));
  }
}

bool stop_requested() {
  return stop_signalled;
}

void mark_endless_wait(bool waiting) {
  in_endless_wait = waiting;
}

std::vector<std::string> command_line_words(int argc, char** argv) {
  return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

bool memory_is_short() {
  constexpr std::size_t bytes = 400'000'000;  // More than a software driver, or its largest buffer.
  void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) return true;
  munmap(block, bytes);
  return false;
}

// It allocates nothing, and a signal handler may call it.
void show_failure(std::string_view line) {
  const auto part = [](std::string_view text) {
    return iovec{const_cast<char*>(text.data()), text.size()};
  };
  const std::array parts{part("warehouse: "), part(line), part("\n")};
  [[maybe_unused]] const auto written = writev(STDERR_FILENO, parts.data(), parts.size());
}

}  // namespace aisle
