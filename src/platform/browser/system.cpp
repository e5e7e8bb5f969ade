#include "platform/system.hpp"

#include <emscripten/console.h>
#include <emscripten/heap.h>

#include "platform/browser/page.hpp"

namespace aisle {

PlatformTraits platform_traits() {
  return {.owns_all_keys = false,
          .other_players = false,
          .shares_links = true,
          .full_screen = page()["screen"]["offersFullScreen"].isTrue(),
          .touch = page()["pointer"]["isFinger"].isTrue()};
}

bool prefers_reduced_motion() {
  return page()["screen"]["reducedMotion"]["matches"].isTrue();
}

std::optional<WebPage> web_page() {
  using emscripten::val;
  return WebPage{page()["address"].as<std::string>(),
                 val::global("location")["search"].as<std::string>(),
                 {val::global("innerWidth").as<int>(), val::global("innerHeight").as<int>()}};
}

void log_line(const std::string& line) {
  emscripten_console_log(line.c_str());
}

// No library writes to standard error in a browser, so there is nothing to silence.
QuietStandardError::QuietStandardError() : saved_(-1) {}
QuietStandardError::~QuietStandardError() {
  static_cast<void>(saved_);
}

// WebAssembly's memory never shrinks, so its present size is also its peak.
double current_rss_mb() {
  return static_cast<double>(emscripten_get_heap_size()) / 1e6;
}

double peak_rss_mb() {
  return current_rss_mb();
}

}  // namespace aisle
