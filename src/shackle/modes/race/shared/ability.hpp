#pragma once

// What a card's code is given, and what it may do. Each file of abilities/ defines one `Ability`.

#include "shackle/modes/race/shared/rules.hpp"

namespace shackle::race {

/// What a ball's active cards make of it. It is worked out afresh on each tick and never stored, so effects
/// that overlap need no undoing.
struct Traits {
  float speed_share = 1;
  float radius = 0;
  float mass = 1;
  float reach = 0;        ///< To pick-ups.
  bool shielded = false;  ///< From cards.
  bool ghostly = false;   ///< Obstacles, balls and cards pass through it.
};
Traits traits_of(const Racer& racer, const Rules& rules);

/// One card of one racer.
struct Play {
  Rules& rules;
  std::size_t seat = 0;
  std::uint8_t kind = 0;
  const CardKind& card = rules.card(kind);
  Racer& self = rules.state.racers[seat];

  /// Along the road, where the player is.
  Vec3 forward() const { return forward_of(rules.track().steering_yaw(self.headway.along)); }
  /// Those who are still racing.
  FixedVector<Racer*, most_racers> rivals() const;
  /// The nearest beyond a distance along the track, within the card's `metres` of it. Null if there is none.
  Racer* rival_after(float along) const;
  /// Returns whether the card gets through to a rival, and so should do its worst.
  bool strike(Racer& rival) const;
  /// The card's `lasting_seconds`, for one of a racer's counts.
  std::uint8_t spell() const { return static_cast<std::uint8_t>(to_ticks(card.lasting_seconds)); }

  void add_hazard(float along) const;
  /// A rival who is rolling within the card's `metres` of it. Null if there is none.
  Racer* rival_on(const Hazard& hazard) const;
};

/// It gives only the hooks that it needs.
struct Ability {
  std::string_view name;
  void (*shape)(const CardKind&, Traits&) = nullptr;  ///< While it is active.
  void (*begin)(const Play&) = nullptr;
  void (*tick)(const Play&) = nullptr;
  void (*end)(const Play&) = nullptr;
  /// On each tick, for each hazard that it added. Returns whether that goes off.
  bool (*drive)(const Play&, Hazard&) = nullptr;
};

/// Gives each card its ability, and complains of those that name none.
void link_abilities(Catalogue<CardKind>& cards, Complaints& complaints);

/// Runs the abilities of one racer's cards.
class RacerCards final : public CardRules {
 public:
  RacerCards(Rules& rules, std::size_t seat) : rules_(rules), seat_(seat) {}

  float cost(const Card& card) const override { return rules_.card(card.kind).cost; }
  Tick duration(const Card& card) const override { return to_ticks(rules_.card(card.kind).seconds); }
  void begin(const Card& card) override { call(&Ability::begin, card); }
  void tick(const Card& card) override { call(&Ability::tick, card); }
  void end(const Card& card) override { call(&Ability::end, card); }

 private:
  void call(void (*Ability::*hook)(const Play&), const Card& card) const;

  Rules& rules_;
  std::size_t seat_;
};

}  // namespace shackle::race
