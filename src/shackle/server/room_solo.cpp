// The part of `Room` that makes a solo room feel like a game on the player's own machine.

#include <fmt/format.h>

#include "shackle/server/room.hpp"

namespace shackle {

bool Room::is_private() const { return settings_.solo && roster_.guests().size() == 1; }

bool Room::stands_still() const {
  if (!is_private()) return false;
  const Guest& player = roster_.guests().front();
  // A new phase is announced just after a snapshot, and so needs the match to reach one.
  return !player.has_level() || (player.caller.wants_pause && status_told_.phase == phase_);
}

void Room::expect_return(const Ticket& ticket) {
  if (is_private()) drop_link_of(ticket);
}

void Room::restart() {
  if (!is_private() || !host_) return;
  enter_lobby(false);
  // At once, since a client takes a new level only when it knows that the match is over.
  tell_status();
}

void Room::limit_pause() {
  if (!stands_still()) {
    last_moved_ = now_;
  } else if (now_ - last_moved_ > longest_pause_minutes * 60) {
    log("paused for too long");
    dismiss_everyone(fmt::format("the game was paused for {} minutes, so the server has closed it",
                                 longest_pause_minutes));
  }
}

}  // namespace shackle
