#pragma once

// The platform owns the main loop, since a browser does not let a program keep one.
// desktop/ and browser/ each implement all the headers of this folder.

#include <memory>
#include <span>
#include <string>

#include <glm/vec2.hpp>

namespace aisle {

/// The program that a platform runs. If one of these functions throws, the run ends, and the user
/// is shown the exception's message.
class Application {
 public:
  virtual ~Application() = default;

  /// Runs one frame. Returns false once the run is over; the last picture is then still on show.
  virtual bool step() = 0;

  /// The OpenGL context was lost. There is no step until graphics_restored(), which builds every
  /// OpenGL object again. The simulation is untouched by either.
  virtual void graphics_lost() = 0;
  virtual void graphics_restored() = 0;

  /// Returns the latest frame's line of telemetry, which is empty before the first frame.
  virtual std::string telemetry() const = 0;

  /// JSON that maps the name of each control in view to its x, y, width and height in pixels.
  virtual std::string controls() const = 0;

  /// What a screen reader should say about the latest frame, with one subject on each line.
  virtual std::string announcement() const = 0;

  /// Shows the user a notice.
  virtual void notify(std::string notice) = 0;

  /// Whether the run is one teaching figure alone, which leaves scrolling to the page around it.
  virtual bool is_figure() const = 0;

  /// Whether a click at this pixel is on the warehouse, and so would capture the mouse.
  virtual bool captures_mouse_at(glm::vec2 pixel) const = 0;
};

/// Takes the words of a command line, in UTF-8 and without the program's name. A browser has none.
/// Returns nothing if it has already done all that they ask, as for --help.
using Launcher = std::unique_ptr<Application> (*)(std::span<const std::string> words);

/// Does everything that main() has to. On the desktop it returns the exit status when the run is
/// over: 2 after a UsageError, and 1 after any other failure. In a browser it returns at once, and
/// the browser then calls step() for each frame.
int run_application(int argc, char** argv, Launcher launch);

}  // namespace aisle
