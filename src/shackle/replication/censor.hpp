#pragma once

#include "shackle/gameplay/sight.hpp"
#include "shackle/replication/actor_set.hpp"
#include "shackle/replication/event_routes.hpp"
#include "shackle/replication/protocol.hpp"
#include "shackle/sim/world.hpp"

namespace shackle {

struct RoutedEvent {
  Event event;
  EventRoute route;
  float clear_metres = 0;  ///< For a shot, how far its round flies before it meets a solid.
};

/// That distance, which every client's censor would otherwise trace for itself.
float clear_metres_of(const Event& event, const World& world);

/// A character's foot came down.
struct Footfall {
  ActorId actor;
  SoundEvent sound;  ///< As those who do not know of the walker hear it.
  float range = 0;
};

Footfall footfall_of(ActorId actor, SoundEvent sound, const FogSettings& settings);

/// Turns what happened into what one client may be told, so that no event places an enemy whom it is not
/// sent.
class Censor {
 public:
  /// Borrows it all. `watched` are those whom the client's cameras follow.
  Censor(const World& world, const Sight& sight, const ActorSet& known, std::span<const ActorId> watched);

  /// Adds the event, or whatever stands in for it, or nothing.
  void pass(const RoutedEvent& routed, std::vector<Event>& told) const;
  /// Not if it is out of earshot, or the client can hear it from the walker's figure.
  bool hears(const Footfall& footfall) const {
    return within(footfall.range, footfall.sound.position) && !knows(footfall.actor);
  }
  bool shows(const Grenade& grenade) const;

 private:
  void pass(Tick tick, ImpactEvent impact, std::vector<Event>& told) const;
  void pass(Tick tick, HitEvent hit, std::vector<Event>& told) const;
  void pass(Tick tick, BlastEvent blast, std::vector<Event>& told) const;
  std::optional<TracerEvent> tracer_of(const ShotEvent& shot, float clear_metres) const;

  bool knows(ActorId actor) const { return known_.has(actor); }
  bool watches(ActorId actor) const { return std::ranges::find(watched_, actor) != watched_.end(); }
  bool within(float metres, Vec3 point) const {
    return std::ranges::any_of(eyes_,
                               [&](Vec3 eye) { return length_squared(eye - point) <= square(metres); });
  }
  bool sees(Vec3 point) const;

  const World& world_;
  const Sight& sight_;
  const ActorSet& known_;
  std::span<const ActorId> watched_;
  FixedVector<Vec3, max_local_seats> eyes_;  ///< Theirs.
};

}  // namespace shackle
