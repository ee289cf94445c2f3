// The part of `Client` that finds, enters and leaves rooms, and talks to the people in them.

#include "shackle/client/client.hpp"
#include "shackle/client/client_match.hpp"
#include "shackle/replication/checks.hpp"
#include "shackle/replication/printable.hpp"
#include "shackle/replication/protocol.hpp"

namespace shackle {
namespace {

void make_printable(RoomInfo& info) {
  for (std::string* text : {&info.code, &info.name, &info.title}) *text = printable(*text);
}

}  // namespace

void Client::list_rooms() {
  if (browsing_) send(ListRooms{});
}

void Client::create_room(CreateRoom wish) {
  wish.cut_to_fit();
  enter(std::move(wish));
}

void Client::join_room(JoinRoom wish) {
  wish.cut_to_fit();
  enter(std::move(wish));
}

void Client::enter(const ClientMessage& wish) {
  if (!std::exchange(browsing_, false)) return;
  refusal_.reset();
  send(wish);
}

void Client::leave_room() {
  ticket_.reset();
  if (!link_ || browsing_) return;
  send(LeaveRoom{});
  link_->flush();
  ++leaves_unanswered_;
  browsing_ = true;
  awaiting_first_list_ = false;
  ready_ = false;
  room_ = {};
  wants_pause_ = false;
  pause_told_ = false;
  conversation_ = {};
  match_.reset();
  collision_.reset();
  welcome_.reset();
}

void Client::hang_up() {
  if (link_) close("the connection was closed");
}

void Client::choose_team(std::optional<Team> team, std::size_t seat) {
  send_to_room(ChooseTeam{local_seat(seat), team});
}

void Client::choose_body(Physique body, std::size_t seat) {
  send_to_room(ChooseBody{local_seat(seat), body});
}

void Client::set_ready(bool ready) { send_to_room(SetReady{ready}); }

void Client::restart() {
  if (!room_.may_pause) return;
  wants_pause_ = false;
  send(Restart{});
}

void Client::tell_pause() {
  if (std::exchange(pause_told_, paused()) != paused()) send(SetPaused{paused()});
}

void Client::say(std::string_view text, ChatScope scope, std::size_t seat) {
  send_to_room(Say{local_seat(seat), scope, std::string{text.substr(0, longest_chat_bytes)}});
}

void Client::ping(Vec3 position, PingKind kind, std::size_t seat) {
  send_to_room(PlacePing{local_seat(seat), kind, position});
}

void Client::kick(const std::string& name) { send_to_room(Kick{name.substr(0, longest_name_bytes)}); }

void Client::send_to_room(const ClientMessage& message) {
  if (!room_.people.empty()) send(message);
}

Status Client::take(RoomStatus& room) {
  if (!welcome_) return Error{"a room before its level"};
  const auto has_sound_team = [&](const Member& member) {
    return member.team.value_or(0) < room.info.teams();
  };
  if (static_cast<std::size_t>(room.first_own) + hello_.names.size() > room.people.size() ||
      !std::ranges::all_of(room.people, has_sound_team)) {
    return Error{"people or teams that do not exist"};
  }
  room_ = std::move(room);
  make_printable(room_.info);
  for (Member& member : room_.people) member.name = printable(member.name);
  if (room_.phase == RoomPhase::lobby) {
    match_.reset();
    conversation_.forget_pings();
  }
  return Done{};
}

Status Client::take(RoomChange& change) {
  std::optional<RoomStatus> room = change.applied_to(room_);
  return room ? take(*room) : Error{"a change to people that do not exist"};
}

Status Client::take(RoomList& list) {
  room_list_ = std::move(list);
  for (ListedRoom& room : room_list_.rooms) make_printable(room.info);
  for (ModeInfo& mode : room_list_.modes) {
    mode.name = printable(mode.name);
    mode.title = printable(mode.title);
  }
  if (std::exchange(awaiting_first_list_, false)) browsing_ = true;
  return Done{};
}

Status Client::take(Refusal& refusal) {
  if (welcome_) return Error{"a refusal after a welcome"};
  refusal_ = Refusal{refusal.kind, printable(refusal.reason)};
  ticket_.reset();
  browsing_ = true;
  return Done{};
}

Status Client::take(RoomLeft& /*left*/) {
  if (leaves_unanswered_ == 0) return Error{"an answer to no question"};
  --leaves_unanswered_;
  return Done{};
}

Status Client::take(Ticket& ticket) {
  ticket_ = ticket;
  return Done{};
}

Status Client::take(ChatLine& line) {
  conversation_.add(line);
  return Done{};
}

Status Client::take(MapPing& ping) {
  if (!welcome_ || !is_seat(ping.by, setting())) return Error{"a ping from a seat that does not exist"};
  if (view() == nullptr || !conversation_.muted(view()->players[ping.by.index()].name))
    conversation_.add(ping);
  return Done{};
}

}  // namespace shackle
