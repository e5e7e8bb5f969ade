#pragma once

#include <string>

#include "scenes/flight.hpp"

namespace aisle {

/// Forgets one system or makes one mistake, goes where that can be seen, and plays its BugDemo over
/// and over. The subject is the bug's name.
class BugScene : public Flight {
 public:
  explicit BugScene(const SceneStart& start);

  void tick(const Controls& user) override;
  std::optional<EnterScene> follow_view() override;
  std::optional<Message> message() const override;
  std::string_view bug() const override { return name_; }
  std::optional<BugMark> bug_mark() const override { return mark_; }

 protected:
  /// Starts again from the top. Without the bug it plays the same shifts, for comparison.
  void restart(bool broken);

  bool broken() const { return broken_; }
  bool has_shifted_this_round() const { return ticks_ >= demo_.wait_ticks; }

 private:
  /// The user can turn rebasing off, or heal the system. The script then waits.
  bool is_staged() const {
    return sim().settings().rebasing() && sim().settings().has_bug(name_) == broken_;
  }
  bool flies() const { return demo_.flight_mps != glm::vec3(0); }
  Pose first_pose() const;
  Controls scripted_controls() const;
  void begin_round(const Pose& pose);
  void play_tick();
  void mark_subject();
  void follow_subject();
  std::vector<WorldPoint> samples() const;

  std::string name_;
  ChunkCoord chunk_;
  BugDemo demo_;
  bool broken_ = true;
  int ticks_ = 0;
  std::size_t subject_ = 0;  ///< Its index among the samples.
  std::optional<BugMark> mark_;
};

}  // namespace aisle
