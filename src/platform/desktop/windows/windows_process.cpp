#include <atomic>
#include <cstdio>

#include <fcntl.h>
#include <io.h>

#include "platform/desktop/files.hpp"
#include "platform/desktop/process.hpp"
#include "platform/desktop/windows/win32.hpp"
#include "platform/system.hpp"

#include <psapi.h>
#include <shellapi.h>

// On a laptop with two GPUs, NVIDIA's and AMD's drivers give the faster one to a program that
// exports these names.
extern "C" {
// NOLINTBEGIN(readability-identifier-naming): the drivers fix the names.
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) DWORD AmdPowerXpressRequestHighPerformance = 1;
// NOLINTEND(readability-identifier-naming)
}

namespace aisle {
namespace {

std::atomic<bool> stop_signalled{false};
bool has_standard_error = true;

/// Windows calls this on a new thread for each event, and ends the process if it returns FALSE.
BOOL WINAPI on_console_event(DWORD /*event*/) {
  if (stop_signalled.exchange(true)) return ChildProcess::kill_running() ? TRUE : FALSE;
  CancelIoEx(GetStdHandle(STD_OUTPUT_HANDLE), nullptr);
  Sleep(INFINITE);  // If the console was closed, returning would end the process at once.
  return TRUE;
}

bool is_open(std::FILE* stream) {
  if (_fileno(stream) < 0) return false;
  return GetFileType(as_handle(_get_osfhandle(_fileno(stream)))) != FILE_TYPE_UNKNOWN;
}

/// The program is marked as a windowed one, so that a double click opens no console. Such a program
/// gets the streams that were redirected, but must ask for the terminal that started it.
void use_parent_console() {
  const bool had_output = is_open(stdout);
  const bool had_error = is_open(stderr);
  const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
  const char* device = attached ? "CONOUT$" : "NUL";
  if (!had_output) std::freopen(device, "w", stdout);
  if (!had_error) std::freopen(device, "w", stderr);
  has_standard_error = had_error || attached;
  std::setvbuf(stderr, nullptr, _IONBF, 0);
  // In text mode, every byte 0x0A of a picture would be written as 0x0D 0x0A.
  if (had_output && _isatty(_fileno(stdout)) == 0) _setmode(_fileno(stdout), _O_BINARY);
}

PROCESS_MEMORY_COUNTERS memory_counters() {
  PROCESS_MEMORY_COUNTERS memory{};
  K32GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
  return memory;
}

}  // namespace

void prepare_process() {
  use_parent_console();
  SetConsoleCtrlHandler(on_console_event, TRUE);
  // GLFW unloads this library when it ends, but Wine 8's may still have a thread running in it.
  LoadLibraryExW(L"xinput1_4.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
}

bool stop_requested() {
  return stop_signalled;
}

// main's arguments have been through the system's code page, which loses other scripts.
std::vector<std::string> command_line_words(int /*argc*/, char** /*argv*/) {
  int count = 0;
  const std::unique_ptr<LPWSTR, decltype(&LocalFree)> wide(
      CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
  std::vector<std::string> words;
  for (int index = 1; index < count; ++index) words.push_back(utf8_of(wide.get()[index]));
  return words;
}

void show_failure(const std::string& line) {
  if (has_standard_error) return log_line(line);
  MessageBoxW(nullptr, utf16_of(line).c_str(), L"Endless Aisle", MB_OK | MB_ICONERROR);
}

bool prefers_reduced_motion() {
  BOOL animates = TRUE;
  SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
  return animates == FALSE;
}

double peak_rss_mb() {
  return static_cast<double>(memory_counters().PeakWorkingSetSize) / 1e6;
}

double current_rss_mb() {
  return static_cast<double>(memory_counters().WorkingSetSize) / 1e6;
}

}  // namespace aisle
