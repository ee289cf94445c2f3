#pragma once

#include "shackle/modes/course/shared/plan.hpp"

namespace shackle::course {

/// The whole state is sent whenever any of it changes, so a course has fewer seats than a royale may.
inline constexpr int most_runners = 100;

/// Ticks from the start to each later gate, as far as a run has got.
using Splits = std::vector<Tick>;
inline constexpr Limits splits_limits = at_most(most_gates, {1, 1 << 30});

struct Run {
  Physique physique = Physique::medium;
  Tick started = 0;
  Splits splits;

  static void fields(auto& field) {
    field("physique", &Run::physique);
    field("started", &Run::started, {0, std::numeric_limits<Tick>::max()});
    field("splits", &Run::splits, splits_limits);
  }
};

/// A bit for each lesson.
struct LessonSet {
  std::uint32_t bits = 0;

  bool has(std::size_t lesson) const { return ((bits >> lesson) & 1U) != 0; }
  void add(std::size_t lesson) { bits |= 1U << lesson; }

  static void fields(auto& field) { field("bits", &LessonSet::bits); }
};

/// Shooting at the range, since the last weapon was taken up. Each pellet counts.
struct Tally {
  int shots = 0;
  int hits = 0;
  int headshots = 0;
  int downs = 0;
  float damage = 0;

  static void fields(auto& field) {
    constexpr Limits count{0, std::numeric_limits<int>::max()};
    field("shots", &Tally::shots, count);
    field("hits", &Tally::hits, count);
    field("headshots", &Tally::headshots, count);
    field("downs", &Tally::downs, count);
    field("damage", &Tally::damage, {0, 1e30});
  }
};

/// One seat's progress.
struct Runner {
  bool person = false;
  Activity activity = Activity::hub;
  LessonSet passed;
  LessonSet waived;           ///< Skipped at the player's wish.
  std::uint8_t setbacks = 0;  ///< Counts, and wraps, each time that a lesson has to be tried again.
  std::optional<Run> run;     ///< While the clock runs.
  std::optional<Run> last_finish;
  Tally tally;

  std::size_t next_gate() const { return run ? run->splits.size() + 1 : 0; }
  /// The first that is still to do and that a body with these moves can do; or else the number of lessons.
  std::size_t lesson(const Tutorial& tutorial, const Traversals& moves) const {
    std::size_t index = 0;
    while (index < tutorial.lessons.size() &&
           (passed.has(index) || waived.has(index) || !tutorial.lessons[index].suits(moves)))
      ++index;
    return index;
  }

  static void fields(auto& field) {
    field("person", &Runner::person);
    field("activity", &Runner::activity);
    field("passed", &Runner::passed);
    field("waived", &Runner::waived);
    field("setbacks", &Runner::setbacks);
    field("run", &Runner::run);
    field("last_finish", &Runner::last_finish);
    field("tally", &Runner::tally);
  }
};

struct TargetState {
  float damage = 0;  ///< Taken since it last stood up.
  std::optional<Tick> fell;

  static void fields(auto& field) {
    field("damage", &TargetState::damage, {0, 1e30});
    field("fell", &TargetState::fell, {0, std::numeric_limits<Tick>::max()});
  }
};

/// All of a course that changes. Every player may know it.
struct State {
  std::vector<Runner> runners;  ///< By seat.
  std::vector<TargetState> targets;

  static void fields(auto& field) {
    field("runners", &State::runners, at_most(most_runners));
    field("targets", &State::targets, at_most(most_targets));
  }
};

}  // namespace shackle::course
