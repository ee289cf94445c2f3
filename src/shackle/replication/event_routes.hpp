#pragma once

#include "shackle/sim/world.hpp"

namespace shackle {

/// Who is told of an event, and how.
struct EventRoute {
  bool to_everyone = false;          ///< Reliably.
  std::array<ActorId, 2> parties{};  ///< Whoever watches one of these is told reliably.
  ActorId source{};                  ///< Whoever watches this one is told unreliably, from any distance.
  Vec3 position{0};
  float range = 0;  ///< Anyone else this near the position is told unreliably.
};

EventRoute route_of(const Event& event, const World& world);

/// Whether a client that predicts `actor` has made this event for itself, and so ignores the server's.
bool is_predicted_by(ActorId actor, const Event& event, const Tables& tables);

}  // namespace shackle
