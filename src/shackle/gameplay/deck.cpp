#include "shackle/gameplay/deck.hpp"

#include <utility>

namespace shackle {
namespace {

void fill_hand(Deck& deck) {
  for (std::optional<Card>& slot : deck.hand) {
    if (slot || deck.queue.empty()) continue;
    slot = deck.queue[0];
    deck.queue.erase(0);
  }
}

void end_card(Card& card, CardRules& rules) {
  card.state = CardState::spent;
  card.ticks_left = 0;
  rules.end(card);
}

}  // namespace

Deck Deck::deal(std::span<const std::uint8_t> kinds) {
  Deck deck;
  for (const std::uint8_t kind : kinds) deck.queue.push_back({kind});
  fill_hand(deck);
  return deck;
}

bool Deck::play(std::size_t slot, float& energy, CardRules& rules) {
  if (slot >= hand.size() || !hand[slot] || energy < rules.cost(*hand[slot])) return false;
  Card& card = active.push_back(*std::exchange(hand[slot], std::nullopt));
  energy -= rules.cost(card);
  card.state = CardState::active;
  card.ticks_left = std::clamp(rules.duration(card), 1, longest_card_ticks);
  fill_hand(*this);
  rules.begin(card);
  return true;
}

void Deck::step(CardRules& rules) {
  for (std::size_t index = 0; index < active.size();) {
    Card& card = active[index];
    if (card.state != CardState::active) {
      queue.push_back({card.kind});
      active.erase(index);
      continue;
    }
    rules.tick(card);
    if (--card.ticks_left <= 0) end_card(card, rules);
    ++index;
  }
  fill_hand(*this);
}

void Deck::cut_short(CardRules& rules) {
  for (Card& card : active) {
    if (card.state == CardState::active) end_card(card, rules);
  }
}

std::size_t Deck::size() const {
  return hand.size() - static_cast<std::size_t>(std::ranges::count(hand, std::optional<Card>{})) +
         queue.size() + active.size();
}

void Deck::prepare(Complaints& complaints) const {
  if (size() > most_cards_a_deck) complaints.add("", "expected fewer cards");
}

}  // namespace shackle
