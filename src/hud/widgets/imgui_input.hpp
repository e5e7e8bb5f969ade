#pragma once

#include <chrono>
#include <deque>
#include <string>

#include "platform/window.hpp"

namespace aisle {

/// Dear ImGui's platform back end, on any Window. It works in the drawable's pixels.
class ImGuiInput {
 public:
  /// Needs a current Dear ImGui context.
  explicit ImGuiInput(const Window& window);
  ~ImGuiInput();
  ImGuiInput(const ImGuiInput&) = delete;
  ImGuiInput& operator=(const ImGuiInput&) = delete;

  void feed(const InputEvent& event) { waiting_.push_back(event); }

  /// Call it before ImGui::NewFrame().
  void new_frame(glm::ivec2 size);

 private:
  void pass_on_events();

  const Window& window_;
  std::deque<InputEvent> waiting_;
  std::string clipboard_;  ///< Dear ImGui reads it through a pointer.
  std::chrono::steady_clock::time_point last_frame_ = std::chrono::steady_clock::now();
};

}  // namespace aisle
