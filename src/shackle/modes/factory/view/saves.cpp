#include "shackle/modes/factory/view/saves.hpp"

#include <fmt/format.h>

#include "shackle/core/hash.hpp"
#include "shackle/tables/saved_file.hpp"

namespace shackle::factory::screens {
namespace {

struct SavedUnlocks {
  std::vector<std::string> unlocked;

  bool operator==(const SavedUnlocks&) const = default;
  static void fields(auto& field) { field("unlocked", &SavedUnlocks::unlocked); }
};

struct SavedRuns {
  std::vector<RunRecord> best;

  bool operator==(const SavedRuns&) const = default;
  static void fields(auto& field) { field("best", &SavedRuns::best); }
};

}  // namespace

bool RunRecord::beats(const RunRecord& other) const {
  const auto merit = [](const RunRecord& run) {
    return std::tuple{run.won, run.met_boss, run.levers, run.won ? -run.seconds : run.seconds};
  };
  return merit(*this) > merit(other);
}

std::string league_of(const Plan& plan, int party) {
  const Manual& manual = plan.manual;
  Hasher hasher;
  hasher.add_value(plan.terms);
  hasher.add_value(manual.run);
  for (const TurretKind& kind : manual.turrets) hasher.add_value(kind.levels);
  for (const EnemyKind& kind : manual.enemies) hasher.add_value(kind.levels);
  return fmt::format("{}-{}-{:016x}", name_of(manual.run.difficulty), party, hasher.value());
}

Saves::Saves(std::filesystem::path path) : path_(std::move(path)) { merge_unlocks(); }

void Saves::unlock(const std::string& turret) {
  if (has(turret)) return;
  unlocked_.push_back(turret);
  merge_unlocks();
}

void Saves::merge_unlocks() {
  if (path_.empty()) return;
  SavedFile<SavedUnlocks> file{path_, version, {}};
  for (const std::string& turret : std::exchange(unlocked_, file.value().unlocked)) {
    if (!has(turret)) unlocked_.push_back(turret);
  }
  note(file.notice(), file.save({unlocked_}));
}

Saves::Ranking Saves::offer(const std::string& league, const RunRecord& run) {
  if (path_.empty()) return {};
  SavedFile<SavedRuns> file{path_, version, {}, league};
  Ranking ranking{file.value().best};
  std::vector<RunRecord>& best = ranking.best;
  std::ranges::stable_sort(best, &RunRecord::beats);
  const auto worse = std::ranges::find_if(best, [&](const RunRecord& other) { return run.beats(other); });
  if (const auto place = static_cast<std::size_t>(worse - best.begin()); place < most_best_runs) {
    best.insert(worse, run);
    ranking.place = place;
  }
  best.resize(std::min(best.size(), most_best_runs));
  note(file.notice(), file.save({best}));
  return ranking;
}

void Saves::note(const std::string& notice, const Status& saved) {
  if (!notice.empty()) trouble_.reading = notice;
  if (!saved) trouble_.writing = saved.error().message;
}

}  // namespace shackle::factory::screens
