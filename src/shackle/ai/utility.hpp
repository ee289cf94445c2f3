#pragma once

#include "shackle/ai/agent.hpp"

namespace shackle::ai {

/// Turns a number on the blackboard into a factor: `least` at `from`, rising evenly to 1 at `to`, which may
/// be the lower of the two. A key that holds anything else counts as 1, and one that is absent as `least`.
struct Consideration {
  std::string of;
  float from = 0;
  float to = 1;
  float least = 0;

  Key key;  ///< Derived.

  float factor(const Blackboard& board) const;

  static void fields(auto& field) {
    field("of", &Consideration::of, required());
    field("from", &Consideration::from);
    field("to", &Consideration::to);
    field("least", &Consideration::least, {0, 1});
  }
};

/// How much an option is worth: its weight times each consideration's factor.
struct Appeal {
  float weight = 1;
  std::vector<Consideration> considerations;

  float score(const Blackboard& board) const;
  void link(const Linker& linker, std::string_view field);

  static void fields(auto& field) {
    field("weight", &Appeal::weight, {0, 1e4});
    field("considerations", &Appeal::considerations, at_most(8));
  }
};

/// Picks the best of some scored options, without dithering between two that are close.
struct UtilitySelector {
  float loyalty = 1.25F;  ///< A rival must score this many times the present option. At 1, noise decides.
  float least_seconds = 1.5F;  ///< The present option is kept this long, while it is still possible.

  struct Incumbent {
    std::size_t option = 0;
    Tick held = 0;
  };

  /// An option with no score is not possible now. Between equals, the first. None if none is possible.
  std::optional<std::size_t> choose(std::span<const std::optional<float>> scores,
                                    std::optional<Incumbent> incumbent) const;

  static void fields(auto& field) {
    field("loyalty", &UtilitySelector::loyalty, {1, 100});
    field("least_seconds", &UtilitySelector::least_seconds, {0, 600});
  }
};

}  // namespace shackle::ai
