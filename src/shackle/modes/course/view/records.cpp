#include "shackle/modes/course/view/records.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shackle/core/hash.hpp"
#include "shackle/tables/saved_file.hpp"

namespace shackle::course {
namespace {

struct SavedTimes {
  EnumArray<Physique, Splits> split_ticks;

  void prepare(Complaints& complaints) const {
    if (!std::ranges::all_of(split_ticks.values,
                             [](const Splits& run) { return std::ranges::is_sorted(run); }))
      complaints.add("split_ticks", "expected times that rise from gate to gate");
  }
  bool operator==(const SavedTimes&) const = default;
  static void fields(auto& field) { field("split_ticks", &SavedTimes::split_ticks, splits_limits); }
};

}  // namespace

std::string fingerprint_of(const Tables& tables, const Level& level, const Trial& trial) {
  Hasher hasher;
  hasher.add_value(tables.body);
  hasher.add_value(tables.movement);
  hasher.add_value(tables.physiques);
  hasher.add_value(trial.gates);
  hasher.add_value(trial.gate_size);
  hasher.add_value(level.doors);
  for (const Solid& solid : level.solids) {
    if (!solid.trim && level.materials[solid.material].blocks_movement) hasher.add_value(solid.planes);
  }
  return fmt::format("course-{:016x}", hasher.value());
}

Records::Records(std::filesystem::path path, std::string fingerprint, std::size_t splits)
    : path_(std::move(path)), fingerprint_(std::move(fingerprint)), splits_(splits) {
  merge_with_file(false);
}

bool Records::offer(const Run& run) {
  if (!take_if_better(run.physique, run.splits)) return false;
  merge_with_file(true);
  return best_[run.physique] == run.splits;
}

bool Records::take_if_better(Physique physique, const Splits& splits) {
  Splits& best = best_[physique];
  if (splits.size() != splits_ || (!best.empty() && best.back() <= splits.back())) return false;
  best = splits;
  return true;
}

// The file is read afresh each time, because another window may have set a record meanwhile.
void Records::merge_with_file(bool saves) {
  SavedFile<SavedTimes> file{path_, version, {}, fingerprint_};
  trouble_.reading = file.notice();
  for (std::size_t body = 0; body < count_of<Physique>; ++body)
    take_if_better(static_cast<Physique>(body), file.value().split_ticks.values[body]);
  if (!saves) return;
  if (const Status saved = file.save({best_}); !saved) trouble_.writing = saved.error().message;
}

}  // namespace shackle::course
