#include "shackle/modes/race/shared/ability.hpp"

#include "shackle/modes/race/shared/abilities/all.hpp"

namespace shackle::race {
namespace {

std::span<const Ability> every_ability() {
  using namespace abilities;
  static const std::array all{SHACKLE_RACE_ABILITIES};
  return all;
}

}  // namespace

Traits traits_of(const Racer& racer, const Rules& rules) {
  const Manual& manual = rules.manual();
  Traits traits{.radius = manual.ball.radius, .reach = manual.race.energy.reach};
  for (const Card& card : racer.deck.active) {
    const CardKind& kind = rules.card(card.kind);
    if (card.state == CardState::active && kind.does->shape != nullptr) kind.does->shape(kind, traits);
  }
  traits.radius = std::min(traits.radius, static_cast<float>(Ball::radius_limits.max));
  return traits;
}

FixedVector<Racer*, most_racers> Play::rivals() const {
  FixedVector<Racer*, most_racers> found;
  for (Racer& racer : rules.state.racers) {
    if (&racer != &self && racer.racing()) found.push_back(&racer);
  }
  return found;
}

Racer* Play::rival_after(float along) const {
  Racer* nearest = nullptr;
  for (Racer* rival : rivals()) {
    const float at = rival->headway.along;
    if (at > along && at <= (nearest != nullptr ? nearest->headway.along : along + card.metres))
      nearest = rival;
  }
  return nearest;
}

bool Play::strike(Racer& rival) const {
  const Traits traits = traits_of(rival, rules);
  if (traits.ghostly || rival.safe > 0) return false;
  rival.since[traits.shielded ? Moment::spared : Moment::struck] = 0;
  return !traits.shielded;
}

void Play::add_hazard(float along) const {
  State& state = rules.state;
  if (state.hazards.full()) state.hazards.erase(0);
  state.hazards.push_back(
      {++state.last_serial, kind, static_cast<std::uint8_t>(seat), along, self.headway.across});
}

Racer* Play::rival_on(const Hazard& hazard) const {
  for (Racer* rival : rivals()) {
    const Vec2 offset{rival->headway.along - hazard.along, rival->headway.across - hazard.across};
    if (rival->ball.grounded && rival->safe == 0 && glm::length(offset) <= card.metres &&
        !traits_of(*rival, rules).ghostly)
      return rival;
  }
  return nullptr;
}

void link_abilities(Catalogue<CardKind>& cards, Complaints& complaints) {
  Catalogue<const Ability*> known;
  for (const Ability& ability : every_ability()) known.add(std::string{ability.name}, &ability);
  for (const CardId id : cards.ids()) {
    if (const auto found =
            complaints.resolve("cards." + cards.name(id) + ".ability", "ability", cards[id].ability, known))
      cards[id].does = known[found];
  }
}

void RacerCards::call(void (*Ability::*hook)(const Play&), const Card& card) const {
  if (const auto run = rules_.card(card.kind).does->*hook) run({rules_, seat_, card.kind});
}

}  // namespace shackle::race
