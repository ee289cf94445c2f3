#pragma once

#include <map>

#include "shackle/audio/cues.hpp"
#include "shackle/modes/race/view/world/balls.hpp"
#include "shackle/render/effects.hpp"

namespace shackle::race::world {

/// A sound of the race, before it is known who listens.
struct Heard {
  audio::PlacedSound sound;
  std::optional<std::size_t> seat{};  ///< Whose player hears it as their own, from no place.
  bool quiet = false;                 ///< Nobody else hears it.
};

/// Watches the state for what has just happened, and makes the motes, ripples and sounds of each thing once,
/// however often a prediction of it is corrected.
class Happenings {
 public:
  void observe(const Showing& showing, const Passage& passage, const Balls& balls);
  void show(render::Scene& scene) const;

  /// Of the last frame.
  const std::vector<Heard>& heard() const { return heard_; }
  float shake_of(std::size_t seat) const { return shakes_[seat]; }

 private:
  struct Source {
    Vec3 at{0};
    Vec3 velocity{0};
    Colour colour{};
    std::optional<std::size_t> seat{};
    float pitch = 1;
  };
  struct Ripple {
    Source source;
    float metres = 0;
    float age = 0;
  };
  /// The ticks of what has been shown of one ball.
  struct Memory {
    EnumArray<Moment, std::optional<Tick>> moments;
    std::map<std::uint8_t, Tick> cards;
    int streak = 0;  ///< Of pick-ups in a row.
    PersonaId persona;
    bool finished = false;
  };

  void start(const Flourish& flourish, const Source& source);
  void give_off(const Aura& aura, const Source& source, float strength, float seconds);
  void watch_racer(const Showing& showing, std::size_t seat, const ShownBall& ball);
  void watch_hazards(const Showing& showing, float seconds);
  void watch_match(const Showing& showing);

  static inline const render::EffectSettings no_settings{};  ///< Bursts need none.
  render::Effects effects_{no_settings};
  Random random_;
  std::vector<Ripple> ripples_;
  std::vector<Heard> heard_;
  std::array<float, most_racers> shakes_{};
  std::array<Memory, most_racers> memories_;
  std::deque<std::uint8_t> burst_serials_;
  Phase phase_ = Phase::choosing;
  int count_ = 0;       ///< Of the countdown.
  bool muted_ = false;  ///< After a cut, what is found in the state is not new.
};

}  // namespace shackle::race::world
