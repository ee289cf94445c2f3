// The part of `Room` that lets people in and out, keeps their places, and hears what they ask for.

#include <fmt/format.h>

#include "shackle/core/json_text.hpp"
#include "shackle/server/chat.hpp"
#include "shackle/server/room.hpp"
#include "shackle/server/secrets.hpp"

namespace shackle {

bool Room::opens_to(std::string_view password) const {
  return settings_.password.empty() ||
         same_secret(std::string_view{settings_.password}.substr(0, longest_password_bytes), password);
}

std::size_t Room::people_of(const Ticket& ticket) {
  const Guest* const guest = roster_.holder_of(ticket);
  return guest != nullptr ? guest->people.size() : 0;
}

void Room::admit(Caller caller) {
  if (!has_room_for(caller.hello.names.size())) return caller.dismiss("the room is full");
  Guest& guest = roster_.add(std::move(caller), host_ ? host_->bot_names() : std::vector<std::string>{});
  guest.caller.wants_pause = false;
  guest.caller.send(guest.ticket);
  log(fmt::format("{} joined from {}", json_string(guest.label()), guest.caller.peer));
  tell_others(guest, "joined", roster_.guests());
  bring_up_to_date(guest);
  if (host_) host_->seat_latecomer(guest);
  roster_.settle();
}

void Room::readmit(Caller caller, const Ticket& ticket) {
  Guest* const guest = roster_.holder_of(ticket);
  if (guest == nullptr) return caller.dismiss("your place was given up while the level loaded");
  guest->caller.dismiss(joined_elsewhere);
  caller.id = guest->caller.id;
  caller.muted_until = guest->caller.muted_until;
  guest->caller = std::move(caller);
  guest->knows_status = false;
  guest->caller.send(guest->ticket);
  log(fmt::format("{} came back from {}", json_string(guest->label()), guest->caller.peer));
  tell_others(*guest, "came back", roster_.guests());
  // Its old link's feed must not outlive that link.
  if (host_) host_->detach(*guest);
  // One who was away when the seats were dealt is no worse off than a newcomer.
  if (host_ && !guest->holds_a_seat() && std::ranges::none_of(guest->people, &Guest::Person::spectates)) {
    guest->seats.clear();
    host_->seat_latecomer(*guest);
  }
  note_loaded(*guest);
  roster_.settle();
}

void Room::drop_link_of(const Ticket& ticket) {
  Guest* const guest = roster_.holder_of(ticket);
  if (guest == nullptr || !guest->present()) return;
  guest->caller.dismiss(joined_elsewhere);
  keep_place(*guest, "joining again");
  roster_.settle();
}

void Room::receive(double now, const Workers& workers, std::vector<Caller>& leavers) {
  now_ = now;
  limit_pause();
  if (closing_ && keeps_any_place()) follow_closing(*closing_);
  if (roster_.guests().empty()) return;
  workers.each(roster_.guests().size(), guests_a_batch,
               [this](std::size_t index) { take_datagrams(roster_.guests()[index]); });
  bool changed = false;
  for (Guest& guest : roster_.guests()) {
    if (guest.present() && (guest.mail || guest.link_closed)) {
      receive_from(guest, leavers);
      changed = true;
    } else if (!guest.present() && !guest.gone && now >= guest.away_since + rejoin_seconds) {
      give_up_place(guest, "did not come back in time");
      changed = true;
    }
  }
  if (changed) roster_.settle();
  if (roster_.guests().empty()) enter_lobby(settings_.waits_for_ready);
}

void Room::dismiss_everyone(const std::string& reason) {
  for (Guest& guest : roster_.guests()) {
    guest.caller.dismiss(reason);
    guest.gone = true;
  }
  roster_.settle();
  enter_lobby(settings_.waits_for_ready);
  failure_.reset();
}

void Room::take_datagrams(Guest& guest) {
  for (int count = 0; guest.present() && !guest.mail && count < max_packets_per_advance; ++count) {
    std::optional<Packet> packet = guest.caller.link->receive();
    guest.link_closed = !packet && guest.caller.link->why_closed();
    if (!packet) return;
    if (packet->channel == Channel::reliable) {
      guest.mail = std::move(packet);
    } else {
      take_datagram(guest, packet->bytes);
    }
  }
}

void Room::take_datagram(Guest& guest, ByteSpan datagram) {
  if (!guest.caller.datagrams.take(now_)) {
    ++hosting_.tally->refused[Refused::too_fast];
  } else if (host_) {
    host_->take_datagram(guest, datagram, *hosting_.tally);
  }
}

void Room::receive_from(Guest& guest, std::vector<Caller>& leavers) {
  for (int count = 0; count < max_packets_per_advance; ++count) {
    const std::optional<Packet> packet =
        guest.mail ? std::exchange(guest.mail, std::nullopt) : guest.caller.link->receive();
    if (!packet) {
      if (const std::optional<std::string> why = guest.caller.link->why_closed()) keep_place(guest, *why);
      return;
    }
    if (packet->channel == Channel::unreliable) {
      take_datagram(guest, packet->bytes);
      continue;
    }
    const Result<ClientMessage> message = guest.caller.read(*packet, now_, *hosting_.tally);
    if (!message) return send_away(guest, message.error().message);
    if (std::holds_alternative<LeaveRoom>(*message)) {
      leavers.push_back(std::move(guest.caller));
      return give_up_place(guest, "by choice");
    }
    obey(guest, *message);
  }
}

void Room::obey(Guest& guest, const ClientMessage& message) {
  const World* const world = host_ ? &host_->match().world() : nullptr;
  const auto act = [&]<class Wish>(const Wish& wish) {
    if constexpr (std::is_same_v<Wish, Say>) {
      relay_chat(guest, wish, roster_.guests(), world, now_);
    } else if constexpr (std::is_same_v<Wish, PlacePing>) {
      relay_ping(guest, wish, roster_.guests(), world, now_);
    } else if constexpr (std::is_same_v<Wish, Ready>) {
      if (guest.loading()) note_loaded(guest);
    } else if constexpr (std::is_same_v<Wish, SetPaused>) {
      guest.caller.wants_pause = wish.paused;
    } else if constexpr (std::is_same_v<Wish, Restart>) {
      restart();
    } else if constexpr (std::is_same_v<Wish, Kick>) {
      kick_for(guest, wish);
    } else if constexpr (std::is_same_v<Wish, WatchNext>) {
      if (host_) host_->watch_next(guest, wish);
    } else if constexpr (std::is_same_v<Wish, ChooseTeam> || std::is_same_v<Wish, ChooseBody> ||
                         std::is_same_v<Wish, SetReady>) {
      if (guest.caller.choices.take(now_)) roster_.choose(guest, wish);
    }
  };
  std::visit(act, message);
}

void Room::keep_place(Guest& guest, std::string_view why) {
  guest.caller.hang_up();
  guest.away_since = now_;
  Roster::choose(guest, SetReady{false});
  if (host_) host_->detach(guest);
  log(fmt::format("{} dropped: {}", json_string(guest.label()), why));
  tell_others(guest, "lost the connection", roster_.guests());
}

void Room::give_up_place(Guest& guest, std::string_view why) {
  guest.gone = true;
  if (host_) host_->unseat(guest);
  log(fmt::format("{} left: {}", json_string(guest.label()), why));
  tell_others(guest, "left", roster_.guests());
}

void Room::send_away(Guest& guest, const std::string& reason) {
  guest.caller.dismiss(reason);
  give_up_place(guest, reason);
}

}  // namespace shackle
