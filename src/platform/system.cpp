#include "platform/system.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <string>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <io.h>
#include <windows.h>

#include <psapi.h>
#else
#include <unistd.h>
#endif
#ifdef __APPLE__
#include <mach/mach.h>
#endif

namespace aisle {
namespace {

std::atomic<bool> stop_signalled{false};
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler sets it");

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

struct ResidentBytes {
  double now = 0;
  double peak = 0;
};

#ifdef _WIN32

constexpr const char* null_device = "NUL";

std::filesystem::path configuration_folder() {
  const wchar_t* folder = _wgetenv(L"APPDATA");
  return folder != nullptr ? folder : L"";
}

std::FILE* create_file(const std::filesystem::path& path) {
  return _wfopen(path.c_str(), L"wbx");
}

bool reach_disk(std::FILE* file) {
  return _commit(_fileno(file)) == 0;
}

/// Windows forgets a handler each time that it calls it.
void on_stop_signal(int number) {
  stop_signalled = true;
  std::signal(number, on_stop_signal);
}

void install_signal_handlers() {
  for (const int number : {SIGINT, SIGTERM, SIGBREAK}) std::signal(number, on_stop_signal);
}

#else

constexpr const char* null_device = "/dev/null";

std::filesystem::path configuration_folder() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::filesystem::path(value != nullptr ? value : "");
  };
  // The XDG specification has a relative path ignored.
  if (auto folder = variable("XDG_CONFIG_HOME"); folder.is_absolute()) return folder;
  const std::filesystem::path home = variable("HOME");
  if (home.empty()) return {};
#ifdef __APPLE__
  return home / "Library" / "Application Support";
#else
  return home / ".config";
#endif
}

std::FILE* create_file(const std::filesystem::path& path) {
  return std::fopen(path.c_str(), "wbx");
}

bool reach_disk(std::FILE* file) {
  return fsync(fileno(file)) == 0;
}

void install_signal_handlers() {
  struct sigaction stop {};
  stop.sa_handler = [](int /*number*/) { stop_signalled = true; };
  stop.sa_flags = SA_RESTART;
  sigaction(SIGINT, &stop, nullptr);
  sigaction(SIGTERM, &stop, nullptr);
  const bool under_nohup = std::signal(SIGHUP, SIG_IGN) == SIG_IGN;
  if (!under_nohup) sigaction(SIGHUP, &stop, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

#endif

ResidentBytes resident_bytes() {
#if defined(_WIN32)
  PROCESS_MEMORY_COUNTERS memory{};
  K32GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
  return {static_cast<double>(memory.WorkingSetSize),
          static_cast<double>(memory.PeakWorkingSetSize)};
#elif defined(__APPLE__)
  mach_task_basic_info memory{};
  mach_msg_type_number_t count = MACH_TASK_BASIC_INFO_COUNT;
  task_info(mach_task_self(), MACH_TASK_BASIC_INFO, reinterpret_cast<task_info_t>(&memory), &count);
  return {static_cast<double>(memory.resident_size), static_cast<double>(memory.resident_size_max)};
#else
  // Not getrusage, whose peak includes that of the process that started this one.
  ResidentBytes bytes;
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    if (word == "VmRSS:") status >> bytes.now;
    if (word == "VmHWM:") status >> bytes.peak;
  }
  return {bytes.now * 1024, bytes.peak * 1024};
#endif
}

}  // namespace

std::optional<std::filesystem::path> state_file_path() {
  const std::filesystem::path folder = configuration_folder();
  if (folder.empty()) return std::nullopt;
  return folder / "endless-aisle" / "state.json";
}

std::error_code write_new_file(const std::filesystem::path& path, std::string_view bytes) {
  const std::unique_ptr<std::FILE, CloseFile> file(create_file(path));
  const bool written = file &&
                       std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                       std::fflush(file.get()) == 0 && reach_disk(file.get());
  return {written ? 0 : errno, std::generic_category()};
}

void catch_stop_signals() {
  install_signal_handlers();
}

bool stop_requested() {
  return stop_signalled;
}

// Windows has these four functions under the same names.
QuietStandardError::QuietStandardError() : saved_(dup(fileno(stderr))) {
  const std::unique_ptr<std::FILE, CloseFile> nowhere(std::fopen(null_device, "w"));
  if (saved_ >= 0 && nowhere) dup2(fileno(nowhere.get()), fileno(stderr));
}

QuietStandardError::~QuietStandardError() {
  if (saved_ < 0) return;
  std::fflush(stderr);
  dup2(saved_, fileno(stderr));
  close(saved_);
}

double peak_rss_mb() {
  return resident_bytes().peak / 1e6;
}

double current_rss_mb() {
  return resident_bytes().now / 1e6;
}

}  // namespace aisle
