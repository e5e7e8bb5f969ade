#include "platform/system.hpp"

#include <cstdio>

#include "platform/desktop/files.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace aisle {

PlatformTraits platform_traits() {
  return {};
}

std::optional<WebPage> web_page() {
  return std::nullopt;
}

void log_line(const std::string& line) {
  std::fputs(("warehouse: " + line + '\n').c_str(), stderr);
}

// Windows also has dup, dup2, fileno and close, under the same names.
QuietStandardError::QuietStandardError() : saved_(dup(fileno(stderr))) {
#ifdef _WIN32
  const File nowhere(std::fopen("NUL", "w"));
#else
  const File nowhere(std::fopen("/dev/null", "w"));
#endif
  if (saved_ >= 0 && nowhere) dup2(fileno(nowhere.get()), fileno(stderr));
}

QuietStandardError::~QuietStandardError() {
  if (saved_ < 0) return;
  std::fflush(stderr);
  dup2(saved_, fileno(stderr));
  close(saved_);
}

}  // namespace aisle
