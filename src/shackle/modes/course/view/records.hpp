#pragma once

#include <filesystem>

#include "shackle/modes/course/shared/state.hpp"
#include "shackle/sim/world.hpp"

namespace shackle::course {

/// Tells apart courses whose times cannot be compared: it covers the solids, the gates and how bodies move,
/// and leaves out paint and text.
std::string fingerprint_of(const Tables& tables, const Level& level, const Trial& trial);

/// A player's best run with each body, on one course. The file holds every course that they have run, each
/// under its fingerprint, so a time set under other rules replaces nothing.
class Records {
 public:
  /// Goes up when a key changes its meaning.
  static constexpr int version = 1;

  /// `splits` is how many a whole run has.
  Records(std::filesystem::path path, std::string fingerprint, std::size_t splits);

  const std::string& fingerprint() const { return fingerprint_; }
  /// Empty if there is none.
  const Splits& best(Physique physique) const { return best_[physique]; }
  /// Keeps and saves a finished run if it is the best of its body. Returns whether it is.
  bool offer(const Run& run);

  /// What went wrong with the file. Both are empty if all is well.
  struct Trouble {
    std::string reading;
    std::string writing;

    bool any() const { return !reading.empty() || !writing.empty(); }
  };
  /// Each is told once.
  Trouble take_trouble() { return std::exchange(trouble_, {}); }

 private:
  bool take_if_better(Physique physique, const Splits& splits);
  void merge_with_file(bool saves);

  std::filesystem::path path_;
  std::string fingerprint_;
  std::size_t splits_;
  EnumArray<Physique, Splits> best_;
  Trouble trouble_;
};

}  // namespace shackle::course
