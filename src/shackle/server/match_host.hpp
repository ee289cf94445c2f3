#pragma once

#include <span>

#include "shackle/net/tally.hpp"
#include "shackle/replay/chronicle.hpp"
#include "shackle/server/guest.hpp"
#include "shackle/server/match.hpp"

namespace shackle {

/// Runs one match for a room's guests: it seats them, steps it with their commands, and feeds it back to
/// them.
class MatchHost {
 public:
  /// Seats each person in their team. Without `bots`, the other seats are absent.
  MatchHost(const std::shared_ptr<const Game>& game, std::uint64_t seed, bool bots, std::span<Guest> guests);
  MatchHost(const MatchHost&) = delete;
  MatchHost& operator=(const MatchHost&) = delete;

  /// Call before the first step.
  void record(const std::filesystem::path& folder, replay::Chronicle::Report report);

  /// In free seats, if the rules allow that and enough are side by side; else to watch.
  void seat_latecomer(Guest& guest);
  /// Starts the match for the guest's link, in the seats that it holds.
  void attach(Guest& guest);
  /// Has bots play the guest's seats, which it still holds.
  void detach(Guest& guest);
  /// Frees the guest's seats for good.
  void unseat(Guest& guest);

  void take_datagram(Guest& guest, ByteSpan datagram, Tally& tally);
  void watch_next(Guest& guest, const WatchNext& wish);
  void step(std::span<Guest> guests, const Workers& workers = {}, const Laps& laps = {});
  /// Steps up to a tick, and sends nothing.
  void skip_to(Tick tick, std::span<Guest> guests);
  /// Call after every step but those of a skip. Says whether that was a snapshot's tick.
  bool publish(std::span<Guest> guests, const Workers& workers, const Laps& laps);

  /// Until someone with no seat has anything to watch.
  Tick ticks_to_wait() const { return chronicle_.access_for({}).ticks_to_wait; }
  const Match& match() const { return match_; }
  /// By `ActorId`, as clients know them.
  const std::vector<Player>& players() const { return bulletin_.players; }
  /// Those that the match began with.
  const std::vector<std::string>& bot_names() const { return bot_names_; }

 private:
  /// Takes the seats that the guest names.
  void seat(Guest& guest);
  /// Starts the guest's feed, or starts it afresh if it has to jump in time. Null if it may be sent nothing.
  const Bulletin* tune_in(Guest& guest);
  /// What the guest's feed is of. Null if it has none, or that time is no longer kept.
  const Bulletin* source_for(const Guest& guest);

  bool bots_;
  Match match_;
  Bulletin bulletin_;
  replay::Chronicle chronicle_{bulletin_};
  std::vector<bool> held_;  ///< By `ActorId`: whether a guest has the seat, even one who is away.
  std::vector<std::string> bot_names_;
  std::vector<SeatCommand> commands_;
  std::vector<Feed*> live_feeds_;
  std::vector<Feed*> past_feeds_;
};

}  // namespace shackle
