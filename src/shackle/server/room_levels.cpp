// The part of `Room` that gives each match of a game that can `redraw` its own level, and gets it to
// everyone. A client has at most one level on its way, so a `Ready` always answers the last that it was sent.

#include <fmt/format.h>

#include "shackle/server/room.hpp"

namespace shackle {

void Room::send_level(Caller& caller) const {
  caller.edition = level_.edition();
  caller.loading = true;
  caller.link->send(Channel::reliable, level_.hosted().welcome);
}

void Room::renew_level(double now) {
  // An empty room gets ready for the next to come, but does not keep trying for nobody.
  if (!drawing() || closing_ || (failed_draws_ > 0 && !has_anyone_present())) return;
  const std::optional<Status> drawn = level_.draw(next_seed(), now);
  if (!drawn) return;
  if (!*drawn) return report_failed_draw(drawn->error());
  failed_draws_ = 0;
  loading_ticks_left_ = loading_ticks;
  for (Guest& guest : roster_.guests()) {
    if (guest.has_level()) bring_up_to_date(guest);
  }
  roster_.settle();
}

void Room::bring_up_to_date(Guest& guest) const {
  guest.caller.loading = false;
  if (guest.caller.edition != level_.edition()) send_level(guest.caller);
}

void Room::note_loaded(Guest& guest) {
  bring_up_to_date(guest);
  if (host_ && guest.has_level()) host_->attach(guest);
}

void Room::report_failed_draw(const Error& error) {
  log(fmt::format("no level for seed {}: {}", next_seed(), error.message), true);
  ++seeds_used_;
  if (++failed_draws_ % most_failed_draws == 0)
    return dismiss_everyone("the next level could not be built: " + error.message);
  announce("Trying another level, after: " + error.message);
}

bool Room::wait_for_level() {
  if (drawing()) return true;
  if (loading_ticks_left_ == 0) return false;
  --loading_ticks_left_;
  return std::ranges::any_of(roster_.guests(), &Guest::loading);
}

}  // namespace shackle
