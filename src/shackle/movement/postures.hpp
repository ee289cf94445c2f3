#pragma once

#include "shackle/movement/posture.hpp"

/// What `posture_of` chooses from, and what the `posture_*.cpp` files share.
namespace shackle::postures {

/// Rises from 0 to 1 and falls back as `t` goes from 0 to 1.
inline float arch(float t) { return sin_degrees(180 * glm::clamp(t, 0.0F, 1.0F)); }

/// A pose's travel over the ground, in the figure's own frame.
struct Travel {
  Vec3 direction{0};
  float speed = 0;
  float stepping = 0;  ///< From 0, still, to 1.
  float running = 0;
};

Travel travel_of(const Pose& pose);

Posture on_foot(const Pose& pose, const Body& body);
Posture in_the_air(const Pose& pose, const Body& body);
Posture crawling(const Pose& pose);

Posture vaulting(const Pose& pose, const Body& body);
Posture mantling(const Pose& pose, const Body& body);
Posture sliding(const Pose& pose);
Posture wall_hopping(const Pose& pose);
Posture dodging(const Pose& pose, const Body& body);

Posture seated();
Posture skydiving(const Pose& pose);
Posture hanging(const Pose& pose);
Posture lying_dead();

/// The same posture, with its arms and chest given over to what the pose's hands are doing.
Posture with_hands(Posture posture, const Pose& pose);

}  // namespace shackle::postures
