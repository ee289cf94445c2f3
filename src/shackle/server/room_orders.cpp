// The part of `Room` that carries out the orders of the server's host, and of its own owner.

#include <fmt/format.h>

#include "shackle/server/room.hpp"

namespace shackle {
namespace {

/// Players are reminded of a deadline when it is this near.
constexpr std::array reminder_seconds{60.0, 10.0};

std::string time_in_words(double seconds) {
  return seconds < 90 ? fmt::format("{:.0f} s", seconds) : fmt::format("{:.0f} minutes", seconds / 60);
}

}  // namespace

std::size_t Room::expel(const WhyUnwelcome& why) {
  std::size_t expelled = 0;
  attempt([&] {
    for (Guest& guest : roster_.guests()) {
      const std::optional<std::string> reason = why(guest.caller);
      if (!reason) continue;
      send_away(guest, *reason);
      ++expelled;
    }
    roster_.settle();
    if (expelled > 0 && !keeps_any_place()) enter_lobby(settings_.waits_for_ready);
  });
  return expelled;
}

void Room::kick_for(Guest& asker, const Kick& kick) {
  if (!asker.people.front().owner) return;
  for (Guest& guest : roster_.guests()) {
    if (&guest == &asker || guest.gone || std::ranges::count(guest.people, kick.name, &Member::name) == 0)
      continue;
    // Otherwise one kick at a LAN party would lock out all the owner's friends.
    if (household_of(guest.caller.peer) != household_of(asker.caller.peer))
      barred_.set(guest.caller.peer, now_ + barred_seconds, now_);
    send_away(guest, "removed by the room's owner");
  }
}

const Caller* Room::mute(ClientId client, double until) {
  for (Guest& guest : roster_.guests()) {
    if (guest.caller.id != client) continue;
    guest.caller.muted_until = until;
    guest.caller.send(
        ChatLine{.from = {}, .text = until > now_ ? "The host has muted you" : "You may chat again"});
    return &guest.caller;
  }
  return nullptr;
}

void Room::announce(std::string_view text) const {
  const ChatLine notice{.from = {}, .text = tidy_text(text, longest_chat_bytes)};
  for (const Guest& guest : roster_.guests()) guest.caller.send(notice);
}

void Room::wind_down(double deadline, const std::string& reason) {
  if (phase_ == RoomPhase::result) deadline = std::min(deadline, now_ + last_result_seconds);
  if (!closing_ || deadline < closing_->deadline) closing_ = Closing{deadline, reason};
}

void Room::follow_closing(Closing& closing) {
  if (phase_ == RoomPhase::lobby || !has_anyone_present() || now_ >= closing.deadline)
    return dismiss_everyone(closing.reason);
  if (phase_ != RoomPhase::playing || now_ < closing.next_notice) return;
  const double seconds_left = closing.deadline - now_;
  announce(fmt::format("The server shuts down after this match, in {} at the latest",
                       time_in_words(seconds_left)));
  const auto* const reminder =
      std::ranges::find_if(reminder_seconds, [&](double left) { return left < seconds_left; });
  closing.next_notice = closing.deadline - (reminder != reminder_seconds.end() ? *reminder : 0);
}

RoomOverview Room::overview() const {
  RoomOverview room{listing(), level_.game()->name, host_ ? host_->match().world().tick : 0, {}};
  for (const Guest& guest : roster_.guests()) {
    room.guests.push_back({.id = guest.caller.id,
                           .names = {},
                           .peer = guest.caller.peer,
                           .away = !guest.present(),
                           .muted = now_ < guest.caller.muted_until,
                           .owner = guest.people.front().owner,
                           .ping_seconds = guest.feed ? guest.feed->lag().ping_seconds() : 0});
    for (const Member& person : guest.people) room.guests.back().names.push_back(person.name);
  }
  return room;
}

}  // namespace shackle
