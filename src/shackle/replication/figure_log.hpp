#pragma once

#include <array>
#include <atomic>

#include "shackle/core/bit_stream.hpp"
#include "shackle/sim/character.hpp"

namespace shackle {

/// The latest states of one figure, kept once for all clients. Each client's stream remembers what it has
/// sent by number, where copies would come to megabytes a snapshot in a large match. Clients with like pings
/// have the same base, so each delta is encoded once too.
class FigureLog {
 public:
  static constexpr std::uint32_t kept_states = 32;

  /// Names a state. Two that name the same are equal.
  struct Entry {
    const FigureLog* log = nullptr;
    std::uint32_t number = 0;

    bool operator==(const Entry&) const = default;
    /// As `DeltaSender` wants them. Only the newest is ever written.
    friend bool can_be_base(const Entry& base, const Entry& latest) {
      return base.log == latest.log && latest.number - base.number < kept_states;
    }
    friend void write_change(BitWriter& writer, const Entry& latest, const Entry* base) {
      latest.log->write(writer, base != nullptr ? base->number : 0);
    }
  };

  /// The figure is quantised. One that has not changed adds nothing.
  void add(const Figure& figure);
  Entry newest() const { return {this, newest_}; }
  const Figure& latest() const { return states_[newest_ % kept_states]; }
  /// The newest, as a delta from the state with that number, or from a blank for 0. Threads may share a log.
  void write(BitWriter& writer, std::uint32_t base) const;

 private:
  /// Whichever thread first claims it for a state fills it in.
  struct Encoded {
    std::atomic<std::uint32_t> claimed = 0;
    std::atomic<std::uint32_t> ready = 0;
    std::uint8_t bits = 0;
    std::array<std::uint32_t, 5> words{};
  };

  std::uint32_t newest_ = 0;
  mutable std::array<Encoded, 12> deltas_;  ///< By the base's age. Older ones are not kept.
  std::array<Figure, kept_states> states_{};
};

}  // namespace shackle
