#pragma once

#include <deque>
#include <memory>

#include "shackle/replay/moment.hpp"
#include "shackle/replication/bulletin.hpp"

namespace shackle::replay {

inline constexpr Tick spectator_delay_ticks = spectator_delay_seconds * ticks_per_second;

/// A match as it was `spectator_delay_ticks` ago, restored from its frames for ordinary feeds to send.
class DelayedMatch final : private Mode, private SharedRules {
 public:
  /// Borrows what the live match is played on.
  DelayedMatch(const Setting& setting, const SharedRules& live_rules);

  /// Takes the live match's newest frame; the first must be a keyframe. A frame leaves when it is old enough,
  /// which bounds how many wait.
  void add(ByteSpan frame, Tick tick);

  /// Null until the first frame is old enough. Its events are those of the last `add`.
  Bulletin* bulletin() { return bulletin_ ? &*bulletin_ : nullptr; }
  /// The live tick at which this will show `tick`, or as soon after as it has anything.
  Tick shows_at(Tick tick) const {
    return std::max(tick, first_tick_.value_or(tick)) + spectator_delay_ticks;
  }

 private:
  struct Waiting {
    Tick tick = 0;
    Bytes frame;
  };

  void restore(ByteSpan frame);
  void restore_items();

  // As a mode, it only repeats what the live one said.
  const SharedRules& shared() const override { return *this; }
  void set_up(World& /*world*/) override {}
  void before_step(World& /*world*/) override {}
  void after_step(World& /*world*/) override {}
  const std::optional<Outcome>& outcome() const override { return reader_.moment().outcome; }
  void before_move(Character& /*character*/, const Command& /*command*/, Tick /*tick*/) const override {}
  void write_state(BitWriter& writer) const override;
  void read_state(BitReader& reader) override { reader.fail(); }

  std::deque<Waiting> waiting_;
  std::optional<Tick> first_tick_;
  MomentReader reader_;
  World world_;
  std::vector<ItemHandle> handles_;  ///< In `world_`, by the slot in the live one.
  std::optional<Bulletin> bulletin_;
};

}  // namespace shackle::replay
