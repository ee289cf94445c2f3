#pragma once

#include "shackle/server/guest.hpp"
#include "shackle/server/match.hpp"
#include "shackle/server/room_settings.hpp"

namespace shackle {

/// People who play match after match: lobby, play, result, and the lobby again. An empty room waits.
class Room {
 public:
  Room(std::shared_ptr<const Game> game, const RoomSettings& settings, Log log);

  /// Takes in a client that has loaded the level. If a match is on, it spectates until the next.
  void admit(std::unique_ptr<Link> link, const Hello& hello);
  /// Takes what clients have sent, and gives the seats of those who have gone to bots.
  void receive();
  void tick();
  void flush();

  void skip_to(Tick tick);
  void dismiss_everyone(const std::string& reason);

  const Match* match() const { return match_ ? &*match_ : nullptr; }

 private:
  std::vector<std::string> people() const;
  /// Returns why the guest is leaving, if it is.
  std::optional<std::string> receive_from(Guest& guest);
  void enter(RoomPhase phase);
  void start_match();
  /// Gives the guest's people the seats from `first` on, as far as there are any.
  void seat(Guest& guest, std::size_t first);
  /// In bots' seats, if the rules allow that and enough are side by side; else to watch.
  void seat_latecomer(Guest& guest);
  void step_match();
  void publish();
  void tell_status();

  std::shared_ptr<const Game> game_;
  RoomSettings settings_;
  Log log_;
  std::vector<Guest> guests_;  ///< In order of arrival.
  RoomPhase phase_ = RoomPhase::lobby;
  Tick ticks_left_ = 0;  ///< Of the lobby or the result.
  std::uint64_t matches_started_ = 0;
  std::optional<Match> match_;
  std::optional<Bulletin> bulletin_;
  std::vector<SeatCommand> commands_;
};

}  // namespace shackle
