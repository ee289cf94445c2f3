#pragma once

#include "shackle/render/camera_rig.hpp"
#include "shackle/render/costume.hpp"

namespace shackle::render {

/// Every figure in a match, with what a `Pose` leaves out: the blend from one move to the next, the kick of a
/// shot, the flash of a hit, and the body that stays after a death.
class Cast {
 public:
  /// Then a body sinks out of sight, so that the dead cost nothing late in a match.
  static constexpr float corpse_seconds = 25;

  explicit Cast(const Staging& staging) : staging_(&staging) {}

  void show(const WorldView& view, const CameraRig& rig, float seconds, Scene& scene);
  /// Where an actor's gun ends, as last shown. None if it holds none, or is not shown.
  std::optional<Vec3> muzzle_of(ActorId actor) const;
  /// The place and scale of its left shin, likewise.
  std::optional<Instance> shin_of(ActorId actor) const;

 private:
  struct Actor {
    Costume costume;
    std::optional<Figure> figure;
    Posture shown;
    Posture leaving;  ///< As it was shown when the move or the hands last changed.
    float blend = 1;
    float blend_seconds = 1;
    float move_seconds = 0;  ///< Since the move changed.
    float kick = 0;
    float flash = 0;
    bool crowded = false;  ///< The camera is too near to see past it.
    std::optional<Vec3> muzzle;
    std::optional<Instance> shin;
  };

  static void follow(Actor& actor, std::optional<Figure> figure, bool dead, float seconds);
  static Skeleton animate(Actor& actor, const Body& body, float clock_seconds);
  Gear gear_of(const Actor& actor, const Items& items) const;

  const Staging* staging_;
  std::vector<Actor> actors_;  ///< By `ActorId`.
};

}  // namespace shackle::render
