#pragma once

#include <filesystem>
#include <utility>

#include "shackle/core/result.hpp"
#include "shackle/modes/factory/shared/plan.hpp"

namespace shackle::factory::screens {

struct RunRecord {
  bool won = false;
  bool met_boss = false;
  int levers = 0;
  int seconds = 0;
  int kills = 0;

  /// Of wins the quicker; of losses the one that got further, and then the longer.
  bool beats(const RunRecord& other) const;

  bool operator==(const RunRecord&) const = default;
  static void fields(auto& field) {
    field("won", &RunRecord::won);
    field("met_boss", &RunRecord::met_boss);
    field("levers", &RunRecord::levers, {0, lever_count});
    field("seconds", &RunRecord::seconds, {0, 1e9});
    field("kills", &RunRecord::kills);
  }
};

/// Names the runs that can be compared: one difficulty and size of party, with the same prices and stats.
std::string league_of(const Plan& plan, int party);

/// The turrets that a player has unlocked, and their best runs. The file is read afresh for each change,
/// because another window may have changed it meanwhile.
class Saves {
 public:
  /// Goes up when a key changes its meaning.
  static constexpr int version = 1;
  /// In each league. The worst makes way.
  static constexpr std::size_t most_best_runs = 5;

  struct Ranking {
    std::vector<RunRecord> best{};       ///< The best first.
    std::optional<std::size_t> place{};  ///< Of the run just offered, if it is among them.
  };
  /// What the player should be told about the file.
  struct Trouble {
    std::string reading{};
    std::string writing{};
  };

  /// With an empty path it keeps nothing.
  explicit Saves(std::filesystem::path path = {});

  bool has(std::string_view turret) const { return std::ranges::find(unlocked_, turret) != unlocked_.end(); }
  void unlock(const std::string& turret);
  Ranking offer(const std::string& league, const RunRecord& run);
  /// Since it was last taken.
  Trouble take_trouble() { return std::exchange(trouble_, {}); }

 private:
  void merge_unlocks();
  void note(const std::string& notice, const Status& saved);

  std::filesystem::path path_;
  std::vector<std::string> unlocked_;
  Trouble trouble_;
};

}  // namespace shackle::factory::screens
