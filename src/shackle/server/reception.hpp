#pragma once

#include "shackle/server/room_directory.hpp"

namespace shackle {

/// Looks after the links that are in no room: it greets them, shows them the rooms, opens new ones, and hands
/// each link to its room once it has loaded the level.
class Reception {
 public:
  /// Wrong codes and passwords, from one address. Once they are spent, right ones are refused too.
  static constexpr Rate guess_rate{5, 5};
  /// From one address, so that it cannot keep every room for itself by opening and leaving them.
  static constexpr Rate creation_rate{4, 30};
  /// Solo rooms close as they are left, so this only bounds the baking that one address can ask for. It
  /// allows for a roomful of people behind one address who all try every game.
  static constexpr Rate solo_creation_rate{64, 2};
  /// Of levels sent to one address but this machine's, and so of its entries into rooms. The next waits.
  static constexpr Rate level_rate{128, 3};
  /// Of lines about those who did not get in, so that strangers cannot fill a disk with the log.
  static constexpr Rate log_rate{30, 2};

  /// Borrows all five.
  Reception(Listener& listener, RoomDirectory& rooms, Quota& connections, const Hosting& hosting,
            const ServerLog& log);

  void advance(double now);
  /// Takes a client that has left its room.
  void take_back(Caller caller);
  bool empty() const { return visitors_.empty(); }

  /// Dismisses the visitors that have a reason, and returns how many that was.
  std::size_t expel(const WhyUnwelcome& why);
  /// Dismisses those who are on their way into a room that is about to close.
  void turn_away_from(const Room& room, const std::string& reason);
  /// From now on it lets in only those who come back to a place.
  void close_doors(const std::string& reason) { why_closed_ = reason; }
  void mute_arrivals_from(std::string_view peer, double until) { mutes_.set(peer, until, now_); }

 private:
  struct Greeting {};
  struct Browsing {};
  struct Creating {
    CreateRoom wish;
    std::uint64_t seed = 0;
    std::string creator;
    PendingGame game;
  };
  /// It has been let into a room, and needs the level.
  struct Loading {
    Room* room = nullptr;  ///< Kept open meanwhile.
    std::optional<Ticket> ticket;
    std::optional<double> sent{};  ///< When.
  };
  struct Visitor {
    Caller caller;
    std::string household;
    double deadline = 0;
    std::variant<Greeting, Browsing, Creating, Loading> stage{};

    bool greeting() const { return caller.link && std::holds_alternative<Greeting>(stage); }
    bool returning() const {
      const auto* const loading = std::get_if<Loading>(&stage);
      return loading != nullptr && loading->ticket;
    }
  };

  // The front door: see reception_door.cpp.
  void take_new_links();
  /// For one that has said hello. An error is why it must go, as it is from the rest.
  Status let_in(Caller& caller);
  void turn_away(Visitor& visitor, const std::string& reason);
  std::size_t forget_the_gone();
  void count(Refused why) const { ++hosting_.tally->refused[why]; }

  Status attend(Visitor& visitor);
  Status greet(Visitor& visitor, ByteSpan bytes);
  Status answer(Visitor& visitor, const ClientMessage& message);
  Status join(Visitor& visitor, const JoinRoom& wish);
  Status rejoin(Visitor& visitor, const Ticket& ticket);
  Status create(Visitor& visitor, const CreateRoom& wish);
  /// Why there is no room for one more of this creator's, if there is none.
  std::optional<std::string> make_room_for(const std::string& creator);
  Status finish_creating(Visitor& visitor, Creating& creating);
  /// Only a browsing client survives it.
  Status refuse(Visitor& visitor, RefusalKind kind, std::string reason);
  void leave(Visitor& visitor);
  void browse(Visitor& visitor);
  void welcome(Visitor& visitor, Room& room, const std::optional<Ticket>& ticket = {}) const;
  /// To those who have waited longest.
  void send_levels();

  Listener& listener_;
  RoomDirectory& rooms_;
  Quota& connections_;
  const Hosting& hosting_;
  const ServerLog& log_;
  double now_ = 0;
  std::vector<Visitor> visitors_;
  AddressAllowances guesses_{guess_rate};
  AddressAllowances creations_{creation_rate};
  AddressAllowances solo_creations_{solo_creation_rate};
  AddressAllowances levels_{level_rate};
  AddressTimers mutes_;
  Allowance log_lines_{log_rate};
  ClientId last_id_ = 0;
  std::optional<std::string> why_closed_;
};

}  // namespace shackle
