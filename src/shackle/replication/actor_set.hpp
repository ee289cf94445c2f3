#pragma once

#include <array>
#include <bit>

#include "shackle/sim/command.hpp"
#include "shackle/sim/tables.hpp"

namespace shackle {

/// Some of a match's seats. Going through it costs by its members, not by the seats.
class ActorSet {
 public:
  /// The first `count` seats.
  static ActorSet first(std::size_t count) {
    ActorSet set;
    for (std::size_t word = 0; word < count / word_bits; ++word) set.words_[word] = ~Word{0};
    set.words_[count / word_bits] = bit_of(ActorId{count}) - 1;
    return set;
  }

  bool has(ActorId actor) const { return (words_[actor.index() / word_bits] & bit_of(actor)) != 0; }
  void add(ActorId actor) { words_[actor.index() / word_bits] |= bit_of(actor); }
  void remove(ActorId actor) { words_[actor.index() / word_bits] &= ~bit_of(actor); }
  void add(const ActorSet& others) {
    for (std::size_t word = 0; word < words_.size(); ++word) words_[word] |= others.words_[word];
  }

  /// Calls `visit(ActorId)` in order. It may remove the one that it is given.
  void each(auto&& visit) const {
    for (std::size_t word = 0; word < words_.size(); ++word) {
      for (Word left = words_[word]; left != 0; left &= left - 1)
        visit(ActorId{word * word_bits + static_cast<std::size_t>(std::countr_zero(left))});
    }
  }

 private:
  using Word = std::uint64_t;
  static constexpr std::size_t word_bits = 64;
  static Word bit_of(ActorId actor) { return Word{1} << actor.index() % word_bits; }

  std::array<Word, most_players / word_bits + 1> words_{};
};

}  // namespace shackle
