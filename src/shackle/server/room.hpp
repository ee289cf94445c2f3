#pragma once

#include "shackle/server/address_timers.hpp"
#include "shackle/server/hosting.hpp"
#include "shackle/server/lobby_countdown.hpp"
#include "shackle/server/match_host.hpp"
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
  /// How long one whom the owner has kicked cannot come back.
  static constexpr double barred_seconds = 600;
  /// Of the result of a room's last match.
  static constexpr double last_result_seconds = 10;

  /// Borrows the hosting and the log.
  Room(std::string code, RoomLevel level, RoomSettings settings, const Hosting& hosting,
       const ServerLog& log);

  /// Does work on the room, unless some has failed. After that it is fit only for `dismiss_everyone`.
  void attempt(const std::function<void()>& work);
  const std::optional<Error>& failure() const { return failure_; }

  // Coming and going: see room_door.cpp.

  /// Takes in a client that has loaded the level that `send_level` sent. If a match is on, it spectates until
  /// the next.
  void admit(Caller caller);
  /// Gives a client that has loaded the level the place of its ticket, even from a link that is still open.
  void readmit(Caller caller, const Ticket& ticket);
  /// Takes what clients have sent, and sees to those who have gone. Adds to `leavers` those that stay
  /// connected.
  void receive(double now, const Workers& workers, std::vector<Caller>& leavers);
  /// The room is then as good as new.
  void dismiss_everyone(const std::string& reason);

  /// Closes the link of the ticket's holder, who is coming back on another, and keeps its place.
  void drop_link_of(const Ticket& ticket);

  bool opens_to(std::string_view password) const;
  bool has_room_for(std::size_t people) const { return roster_.has_room_for(people); }
  /// How many people's place the ticket holds here; 0 if it is not this room's.
  std::size_t people_of(const Ticket& ticket);

  // Keeping order: see room_orders.cpp.

  /// Takes their places from the clients that have a reason, and returns how many that was.
  std::size_t expel(const WhyUnwelcome& why);
  /// Whether the owner has lately kicked someone at this link's address.
  bool bars(std::string_view peer) const { return now_ < barred_.until(peer); }
  /// Null if the client is not here.
  const Caller* mute(ClientId client, double until);
  void announce(std::string_view text) const;
  /// Sends everyone away once no match is being played, or else at the deadline.
  void wind_down(double deadline, const std::string& reason);
  RoomOverview overview() const;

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
  void step(const Workers& workers);
  void end_tick(const Workers& workers);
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

  struct Closing {
    double deadline = 0;
    std::string reason;
    double next_notice = 0;
  };

  void log(std::string_view text, bool trouble = false) const { log_({text, info().code, trouble}); }

  /// Up to the first reliable message, which is left as the guest's `mail`. Guests may be on different
  /// threads.
  void take_datagrams(Guest& guest);
  void take_datagram(Guest& guest, ByteSpan datagram);
  void receive_from(Guest& guest, std::vector<Caller>& leavers);
  void obey(Guest& guest, const ClientMessage& message);
  void keep_place(Guest& guest, std::string_view why);
  void give_up_place(Guest& guest, std::string_view why);
  void send_away(Guest& guest, const std::string& reason);
  void kick_for(Guest& asker, const Kick& kick);
  void follow_closing(Closing& closing);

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
  const Hosting& hosting_;
  const ServerLog& log_;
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
  std::uint64_t match_seed_ = 0;
  AddressTimers barred_;
  std::optional<Closing> closing_;
  std::optional<Error> failure_;
};

}  // namespace shackle
