#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "render/draw/vertex_probe.hpp"

namespace aisle {

/// How an instrument gets its results back from the GPU.
enum class Readback : std::uint8_t {
  wait,       ///< On a fixed schedule, so that a scripted run gives the same readings every time.
  when_ready  ///< Whenever the GPU has finished, so that no frame of an interactive run waits.
};

/// Probes that are on their way through the GPU, oldest first. Each is sent with a note, which says
/// what the sender needs to know when it comes back.
template <class Note>
class ProbeQueue {
 public:
  struct Result {
    Note note;
    std::vector<glm::vec4> clip;
  };

  std::size_t size() const { return sent_ - taken_; }

  /// It sends nothing while the GPU is so far behind that the queue is full.
  void send(std::span<const ProbeBatch> batches, const Program& surface, Note note) {
    if (size() == slots_.size()) return;
    Slot& slot = slots_[sent_++ % slots_.size()];
    slot.probe.send(batches, surface);
    slot.note = std::move(note);
  }

  /// This waits for the GPU, if it has not finished. The queue must not be empty.
  Result take_oldest() {
    Slot& slot = slots_[taken_++ % slots_.size()];
    return {std::move(slot.note), slot.probe.read()};
  }

  /// Takes all that have finished, without waiting, and returns the newest of them.
  std::optional<Result> take_finished() {
    std::optional<Result> newest;
    while (size() > 0 && slots_[taken_ % slots_.size()].probe.finished()) newest = take_oldest();
    return newest;
  }

 private:
  struct Slot {
    VertexProbe probe;
    Note note;
  };

  std::array<Slot, 4> slots_;
  std::size_t sent_ = 0;
  std::size_t taken_ = 0;
};

}  // namespace aisle
