#pragma once

#include <deque>
#include <string>

#include "shackle/hud/icons.hpp"
#include "shackle/hud/style.hpp"

namespace shackle::hud {

/// The last few deaths and knock-downs.
class KillFeed {
 public:
  /// Past this many the oldest goes, but one that involves the player's team outlasts those that do not.
  static constexpr std::size_t most_lines = 5;
  static constexpr float line_seconds = 7;

  struct Party {
    std::string name{};  ///< Empty for nobody.
    bool ours = false;
    std::size_t member = 0;  ///< Of ours, picks the badge.
  };
  struct Line {
    Party by{};
    std::string icon{};
    Party victim{};
    bool only_downed = false;
    float age = 0;
  };

  void add(Line line);
  void advance(float seconds);
  /// Newest first, down from a top left corner.
  void draw(Canvas& canvas, const Icons& icons, Vec2 corner) const;

 private:
  std::deque<Line> lines_;
};

}  // namespace shackle::hud
