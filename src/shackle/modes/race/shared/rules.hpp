#pragma once

#include "shackle/modes/race/shared/track.hpp"
#include "shackle/sim/mode.hpp"

namespace shackle::race {

/// A race as both ends have it. Balls bump and cards reach far, so a client runs all of it and not only its
/// own ball. The world's characters only stand for the seats.
class Rules final : public SharedRules {
 public:
  /// On a client: as predicted for `state.tick`, which is within a tick or two of its view's.
  State state;

  /// These are good after `adopt`, and the track once there is a state.
  const Plan& plan() const { return plan_; }
  const Manual& manual() const { return plan_.manual; }
  Track track() const { return {plan_, kit_, state.track}; }
  const CardKind& card(std::uint8_t kind) const { return manual().cards[CardId{kind}]; }
  const Venue& venue() const { return plan_.venues[static_cast<std::size_t>(state.race)]; }

  Status adopt(const Setting& setting) override;
  void before_move(Character& /*character*/, const Command& /*command*/, Tick /*tick*/) const override {}
  bool is_live() const override { return true; }
  /// The server takes its steps by this too. It never lays track, places a finisher or changes the phase,
  /// other than from the countdown.
  void step_live(std::span<const std::optional<Command>> commands) override;
  Vec3 live_position(ActorId actor) const override;
  void write_state(BitWriter& writer) const override;
  void read_state(BitReader& reader) override;
  const Form* state_form() const override;
  const Form* annex_form() const override;

 private:
  bool fits(const State& read) const;

  Plan plan_;
  KitSolids kit_;
};

}  // namespace shackle::race
