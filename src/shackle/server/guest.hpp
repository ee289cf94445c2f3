#pragma once

#include "shackle/replication/uplink.hpp"
#include "shackle/server/caller.hpp"

namespace shackle {

/// The work on fewer links than this is not worth waking a thread for.
inline constexpr std::size_t guests_a_batch = 128;

/// One client's place in a room, with one to four people in it. It outlasts a dropped link.
struct Guest {
  struct Person : Member {
    bool spectates = false;           ///< By choice.
    std::optional<Team> last_team{};  ///< To go back to after being away.
  };

  Caller caller;
  Ticket ticket;
  std::vector<Person> people{};
  double away_since = 0;
  bool gone = false;  ///< For good: the roster is about to forget it.
  bool knows_status = false;
  std::optional<Packet> mail{};  ///< Received, and not yet read.
  bool link_closed = false;

  /// For each person, their seat in the present match, or none to spectate. Empty in the lobby.
  FixedVector<ActorId, max_local_seats> seats{};
  std::optional<Feed> feed{};  ///< None in the lobby, and while away or loading, as is the uplink.
  std::optional<Uplink> uplink{};

  bool present() const { return caller.link != nullptr; }
  bool loading() const { return present() && caller.loading; }
  /// Whether it can be sent a match.
  bool has_level() const { return present() && !caller.loading; }
  bool holds_a_seat() const {
    return std::ranges::any_of(seats, [](ActorId seat) { return static_cast<bool>(seat); });
  }
  /// Its people's names, for logs and notices.
  std::string label() const {
    std::string text;
    for (const Person& person : people) text += (text.empty() ? "" : ", ") + person.name;
    return text;
  }
};

}  // namespace shackle
