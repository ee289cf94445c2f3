#pragma once

#include <memory>

#include "shackle/audio/mixer.hpp"

namespace shackle {
struct WorldView;
}

namespace shackle::audio {

/// Turns what a client shows into what it hears. Make one for each match; the mixer outlives it.
class Soundscape {
 public:
  explicit Soundscape(Mixer& mixer);
  ~Soundscape();

  /// Once a frame, before `Mixer::update`. It also sets the mixer's listener and danger.
  void update(const WorldView& view, const Listener& listener, float seconds);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shackle::audio
