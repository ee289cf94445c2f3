// How the shell plays on the server of the page that it runs in.

#include <utility>

#include "shackle/shell/room_link.hpp"
#include "shackle/shell/shell.hpp"

namespace shackle::shell {

void Shell::arrive_home() {
  const std::optional<KeptPlace> kept = tickets_.find();
  if (!kept || kept->address != ticket_address()) return welcome();
  visit_home({.ticket = kept->ticket, .reloaded = true, .people = kept->people});
}

void Shell::welcome() {
  leave();
  pager_.show(Screen::welcome);
}

void Shell::visit_home(Visit visit) {
  visit.address = *launch_.home;
  visit.home = true;
  // A room brings its own level, which should not have to share the line with the backdrop's.
  if (preparing_ && (visit.room || visit.create)) {
    preparing_.reset();
    prepared_ = false;
  }
  start_visit(std::move(visit));
}

void Shell::host_at_home() {
  CreateRoom room{.game = solo_game_, .listed = false, .solo = true};
  if (room.game.mode.empty()) room.game.mode = launch_.game;
  // The players keep the devices that they joined with.
  const input::Party party = party_;
  visit_home({.create = std::move(room), .people = party.size()});
  party_ = party;
}

std::string Shell::ticket_address() const {
  // A reload keeps the page's link, and so finds the ticket. A link to another room must not.
  return launch_.home ? room_link(*launch_.home, launch_.room) : visit_->address;
}

}  // namespace shackle::shell
