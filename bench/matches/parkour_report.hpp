#pragma once

#include "match_report.hpp"

namespace shackle::bench {

/// The links and moves of several matches.
class ParkourReport {
 public:
  void add(const MatchReport& match);
  /// Prints them by body, and returns whether each body that played completed enough of its links and used
  /// every move that it has.
  bool judge(const Physiques& physiques) const;

 private:
  bool judge_body(Physique physique, const Traversals& abilities) const;

  MoveTally moves_;
  LinkTally links_;
};

}  // namespace shackle::bench
