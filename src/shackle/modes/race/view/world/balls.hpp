#pragma once

#include <deque>

#include "shackle/modes/race/view/world/showing.hpp"

namespace shackle::race::world {

/// How one character is drawn.
struct BallPose {
  Vec3 centre{0};
  float radius = 1;
  Mat3 shell{1};
  Mat3 figure{1};
  float opacity = 1;
  float wash = 0;
  Colour wash_colour{};
};

/// A shell, its glass and the figure in it. `persona` may be none.
void show_character(const Showing& showing, PersonaId persona, const BallPose& pose, render::Scene& scene);

/// An aura that a ball has on.
struct Worn {
  const Aura* aura = nullptr;
  Colour colour{};
  float size = 1;                     ///< It grows as it starts, and shrinks as it ends.
  std::optional<std::size_t> from{};  ///< The seat whose card has this ball as its target.
};

/// One ball as it is drawn: smooth between ticks, and through corrections.
struct ShownBall {
  bool shown = false;
  bool jumped = false;  ///< On this frame, it did not come from where it was.
  Vec3 centre{0};
  Vec3 velocity{0};
  float radius = 1;
  float along = 0;
  Mat3 shell{1};
  Vec3 spin{0};  ///< In radians a second.
  float yaw = 0;
  Vec2 lean{0};   ///< Pitch and roll.
  Vec3 error{0};  ///< What is left of past corrections.
  std::vector<Worn> worn;

  struct Crumb {
    Vec3 at{0};
    float seconds = 0;
  };
  std::deque<Crumb> trail;  ///< The newest first.
};

class Balls {
 public:
  void observe(const Showing& showing, const Passage& passage);
  /// The scene's camera must be set.
  void show(const Showing& showing, render::Scene& scene) const;

  const ShownBall& operator[](std::size_t seat) const { return balls_[seat]; }

 private:
  void dress(const Showing& showing, std::size_t seat);
  void show_worn(const Showing& showing, const ShownBall& ball, render::Scene& scene) const;

  std::array<ShownBall, most_racers> balls_;
};

}  // namespace shackle::race::world
