#pragma once

#include "shackle/hud/hint.hpp"
#include "shackle/hud/seen_hints.hpp"
#include "shackle/hud/style.hpp"
#include "shackle/input/bindings.hpp"

namespace shackle::hud {

/// Gives one player their first-time hints, one at a time. A hint is retired once the player does what it
/// says, even unasked, or once it has been up for long enough to read. One whose moment passes sooner comes
/// back.
class Coach {
 public:
  /// How long a hint stays while it is due.
  static constexpr float shown_seconds = 8;
  /// It stays this long even if its moment passes, so that nothing flickers.
  static constexpr float least_seconds = 2.5F;
  /// One that goes after this long has been read.
  static constexpr float read_seconds = 4;
  static constexpr float rest_seconds = 2;

  /// Takes up what the settings remember: at first, and whenever they have forgotten some. What others at the
  /// same screen learn meanwhile does not count for this player.
  void recall(const SeenHints& saved);
  /// While the player is not `attentive` nothing shows and no time passes. Adds what it retires to `retired`.
  void update(const Hints& hints, bool attentive, float seconds, std::vector<std::string_view>& retired);
  /// On the part of the screen that is free for it. Where players share that, `pupil` says whose hint it is.
  void draw(Canvas& canvas, const input::Labels& labels, const Rect& area, std::string_view pupil = {});
  /// What it last took of the area's height, for another's hint to keep clear of.
  float height() const { return height_; }

  /// The key of the one that is up. Empty if none is.
  std::string_view showing() const { return up_ ? key_ : std::string_view{}; }

 private:
  void choose(const Hints& hints);

  SeenHints seen_;
  std::size_t saved_count_ = SeenHints::most + 1;
  std::string_view key_;  ///< Kept while it fades.
  bool up_ = false;
  bool urgent_ = false;
  bool obeyed_ = false;
  float age_seconds_ = 0;
  float rested_seconds_ = rest_seconds / 2;
  Vec2 where_{0};
  float clearance_ = 0;
  float height_ = 0;
  ui::Transition opening_{0.35F};
};

}  // namespace shackle::hud
