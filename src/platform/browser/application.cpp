// The page owns the loop. These are the functions that its scripts call, as page/types.d.ts
// declares them.

#include "platform/application.hpp"

#include <new>

#include <emscripten/bind.h>

#include "platform/browser/page.hpp"
#include "platform/usage_error.hpp"

namespace aisle {
namespace {

Launcher launcher = nullptr;
std::unique_ptr<Application> application;

/// Returns the result of `work`. If that throws, it shows the reason in the page and returns false.
template <class Work>
bool reporting_failure(Work work) {
  try {
    return work();
  } catch (const UsageError& error) {
    page().call<void>("refuseLink", std::string(error.what()), error.usable_query());
  } catch (const std::bad_alloc&) {
    page().call<void>("fail", std::string("the browser has too little memory to give"));
  } catch (const std::exception& error) {
    page().call<void>("fail", std::string(error.what()));
  }
  return false;
}

bool launch() {
  return reporting_failure([] {
    application = launcher({});
    return application != nullptr;
  });
}

bool step() {
  return reporting_failure([] { return application->step(); });
}

void graphics_lost() {
  application->graphics_lost();
}

bool graphics_restored() {
  return reporting_failure([] {
    application->graphics_restored();
    return true;
  });
}

std::string telemetry() {
  return application ? application->telemetry() : std::string();
}

std::string controls() {
  return application ? application->controls() : std::string();
}

std::string announcement() {
  return application->announcement();
}

bool is_figure() {
  return application->is_figure();
}

bool captures_mouse_at(float x, float y) {
  return application->captures_mouse_at({x, y});
}

}  // namespace

int run_application(int /*argc*/, char** /*argv*/, Launcher launch) {
  launcher = launch;
  return 0;
}

EMSCRIPTEN_BINDINGS(program) {
  emscripten::function("launch", launch);
  emscripten::function("step", step);
  emscripten::function("graphicsLost", graphics_lost);
  emscripten::function("graphicsRestored", graphics_restored);
  emscripten::function("telemetry", telemetry);
  emscripten::function("controls", controls);
  emscripten::function("announcement", announcement);
  emscripten::function("isFigure", is_figure);
  emscripten::function("capturesMouseAt", captures_mouse_at);
}

}  // namespace aisle
