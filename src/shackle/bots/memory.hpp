#pragma once

#include "shackle/bots/situation.hpp"

namespace shackle {

/// An enemy, as it was when last seen or heard.
struct Contact {
  ActorId actor;
  Vec3 position{0};  ///< Of its feet. Only rough if it was heard.
  Vec3 velocity{0};
  Vec3 exposed{0};  ///< A point on it that was in view.
  bool visible = false;
  bool shootable = false;  ///< Visible, and not through glass.
  bool downed = false;
  bool armed = true;
  Tick sensed = long_ago;
  Tick seen = long_ago;
  Tick reacts = 0;  ///< When the bot has taken in its latest appearance.
  Tick hurt_me = long_ago;
};

/// The last `N` of something. One more pushes out the oldest.
template <class T, std::size_t N>
class Recent {
 public:
  void add(const T& value) {
    if (values_.full()) values_.erase(0);
    values_.push_back(value);
  }
  bool any(auto&& matches) const { return std::ranges::any_of(values_, matches); }

 private:
  FixedVector<T, N> values_;
};

/// A grenade that was seen nearby.
struct Danger {
  Vec3 position{0};
  float radius = 0;
  Tick until = long_ago;
};

/// Somewhere that it set out for in vain.
struct DeadEnd {
  Vec3 position{0};
  Tick until = long_ago;
};

/// All that a bot knows of what is not on its own screen's HUD.
struct Memory {
  static constexpr std::size_t most_contacts = 6;

  FixedVector<Contact, most_contacts> contacts;
  Danger danger;
  Tick hurt = long_ago;          ///< By an enemy.
  Recent<ItemHandle, 12> tried;  ///< Items that it took, or could not get to.
  Recent<Vec3, 24> searched;     ///< Where it has looked for loot.
  Recent<DeadEnd, 4> dead_ends;

  /// Null if it is not in mind.
  Contact* find(ActorId actor);
  const Contact* find(ActorId actor) const;
  /// The contact for that enemy, new if need be. When the mind is full, the one sensed longest ago gives way.
  Contact& note(ActorId actor, Tick now);
  void forget(ActorId actor);
  void forget_before(Tick tick);
};

}  // namespace shackle
