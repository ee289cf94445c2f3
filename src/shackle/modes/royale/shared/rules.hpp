#pragma once

#include "shackle/gameplay/flight.hpp"
#include "shackle/gameplay/zone.hpp"
#include "shackle/sim/mode.hpp"

namespace shackle::royale {

/// How a team's match ended.
struct Placing {
  Team team = 0;
  int place = 0;  ///< 1 for the winners.
  Tick tick = 0;

  static void fields(auto& field) {
    field("team", &Placing::team);
    field("place", &Placing::place, {1, most_players});
    field("tick", &Placing::tick);
  }
};

/// What every player may know of a royale. Circles that are not yet announced stay on the server.
struct State {
  Flight flight;
  ZoneStage zone;
  Tick next_announcement = 0;     ///< Of the next circle; 0 when there is none.
  std::vector<Placing> placings;  ///< Of the teams that are out, and at the end of the winners too.

  /// Null while the team is still in play.
  const Placing* placing_of(Team team) const;

  static void fields(auto& field) {
    field("flight", &State::flight);
    field("zone", &State::zone);
    field("next_announcement", &State::next_announcement);
    field("placings", &State::placings, at_most(most_players));
  }
};

/// The royale's predicted rule: riding the plane, and jumping from it.
class Rules final : public SharedRules {
 public:
  State state;

  void before_move(Character& character, const Command& command, Tick tick) const override;
  void write_state(BitWriter& writer) const override;
  void read_state(BitReader& reader) override;
  const Form* state_form() const override;
};

}  // namespace shackle::royale
