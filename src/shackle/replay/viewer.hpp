#pragma once

#include "shackle/replay/playback.hpp"

namespace shackle::replay {

/// A replay as someone watches it: paused or at some speed, and following one player. It draws nothing.
class Viewer {
 public:
  static constexpr std::array speeds{0.1F, 0.25F, 0.5F, 1.0F, 2.0F, 4.0F, 8.0F, 16.0F};

  /// What a frame came to.
  struct Step {
    float seconds = 0;  ///< Of the match's time.
    bool cut = false;   ///< The view jumped, to another time or player.
  };

  /// Starts playing, and follows the first person, or else the first bot.
  explicit Viewer(std::unique_ptr<Playback> playback);

  /// Carries out what was asked since the last call, or else plays on. Items are shown around `viewpoint`, or
  /// else around the followed player. After an error the replay cannot go on.
  Result<Step> advance(float seconds, std::optional<Vec3> viewpoint = {});

  /// At the end, it plays again from the start.
  void toggle_pause();
  void pause() { paused_ = true; }
  void seek(double tick) { wanted_tick_ = tick; }
  void skip(double ticks) { seek(wanted_tick_.value_or(playback_->tick()) + ticks); }
  /// By so many steps along `speeds`.
  void change_speed(int steps);
  void follow(ActorId actor);
  /// Among the living.
  void follow_next(bool backwards);

  const Playback& playback() const { return *playback_; }
  const WorldView& view() const { return view_; }
  bool paused() const { return paused_; }
  bool at_end() const { return playback_->tick() >= playback_->last_tick(); }
  float speed() const { return speeds[speed_]; }

 private:
  static constexpr std::size_t normal_speed = 3;

  bool lives(ActorId actor) const;
  void follow_killer();

  std::unique_ptr<Playback> playback_;
  WorldView view_;
  ActorId followed_;
  bool paused_ = false;
  std::size_t speed_ = normal_speed;
  std::optional<double> wanted_tick_;
  std::optional<Event> death_;  ///< Of the followed player, while it is being shown.
};

}  // namespace shackle::replay
