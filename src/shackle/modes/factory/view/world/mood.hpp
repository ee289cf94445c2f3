#pragma once

#include "shackle/audio/cues.hpp"
#include "shackle/modes/factory/view/world/showing.hpp"

namespace shackle::factory::world {

/// How the run as a whole is going, told by the alarm's light, the siren and the music.
class Mood {
 public:
  void observe(const Showing& showing, float seconds, audio::Cues& cues);
  void show(const Showing& showing, render::Scene& scene) const;

 private:
  float danger(const Showing& showing, float seconds);

  std::optional<Tick> frenzy_ends_;  ///< Of the one under way.
  float alarm_ = 0;
  float fight_ = 0;
};

}  // namespace shackle::factory::world
