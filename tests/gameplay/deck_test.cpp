#include "shackle/gameplay/deck.hpp"

#include <numeric>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/core/random.hpp"

namespace shackle {
namespace {

/// A card of kind n costs n and lasts n + 1 ticks.
struct Croupier final : CardRules {
  float cost(const Card& card) const override { return card.kind; }
  Tick duration(const Card& card) const override { return card.kind + 1; }
  void begin(const Card& card) override { note('(', card); }
  void tick(const Card& card) override { note('.', card); }
  void end(const Card& card) override { note(')', card); }
  void note(char hook, const Card& card) { calls += fmt::format("{}{}", hook, card.kind); }

  std::string calls;
};

std::vector<std::uint8_t> first_kinds(std::size_t count) {
  std::vector<std::uint8_t> kinds(count);
  std::iota(kinds.begin(), kinds.end(), std::uint8_t{0});
  return kinds;
}

TEST(Deck, APlayedCardIsReplacedInItsSlotAndComesBackAtTheEndOfTheQueue) {
  Deck deck = Deck::deal(first_kinds(5));
  Croupier rules;
  float energy = 5;
  ASSERT_TRUE(deck.play(1, energy, rules));
  EXPECT_EQ(energy, 4);
  EXPECT_THAT(deck.hand, testing::ElementsAre(Card{0}, Card{3}, Card{2}));
  EXPECT_THAT(deck.active[0], (Card{1, CardState::active, 2}));

  deck.step(rules);
  deck.step(rules);
  EXPECT_EQ(deck.active[0].state, CardState::spent);
  deck.step(rules);
  EXPECT_EQ(rules.calls, "(1.1.1)1");
  EXPECT_TRUE(deck.active.empty());
  EXPECT_THAT(std::vector(deck.queue.begin(), deck.queue.end()), testing::ElementsAre(Card{4}, Card{1}));
}

TEST(Deck, WithoutTheEnergyOrACardNothingHappens) {
  const std::array<std::uint8_t, 1> kinds{3};
  Deck deck = Deck::deal(kinds);
  Croupier rules;
  float energy = 2.99F;
  for (std::size_t slot = 0; slot < 5; ++slot) EXPECT_FALSE(deck.play(slot, energy, rules));
  EXPECT_EQ(deck, Deck::deal(kinds));
  EXPECT_EQ(energy, 2.99F);
  EXPECT_EQ(rules.calls, "");
}

TEST(Deck, AlwaysHoldsExactlyItsCardsAndEndsEachThatBegan) {
  for (std::size_t count = 0; count <= most_cards_a_deck; ++count) {
    Random random{count, "deck"};
    Deck deck = Deck::deal(first_kinds(count));
    Croupier rules;
    for (int turn = 0; turn < 2000; ++turn) {
      float energy = random.uniform(0, 15);
      if (random.chance(0.6F)) deck.play(random.below(hand_slots), energy, rules);
      if (random.chance(0.4F)) deck.step(rules);
      if (random.chance(0.01F)) deck.cut_short(rules);

      std::vector<std::uint8_t> held;
      for (const std::optional<Card>& card : deck.hand) {
        ASSERT_TRUE(card ? card->state == CardState::ready : deck.queue.empty());
        if (card) held.push_back(card->kind);
      }
      for (const Card& card : deck.queue) held.push_back(card.kind);
      for (const Card& card : deck.active) held.push_back(card.kind);
      std::ranges::sort(held);
      ASSERT_EQ(held, first_kinds(count));
    }
    deck.cut_short(rules);
    EXPECT_EQ(std::ranges::count(rules.calls, '('), std::ranges::count(rules.calls, ')'));
    EXPECT_EQ(rules.calls.empty(), count == 0);
  }
}

}  // namespace
}  // namespace shackle
