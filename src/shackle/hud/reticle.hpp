#pragma once

// What is drawn where the player is looking.

#include <optional>
#include <vector>

#include "shackle/hud/style.hpp"

namespace shackle::hud {

/// How far from the middle of the canvas a shot lands that strays by an angle.
float spread_radius(const Canvas& canvas, float spread_degrees, float vertical_fov);

/// Four arms whose inner ends bound the spread, or for a weapon that fires pellets a broken ring.
void draw_crosshair(Canvas& canvas, float radius, bool pellets);
void draw_dot(Canvas& canvas, Vec2 centre);
/// Hides everything outside a lens.
void draw_scope(Canvas& canvas, float opacity);
/// A ring that fills round a point, over a caption.
void draw_progress(Canvas& canvas, Vec2 centre, std::string_view caption, float fraction, Colour colour);

/// In rising order of importance.
enum class Strike : std::uint8_t { body, head, finish };

/// Shows the hits that the player deals and takes, for a moment after each.
class HitFeedback {
 public:
  /// Past this many, the oldest wound's arc goes.
  static constexpr std::size_t most_wounds = 8;

  static constexpr float touch_seconds = 0.15F;

  /// Hits in quick succession add up to one figure.
  void dealt(Strike strike, float damage);
  /// A predicted shot ended in a body. Small ticks answer at once; the marker waits for the server.
  void touched() { touch_seconds_left_ = touch_seconds; }
  /// Marks the map point that a hit came from.
  void taken(Vec2 from);
  /// Adds to the pain, for health lost to any cause.
  void hurt(float damage);
  void advance(float seconds);

  void draw_marker(Canvas& canvas, Vec2 centre) const;
  /// Each arc keeps pointing at its attacker's place as the player moves and turns.
  void draw_wounds(Canvas& canvas, Vec2 position, float yaw, Vec2 centre, float radius) const;
  /// How strongly the screen's edges should flash, from 0 to 1.
  float pain() const { return pain_; }

 private:
  struct Wound {
    Vec2 from{0};
    float age = 0;
  };

  Strike strike_ = Strike::body;
  std::optional<float> strike_age_;
  float touch_seconds_left_ = 0;
  float combo_damage_ = 0;
  std::vector<Wound> wounds_;
  float pain_ = 0;
};

}  // namespace shackle::hud
