#pragma once

#include <map>

#include "shackle/server/match.hpp"

namespace shackle::lab {

struct WeaponUse {
  int pickups = 0;
  int shots = 0;     ///< Or throws.
  float damage = 0;  ///< To characters.
  int kills = 0;
};

struct PickRecord {
  int taken = 0;  ///< By this many seats.
  int wins = 0;
  int uses = 0;  ///< How often it was played, built or bought.
};

/// Where one or more matches were busy or dull, and what won them. Each figure is a sum over the matches.
struct Pacing {
  int matches = 0;
  std::vector<int> deaths_by_minute;
  /// The longest stretch, from a match's first fight on, in which no character dealt or took a hit.
  float lull_seconds = 0;
  /// The same for the one seat that lasted longest.
  float survivors_lull_seconds = 0;
  std::map<std::string, WeaponUse> weapons;
  /// By what was chosen, such as "body", and then by the choice.
  std::map<std::string, std::map<std::string, PickRecord>> picks;

  void add(const Pacing& other);
};

/// To two decimals.
double per_match(double sum, const Pacing& pacing);
/// Wilson's 95% interval for a share of wins, which stays sound with few wins or few tries.
std::pair<double, double> plausible_shares(const PickRecord& record);

/// Works out the pacing of a match, which outlives it.
class PacingWatch {
 public:
  explicit PacingWatch(const Match& match);

  /// After each of the match's steps.
  void note_step();
  Pacing result() const;

 private:
  class Lull {
   public:
    void end(Tick now);
    /// Counting the one that is under way.
    float longest_seconds(Tick now) const;

   private:
    std::optional<Tick> since_;
    Tick longest_ = 0;
  };
  struct Seat {
    Lull lull;
    float damage = 0;
    Tick lasted = 0;
    std::vector<Pick> picks;
  };

  void note(const Event& event);
  void note_fight(ActorId actor);
  /// With no actor, it is everyone's.
  void note_pick(ActorId actor, const Pick& pick);
  WeaponUse& use_of(ItemId weapon);

  const Match& match_;
  Pacing pacing_;
  Lull lull_;
  std::vector<Seat> seats_;
};

/// Counts and seconds are means for one match; those of picks are totals.
std::string as_text(const Pacing& pacing);
std::string as_json(const Pacing& pacing);

}  // namespace shackle::lab
