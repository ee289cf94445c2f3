#pragma once

#include <limits>

#include "shackle/core/workers.hpp"
#include "shackle/gameplay/sight.hpp"
#include "shackle/replication/actor_set.hpp"
#include "shackle/replication/look_ahead.hpp"
#include "shackle/sim/world.hpp"

namespace shackle {

/// Who sees whom in a match, or is about to. Only posted lookouts look, so nothing is spent on a team of
/// bots. Each works from its own memory alone, so the answers do not depend on how they are spread over
/// threads.
class Fog {
 public:
  /// Borrows the world.
  explicit Fog(const World& world);
  Fog(const Fog&) = delete;
  Fog& operator=(const Fog&) = delete;
  ~Fog() = default;

  /// The longer a player's ping, the further ahead of its character the fog lifts.
  void set_ping(ActorId actor, float seconds) { lookouts_[actor.index()].ping_seconds = seconds; }
  /// Has a character look out for this tick's snapshot.
  void post(ActorId actor);
  /// In a crowd, one who is hit searches for the attacker in full at its next survey.
  void note_hit(ActorId target, ActorId attacker);
  /// Call for each snapshot, once the lookouts are posted.
  void look(const Workers& workers = {});
  /// Call on a tick with no snapshot. It does the surveys that the next would otherwise have to wait for.
  void look_between_snapshots(const Workers& workers = {});

  /// The enemies that a posted lookout's team may be told of on its account.
  const ActorSet& known_to(ActorId actor) const { return lookouts_[actor.index()].known; }
  /// As things stand, with no look-ahead.
  const Sight& sight() const { return sight_; }
  const Skyline& skyline() const { return world_.collision.fixed().skyline(); }
  /// Whether there are so many lookouts that there are no glances, and what is far has to take turns.
  bool crowded() const { return std::cmp_greater(posted_.size(), world_.tables.fog.crowd_lookouts); }

 private:
  static constexpr Tick never = std::numeric_limits<Tick>::min() / 2;

  /// A near enemy who is hidden is looked for in every snapshot. The rest wait for a survey, which looks
  /// further ahead to make up for being seldom.
  enum class Look : std::uint8_t { glance, survey };

  struct Lookout {
    float ping_seconds = 0;
    Tick posted = never;
    Tick next_survey = never;
    std::size_t surveys = 0;
    ActorSet known;
    ActorSet attackers;             ///< Since the last survey.
    std::vector<Tick> known_until;  ///< By `ActorId`, as are the next two.
    std::vector<SightMemory> memories;
    std::vector<Skyline::Ridge> ridges;

    void forget_the_lost(Tick now);
  };

  /// What the lookouts read of a character, packed close.
  struct Quarry {
    Vec3 position{0};
    Team team = 0;
    bool alive = false;
    bool riding = false;
  };

  /// One lookout's eyes, for one kind of look.
  struct Gaze {
    Vec3 eye{0};
    LookAhead ahead;
    Tick kept_ticks = 0;  ///< How long what it sees stays known.
  };

  void take_stock();
  void open_doors_that_may_open();
  void outline_everyone(Look look, const Workers& workers);
  Box outline(const Character& target, Look look) const;
  Gaze gaze_of(ActorId actor, Look look) const;
  void survey_those_due(const Workers& workers);
  /// Those whom a survey cannot rule out at once.
  ActorSet shortlist(ActorId actor, const Gaze& gaze);
  void survey(ActorId actor);
  void glance(ActorId actor);
  bool will_see(const Gaze& gaze, const Box& outline, bool near, SightMemory& memory) const;
  /// Tries only the head, the point that last showed, and with `ahead` the outermost lines.
  bool glimpses(const Gaze& gaze, const Box& outline, bool ahead, SightMemory& memory) const;
  /// An enemy is looked for in one survey of so many.
  std::size_t turns_at(float distance_squared) const;
  Tick survey_ticks() const;
  /// The most that a look's answer ages before the next replaces it.
  Tick wait_of(Look look) const;

  const World& world_;
  LevelSpace space_;
  Sight sight_;
  std::vector<DoorState>
      doors_ahead_;  ///< Open, if they are moving or someone is about to be able to open them.
  LevelSpace space_ahead_;
  Sight sight_ahead_;
  std::vector<Lookout> lookouts_;  ///< By `ActorId`, as are the next two.
  std::vector<Quarry> quarries_;
  std::vector<Box> outlines_;  ///< For the kind of look that is under way.
  Tick posted_tick_ = never;
  std::vector<ActorId> posted_;
  std::vector<ActorId> due_;
  std::vector<ActorId> along_x_;  ///< Everyone, from west to east.
};

}  // namespace shackle
