#pragma once

#include "shackle/server/room_directory.hpp"
#include "shackle/server/server.hpp"

namespace shackle {

/// Looks after the links that are in no room: it greets them, shows them the rooms, opens new ones, and hands
/// each link to its room once it has loaded the level.
class Reception {
 public:
  /// Further links are told that the server is busy.
  static constexpr std::size_t max_visitors = 256;
  /// Wrong codes and passwords, from one address. Once they are spent, right ones are refused too.
  static constexpr Rate guess_rate{5, 5};
  /// From one address, so that it cannot keep every room for itself by opening and leaving them.
  static constexpr Rate creation_rate{4, 30};
  /// Solo rooms close as they are left, so this only bounds the baking that one address can ask for. It
  /// allows for a roomful of people behind one address who all try every game.
  static constexpr Rate solo_creation_rate{64, 2};

  /// Borrows the listener and the rooms.
  Reception(Listener& listener, RoomDirectory& rooms, Hosting hosting, Log log);

  void advance(double now);
  /// Takes a client that has left its room.
  void take_back(Caller caller);
  void dismiss_everyone(const std::string& reason);

 private:
  struct Greeting {};
  struct Browsing {};
  struct Creating {
    CreateRoom wish;
    std::uint64_t seed = 0;
    PendingGame game;
  };
  /// It has been let into a room, and needs the level.
  struct Loading {
    Room* room = nullptr;  ///< Kept open meanwhile.
    std::optional<Ticket> ticket;
    bool sent = false;
  };
  struct Visitor {
    Caller caller;
    double deadline = 0;
    std::variant<Greeting, Browsing, Creating, Loading> stage{};
  };

  /// An error is why the visitor must go.
  Status attend(Visitor& visitor);
  Status greet(Visitor& visitor, ByteSpan bytes);
  Status answer(Visitor& visitor, const ClientMessage& message);
  Status join(Visitor& visitor, const JoinRoom& wish);
  Status rejoin(Visitor& visitor, const Ticket& ticket);
  Status create(Visitor& visitor, const CreateRoom& wish);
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
  Hosting hosting_;
  Log log_;
  double now_ = 0;
  std::vector<Visitor> visitors_;
  AddressAllowances guesses_{guess_rate};
  AddressAllowances creations_{creation_rate};
  AddressAllowances solo_creations_{solo_creation_rate};
};

}  // namespace shackle
