#pragma once

#include "shackle/server/lobby_countdown.hpp"
#include "shackle/server/match_host.hpp"
#include "shackle/server/match_watcher.hpp"
#include "shackle/server/room_level.hpp"
#include "shackle/server/room_settings.hpp"
#include "shackle/server/roster.hpp"

namespace shackle {

/// People who play match after match: lobby, play, result, and the lobby again. An empty room waits.
/// `now` is the server's time, in seconds.
class Room {
 public:
  /// How long the lobby waits for people to load a new level. Bots then play for them until they have.
  static constexpr Tick loading_ticks = 20 * ticks_per_second;
  /// After this many levels in a row that could not be drawn, everyone is sent away.
  static constexpr int most_failed_draws = 3;
  /// Someone whose link dropped this recently, as a page's does when it is reloaded, is dealt a seat all the
  /// same.
  static constexpr double brief_absence_seconds = 30;
  /// Of a solo room's matches, so that restarts cannot keep a server setting up and recording. The next
  /// waits.
  static constexpr Rate solo_start_rate{10, 2};

  Room(std::string code, RoomLevel level, RoomSettings settings, const Log& log, WatchMatch watch);

  // Coming and going: see room_door.cpp.

  /// Takes in a client that has loaded the level that `send_level` sent. If a match is on, it spectates until
  /// the next.
  void admit(Caller caller);
  /// Gives a client that has loaded the level the place of its ticket, even from a link that is still open.
  void readmit(Caller caller, const Ticket& ticket);
  /// Takes what clients have sent, and sees to those who have gone. Adds to `leavers` those that stay
  /// connected.
  void receive(double now, const Workers& workers, std::vector<Caller>& leavers);
  void dismiss_everyone(const std::string& reason);

  bool opens_to(std::string_view password) const;
  bool has_room_for(std::size_t people) const { return roster_.has_room_for(people); }
  /// How many people's place the ticket holds here; 0 if it is not this room's.
  std::size_t people_of(const Ticket& ticket);

  // Levels: see room_levels.cpp.

  void send_level(Caller& caller) const;
  /// In the lobby of a game that can `redraw`, sees to the next match's level.
  void renew_level(double now);

  // Solo rooms: see room_solo.cpp.

  /// The ticket's holder has begun to load the level on a new link. A solo match waits for it, even if the
  /// old link has not been seen to close.
  void expect_return(const Ticket& ticket);

  // Play.
  /// Sees to the lobby and the result. If it returns true there is a match, and the next two follow.
  bool begin_tick();
  /// Different rooms may do this at the same time.
  void step(const Workers& workers, const Laps& laps);
  void end_tick(const Workers& workers, const Laps& laps);
  void flush();
  void skip_to(Tick tick);

  const HostedGame& hosted() const { return level_.hosted(); }
  const RoomSettings& settings() const { return settings_; }
  const RoomInfo& info() const { return roster_.info(); }
  ListedRoom listing() const { return {info(), phase_, roster_.people_present()}; }
  bool has_anyone_present() const { return roster_.people_present() > 0; }
  bool keeps_any_place() const { return !roster_.guests().empty(); }
  const Match* match() const { return host_ ? &host_->match() : nullptr; }

 private:
  static constexpr const char* joined_elsewhere = "you have joined again from somewhere else";

  /// Up to the first reliable message, which is left as the guest's `mail`. Guests may be on different
  /// threads.
  void take_datagrams(Guest& guest);
  void receive_from(Guest& guest, std::vector<Caller>& leavers);
  void obey(Guest& guest, const ClientMessage& message);
  void keep_place(Guest& guest, std::string_view why);
  void give_up_place(Guest& guest, std::string_view why);

  /// For a guest that has just loaded a level: sends it a newer one, if there is one.
  void bring_up_to_date(Guest& guest) const;
  void note_loaded(Guest& guest);
  void report_failed_draw(const Error& error);
  bool drawing() const { return phase_ == RoomPhase::lobby && !level_.game()->suits(next_seed()); }
  /// Call once a tick of the lobby.
  bool wait_for_level();

  /// Whether it is a solo room, and one client has it to itself.
  bool is_private() const;
  /// Whether that client has paused it, or has yet to come back and load.
  bool stands_still() const;
  void restart();
  void limit_pause();

  /// Call once a tick of the lobby.
  bool lobby_is_over(LobbyCountdown& countdown);
  std::uint64_t next_seed() const;
  void enter_lobby(bool needs_ready);
  void start_match();
  void end_match(const Outcome& outcome);
  void tell_status();

  RoomLevel level_;
  RoomSettings settings_;
  Log log_;
  WatchMatch watch_;
  Roster roster_;
  double now_ = 0;         ///< As of the last `receive`.
  double last_moved_ = 0;  ///< When it last did not stand still.
  Allowance solo_starts_{solo_start_rate};
  RoomPhase phase_ = RoomPhase::lobby;
  std::optional<LobbyCountdown> countdown_;  ///< In the lobby.
  std::optional<MatchHost> host_;            ///< Outside it.
  MatchWatcher watcher_;                     ///< Of the host's match. May be empty.
  Tick result_ticks_left_ = 0;
  Tick loading_ticks_left_ = 0;
  std::uint64_t matches_started_ = 0;
  std::uint64_t seeds_used_ = 0;  ///< By matches, and by levels that could not be drawn.
  int failed_draws_ = 0;          ///< In a row.
  RoomStatus status_told_;
};

}  // namespace shackle
