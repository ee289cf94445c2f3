#pragma once

#include <limits>

#include "shackle/gameplay/sight.hpp"
#include "shackle/replication/look_ahead.hpp"
#include "shackle/sim/world.hpp"

namespace shackle {

/// Who sees whom in a match, or is about to. A character's answers are worked out when they are first asked
/// for, once a snapshot, and so are shared by its whole team; nothing is spent on a team of bots.
class Fog {
 public:
  /// Borrows the world.
  explicit Fog(const World& world);
  Fog(const Fog&) = delete;
  Fog& operator=(const Fog&) = delete;
  ~Fog() = default;

  /// Call before the questions of each snapshot.
  void refresh();
  /// The longer a player's ping, the further ahead of its character the fog lifts.
  void set_ping(ActorId actor, float seconds) { lookouts_[actor.index()].ping_seconds = seconds; }

  /// Sets the flag, by `ActorId`, of each enemy that this character's team may be told of on its account.
  void reveal(ActorId lookout, std::vector<bool>& known);
  /// As things stand, with no look-ahead.
  const Sight& sight() const { return sight_; }

 private:
  static constexpr Tick never = std::numeric_limits<Tick>::min() / 2;

  /// A near enemy who is hidden is looked for in every snapshot. The rest wait for a survey, which looks
  /// further ahead to make up for being seldom.
  enum class Look : std::uint8_t { glance, survey };
  struct Pair {
    Tick known_until = never;
    SightMemory memory;
  };
  struct Lookout {
    float ping_seconds = 0;
    Tick looked = never;
    Tick surveyed = never;
    std::vector<Pair> pairs;  ///< By `ActorId`.
  };

  void open_doors_that_may_open();
  void look_around(ActorId actor);
  const Box& outline(const Character& target, Look look);
  bool will_see(Vec3 eye, const LookAhead& ahead, const Box& outline, Look look, SightMemory& memory) const;

  const World& world_;
  LevelSpace space_;
  Sight sight_;
  std::vector<DoorState>
      doors_ahead_;  ///< Open, if they are moving or someone is about to be able to open them.
  LevelSpace space_ahead_;
  Sight sight_ahead_;
  bool doors_foreseen_ = false;
  std::vector<Lookout> lookouts_;
  std::vector<std::array<std::optional<Box>, 2>> outlines_;  ///< By `ActorId`, then `Look`.
};

}  // namespace shackle
