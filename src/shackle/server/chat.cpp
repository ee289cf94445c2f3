#include "shackle/server/chat.hpp"

#include <fmt/format.h>

#include "shackle/server/tidy_text.hpp"

namespace shackle {
namespace {

std::optional<Team> team_of(const Guest& guest, std::size_t person, const World* world) {
  if (world == nullptr) return guest.people[person].team;
  if (!guest.seats[person]) return std::nullopt;
  return (*world)[guest.seats[person]].team;
}

void tell_team(std::optional<Team> team, const ServerMessage& message, std::span<const Guest> guests,
               const World* world) {
  for (const Guest& guest : guests) {
    if (!guest.present()) continue;
    bool in_team = false;
    for (std::size_t person = 0; person < guest.people.size(); ++person)
      in_team = in_team || team_of(guest, person, world) == team;
    if (in_team) guest.caller.send(message);
  }
}

}  // namespace

void relay_chat(Guest& speaker, const Say& say, std::span<const Guest> guests, const World* world,
                double now) {
  if (say.seat >= speaker.people.size()) return;
  if (now < speaker.caller.muted_until)
    return speaker.caller.send(ChatLine{.from = {}, .text = "Not sent: the host has muted you"});
  if (!speaker.caller.chat.take(now))
    return speaker.caller.send(ChatLine{.from = {}, .text = "Not sent: you are chatting too fast"});
  const ChatLine line{speaker.people[say.seat].name, say.scope, tidy_text(say.text, longest_chat_bytes)};
  if (line.text.empty()) return;
  if (say.scope == ChatScope::team) return tell_team(team_of(speaker, say.seat, world), line, guests, world);
  for (const Guest& guest : guests) guest.caller.send(line);
}

void relay_ping(Guest& sender, const PlacePing& ping, std::span<const Guest> guests, const World* world,
                double now) {
  if (world == nullptr || ping.seat >= sender.seats.size()) return;
  const ActorId by = sender.seats[ping.seat];
  if (by && sender.caller.pings.take(now))
    tell_team((*world)[by].team, MapPing{by, ping.kind, ping.position}, guests, world);
}

void tell_others(const Guest& subject, std::string_view deed, std::span<const Guest> guests) {
  const ChatLine notice{.from = {}, .text = fmt::format("{} {}", subject.label(), deed)};
  for (const Guest& guest : guests) {
    if (&guest != &subject) guest.caller.send(notice);
  }
}

}  // namespace shackle
