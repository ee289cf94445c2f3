#pragma once

#include "shackle/modes/factory/server/run.hpp"

namespace shackle::factory {

/// What a bot is about, when it is not backing away from something.
struct Job {
  enum class Kind : std::uint8_t { guard, go, use, dismantle, open_door, revive };

  Kind kind = Kind::guard;
  Vec3 at{0};
  Target target{};  ///< The door or the ally.

  bool operator==(const Job&) const = default;
};

/// What one bot knows of its surroundings.
struct Outlook {
  const Character& self;
  const Character& leader;  ///< A person if one is there, or else the first bot.
  float threat = 0;         ///< The health of the enemies near it that it can see or hear.
  float calm_seconds = 0;   ///< Since any bot faced more than it brushes aside, or was badly hurt.
};

/// The strategy that a party's bots share: a lever at a time, with a camp at each. It knows what the map
/// shows, which is the open rooms and where the levers lie.
class AllyPlan {
 public:
  Job choose_job(const Run& run, const Outlook& outlook);
  /// None if it should save the scrap.
  TurretKindId turret_to_build(const Run& run, const Outlook& outlook) const;
  /// For a place that a bot has failed to get to. It is left alone for a while.
  void shun(Vec3 place, Tick now);

 private:
  struct Shunned {
    Vec3 place{0};
    Tick until = 0;
  };

  bool is_shunned(const Run& run, Vec3 place) const;
  void choose_camp(const Run& run, const Character& leader);
  bool in_camp(const Run& run, Vec3 place) const;
  int turrets_wanted(const Run& run, const Outlook& outlook) const;
  std::optional<Job> tend_turrets(const Run& run, const Outlook& outlook) const;
  std::optional<Job> forage(const Run& run, const Outlook& outlook, int most_doors) const;
  std::optional<Job> pack_up(const Run& run, const Outlook& outlook) const;
  /// The shut door of an open room that seems to lead most directly to a place.
  std::optional<Job> explore(const Run& run, Vec3 from, Vec3 towards) const;
  Job lead(const Run& run, const Outlook& outlook);

  RoomId camp_;                       ///< The room of the lever that it is working on, or pulled last.
  bool scouting_ = false;             ///< Opening rooms for their scrap, before it makes that camp.
  int scouted_for_ = -1;              ///< How many levers were pulled when it last did.
  float explored_wanted_ = 0;         ///< The share of rooms at which it stops.
  Tick camped_ = 0;                   ///< Since when it has only waited for scrap.
  int camped_after_ = 0;              ///< How many levers were pulled then.
  bool leaving_ = false;              ///< For the teleporter.
  FixedVector<Shunned, 16> shunned_;  ///< One more pushes out the oldest.
};

/// A point on the way to a goal that takes no shut door: the goal itself, or just beyond the next doorway.
Vec3 by_open_doors(const Run& run, Vec3 from, Vec3 goal);
/// A point this far into one of a doorway's rooms.
Vec3 inside_door(const Run& run, DoorId door, RoomId room, float metres);

}  // namespace shackle::factory
