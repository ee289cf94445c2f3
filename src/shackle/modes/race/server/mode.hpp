#pragma once

#include "shackle/modes/race/server/track_layer.hpp"

namespace shackle::race {

/// A cup of one race or more, from the choice of characters to the podium. The racing itself is `Rules`'s:
/// this adds what no client may predict.
class RaceMode final : public Mode {
 public:
  /// Borrows the box.
  explicit RaceMode(const ToyBox& box) : box_(&box) {}

  Rules& rules() { return rules_; }
  const Rules& rules() const { return rules_; }
  /// After `set_up`.
  const TrackLayer& layer() const { return *layer_; }

  const SharedRules& shared() const override { return rules_; }
  /// The world's level must be the box's.
  void set_up(World& world) override;
  void note_person(ActorId actor) override { people_[actor.index()] = true; }
  void before_step(World& world) override;
  void note_commands(const World& world, std::span<const Command> commands) override;
  void after_step(World& world) override;
  const std::optional<Outcome>& outcome() const override { return outcome_; }

 private:
  void enter(Phase phase, std::optional<float> seconds);
  bool is_due() const { return rules_.state.ends && rules_.state.tick >= *rules_.state.ends; }
  bool is_idle() const { return rules_.state.tick >= stirred_ + to_ticks(rules_.manual().race.idle_seconds); }
  void lay_track(World& world);
  void line_up(World& world);
  void equip(World& world, std::size_t seat);
  void choose_characters(World& world);
  void log_cards(World& world) const;
  void place_finishers(World& world);
  void end_race(World& world);

  const ToyBox* box_;
  Rules rules_;
  Random random_;
  std::optional<TrackLayer> layer_;
  FixedVector<std::optional<Command>, most_racers> commands_;
  std::array<bool, most_racers> people_{};  ///< By seat, on this tick.
  float best_metres_ = 0;                   ///< In this race.
  Tick stirred_ = 0;                        ///< When that last grew.
  std::optional<Outcome> outcome_;
};

}  // namespace shackle::race
