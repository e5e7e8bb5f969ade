#pragma once

#include <memory>
#include <span>

#include <AL/al.h>
#include <AL/alc.h>

#include "exhibits/sound/mix.hpp"

namespace aisle {

/// An OpenAL device, and all that is made on it.
class Speaker {
 public:
  /// The system's default device. Null if there is none.
  static std::unique_ptr<Speaker> open_default();

  /// A device that plays into `render`, and needs no sound card. Null if OpenAL has none.
  static std::unique_ptr<Speaker> open_loopback();

  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  /// The listener and every source change together, between two samples.
  void play(const Mix& mix);

  /// Fills a buffer with the next samples, left and right in turn. For a loopback device only.
  void render(std::span<float> samples);

 private:
  struct Closer {
    void operator()(ALCdevice* device) const { alcCloseDevice(device); }
    void operator()(ALCcontext* context) const;
  };
  using Device = std::unique_ptr<ALCdevice, Closer>;
  using Context = std::unique_ptr<ALCcontext, Closer>;

  static std::unique_ptr<Speaker> open(Device device, const ALCint* attributes);
  Speaker(Device device, Context context);

  void start(ALuint source, Timbre timbre) const;

  Device device_;
  Context context_;
  std::array<ALuint, timbre_count> buffers_{};
  std::array<ALuint, Mix::voice_count> sources_{};
  std::array<std::uint32_t, Mix::voice_count> takes_{};
  ALuint wind_ = 0;
};

}  // namespace aisle
