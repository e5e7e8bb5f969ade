#pragma once

#include "exhibits/sound/speaker.hpp"
#include "sim/exhibit.hpp"

namespace aisle {

/// Plays a sound for each event that the other exhibits post, and wind that follows the listener's
/// speed.
class Sound final : public Exhibit {
 public:
  /// With no speaker, everything is simulated and audited all the same.
  explicit Sound(std::shared_ptr<Speaker> speaker) : speaker_(std::move(speaker)) {}

  std::string_view name() const override { return "sound"; }
  void shift(const Shift& shift) override;
  void reset() override;
  void step(const TickContext& context) override;
  void draw(float alpha, DrawList& list) const override;
  void sample(std::vector<EnginePoint>& points) const override;
  BugDemo bug_demo(const LayoutSource& layouts, ChunkCoord chunk) const override;

  const Mix& mix() const { return mix_; }

 private:
  /// The thing that makes the sound of the voice with the same index.
  struct Owner {
    WorldEvent::Kind kind = WorldEvent::Kind::impact;
    std::uint32_t id = 0;
    WorldPoint world;      ///< The position in its latest event.
    EnginePoint position;  ///< The same position in engine space.
    int ticks_left = 0;    ///< The voice is free when this reaches 0.
    float wanted_gain = 0;
  };

  void hear(const WorldEvent& event, const TickContext& context);
  void play();

  std::shared_ptr<Speaker> speaker_;
  Mix mix_;
  std::array<Owner, Mix::voice_count> owners_;
  std::uint32_t last_play_id_ = 0;
};

}  // namespace aisle
