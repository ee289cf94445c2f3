#pragma once

#include "shackle/gameplay/sight.hpp"
#include "shackle/sim/world.hpp"

namespace shackle {

/// A character's foot came down.
struct Footfall {
  ActorId actor;
  SoundEvent sound;  ///< At the true place.
};

/// Turns what happened into what one client may be told, so that no event places an enemy whom it is not
/// sent.
class Censor {
 public:
  /// Borrows it all. `known` is by `ActorId`, and `watched` are those whom the client's cameras follow.
  Censor(const World& world, const Sight& sight, const std::vector<bool>& known,
         std::span<const ActorId> watched)
      : world_(world), sight_(sight), known_(known), watched_(watched) {}

  /// Adds the event, or whatever stands in for it, or nothing.
  void pass(const Event& event, std::vector<Event>& told) const;
  /// None if it is out of earshot, or the client can hear it from the walker's figure.
  std::optional<SoundEvent> hear(const Footfall& footfall) const;
  bool shows(const Grenade& grenade) const;

 private:
  void pass(Tick tick, const ShotEvent& shot, std::vector<Event>& told) const;
  void pass(Tick tick, ImpactEvent impact, std::vector<Event>& told) const;
  void pass(Tick tick, HitEvent hit, std::vector<Event>& told) const;
  void pass(Tick tick, BlastEvent blast, std::vector<Event>& told) const;
  std::optional<TracerEvent> tracer_of(const ShotEvent& shot) const;

  bool knows(ActorId actor) const { return known_[actor.index()]; }
  bool watches(ActorId actor) const { return std::ranges::find(watched_, actor) != watched_.end(); }
  Vec3 eye_of(ActorId actor) const { return eye_position(world_[actor].mover, world_.tables.body); }
  bool within(float metres, Vec3 point) const;
  bool sees(Vec3 point, SightMemory& memory) const;
  bool sees(Vec3 point) const;
  Vec3 snapped(Vec3 point) const;

  const World& world_;
  const Sight& sight_;
  const std::vector<bool>& known_;
  std::span<const ActorId> watched_;
};

}  // namespace shackle
