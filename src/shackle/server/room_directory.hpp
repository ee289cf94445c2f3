#pragma once

#include "shackle/server/bake_queue.hpp"
#include "shackle/server/room.hpp"

namespace shackle {

/// A server's rooms. The first is the default one, which never closes.
class RoomDirectory {
 public:
  /// A solo room that has been empty for less than this is safe: its page may only be reloading.
  static constexpr double reload_seconds = 15;

  /// Borrows all three.
  RoomDirectory(Listener& listener, const Hosting& hosting, const ServerLog& log)
      : listener_(listener), hosting_(hosting), log_(log) {}

  /// Gives it a code that no other room has.
  Room& open(std::shared_ptr<const HostedGame> hosted, RoomSettings settings, double now);
  /// By a code as a person typed it; the default room's may be left empty. Null if there is none.
  Room* find(std::string_view code) const;
  /// Null if no room knows it.
  Room* find(const Ticket& ticket) const;
  /// Null if none has.
  Room* find_failed() const;
  /// Counts someone who is on their way in as being there now.
  void keep_open(const Room& room, double now);
  /// Closes the created rooms that nobody has been in for `rejoin_seconds`, and the solo rooms in which
  /// nobody has a place.
  void close_empty(double now);
  void close_if_created(const Room& room);
  /// For a full server: closes the solo room that has been deserted for longest, and says whether there was
  /// one. With a `creator`, only its own count.
  bool close_deserted_solo(double now, std::string_view creator = {});

  std::size_t size() const { return entries_.size(); }
  std::size_t count_created_by(std::string_view creator) const;
  std::vector<ListedRoom> listed() const;
  void each(const auto& visit) const {
    for (const Entry& entry : entries_) visit(*entry.room);
  }

 private:
  struct Entry {
    std::unique_ptr<Room> room;
    double last_used = 0;
  };

  using Entries = std::vector<Entry>;

  Entries::iterator close(Entries::iterator entry);
  PendingGame order_level(std::shared_ptr<const Game> game, std::uint64_t seed);

  Listener& listener_;
  const Hosting& hosting_;
  const ServerLog& log_;
  BakeQueue redraws_;  ///< One for all rooms, each of which has at most one order in it.
  Entries entries_;
};

}  // namespace shackle
