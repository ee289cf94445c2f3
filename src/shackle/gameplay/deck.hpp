#pragma once

// A deck of cards that cost energy and last a while. What they do is the game's affair.

#include <span>

#include "shackle/core/complaints.hpp"
#include "shackle/core/fields.hpp"
#include "shackle/core/ticks.hpp"

namespace shackle {

inline constexpr std::size_t hand_slots = 3;
inline constexpr std::size_t most_cards_a_deck = 12;
inline constexpr std::size_t most_card_kinds = 64;
inline constexpr Tick longest_card_ticks = 2047;

/// Where a card is in its round.
enum class CardState : std::uint8_t {
  ready,
  active,
  spent,  ///< It has ended, and waits to be swapped from the active list to the queue.
};
constexpr auto names_of(CardState /*tag*/) { return names("ready", "active", "spent"); }

/// One card of a `Deck`. The game gives `kind` its meaning.
struct Card {
  std::uint8_t kind = 0;
  CardState state = CardState::ready;
  Tick ticks_left = 0;  ///< While it is active.

  bool operator==(const Card&) const = default;
  static void fields(auto& field) {
    field("kind", &Card::kind, {0, most_card_kinds - 1});
    field("state", &Card::state);
    field("ticks_left", &Card::ticks_left, {0, longest_card_ticks});
  }
};

/// What a game's cards cost and do. A card that is played gets one `begin`, a `tick` for each of its ticks,
/// and one `end`. A hook must not change the deck that calls it.
class CardRules {
 public:
  virtual ~CardRules() = default;

  virtual float cost(const Card& card) const = 0;
  /// Held to between 1 and `longest_card_ticks`.
  virtual Tick duration(const Card& card) const = 0;
  virtual void begin(const Card& /*card*/) {}
  virtual void tick(const Card& /*card*/) {}
  virtual void end(const Card& /*card*/) {}
};

/// Between them, its hand, queue and active list always hold exactly the cards that it was dealt.
struct Deck {
  std::array<std::optional<Card>, hand_slots> hand{};  ///< A slot is empty only while the queue is.
  FixedVector<Card, most_cards_a_deck> queue{};        ///< The next to be drawn comes first.
  FixedVector<Card, most_cards_a_deck> active{};       ///< In the order of playing.

  /// The first kinds go to the hand, and the rest to the queue. At most `most_cards_a_deck`.
  static Deck deal(std::span<const std::uint8_t> kinds);

  /// Returns false, having done nothing, if there is no card in that slot or too little energy for it.
  bool play(std::size_t slot, float& energy, CardRules& rules);
  /// Takes one tick.
  void step(CardRules& rules);
  /// Ends every active card now.
  void cut_short(CardRules& rules);

  std::size_t size() const;

  bool operator==(const Deck&) const = default;
  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("hand", &Deck::hand);
    field("queue", &Deck::queue);
    field("active", &Deck::active);
  }
};

}  // namespace shackle
