// How the shell reaches a server with rooms, follows where it leads, and gets back after a drop.

#include <utility>

#include "shackle/shell/room_link.hpp"
#include "shackle/shell/shell.hpp"

namespace shackle::shell {

void Shell::start_visit(Visit visit) {
  disconnect();
  visit_ = std::move(visit);
  party_ = input::Party{visit_->people};
  dial();
}

void Shell::dial() {
  hang_up();
  visit_->arrived = false;
  visit_->host.reset();
  visit_->key_check.reset();
  visit_->returning = visit_->ticket.has_value();
  rooms_ = RoomScreens{*visit_};
  connecting_ = visit_->hosted ? backend_.local()->serve(*visit_->hosted, folder_to_record_in())
                               : backend_.join(visit_->address);
  pager_.show(visit_->reconnection ? Screen::reconnecting : Screen::loading);
}

void Shell::connect_at_launch() {
  const auto [address, linked_room] = read_destination(*launch_.server);
  // The same command after a crash goes back to the same character.
  const std::optional<KeptPlace> kept = tickets_.find();
  const bool returns = kept && kept->address == address && kept->people == sharing_.people;
  start_visit({.address = address,
               .ticket = returns ? std::optional{kept->ticket} : std::nullopt,
               .room = JoinRoom{launch_.room.empty() ? linked_room : launch_.room},
               .people = sharing_.people});
}

void Shell::connect() {
  const auto [address, room] = read_destination(settings_.last_server);
  start_visit({.address = address,
               .room = room.empty() ? std::nullopt : std::optional{JoinRoom{room}},
               .people = sharing_.people});
}

void Shell::start_hosting() {
  CreateRoom room = hosted_room_;
  if (room.name.empty()) room.name = canvas_.say("online.own_room", {{"name", name()}});
  start_visit({.room = JoinRoom{.password = room.password}, .hosted = room, .people = sharing_.people});
}

void Shell::follow_server(float seconds) {
  Client& client = session_->client();
  rooms_.update(client, mixer_, seconds);
  rooms_.seat_people(client, visit_->people, seconds);
  if (client.phase() == ClientPhase::connecting) {
    if (visit_->arrived) waiting_ = {"online.waiting.entering"};
    pager_.show(visit_->reconnection ? Screen::reconnecting : Screen::loading);
    return;
  }
  if (!std::exchange(visit_->arrived, true)) {
    visit_->reconnection.reset();
    if (!visit_->host) visit_->room.reset();
    if (!visit_->solo()) visit_->create.reset();
    if (!visit_->host && !visit_->home) remember_server(settings_, visit_->address);
  }
  log_.note_room(client.room().info.code, visit_->addresses().front());
  visit_->alone = session_->may_pause();
  const bool reloaded = std::exchange(visit_->reloaded, false);
  if (client.phase() == ClientPhase::browsing) {
    if (reloaded) return welcome();
    forget_ticket();
    visit_->create.reset();
    visit_->returning = false;
    if (visit_->home) prepare_backdrop();
    pager_.show(rooms_.browsing_screen(client));
    return;
  }
  if (client.room().drawing || (!match_ && visit_->alone)) {
    waiting_ = {client.room().drawing ? "online.waiting.building" : "menu.starting"};
    pager_.show(Screen::loading);
  } else if (!match_ && screen() != Screen::people) {
    pager_.show(Screen::lobby);
  }
  keep_ticket(seconds);
}

void Shell::keep_ticket(float seconds) {
  const Client& client = session_->client();
  // A server of the player's own ends with the game, and so cannot be rejoined.
  if (!client.ticket() || visit_->host) return;
  visit_->ticket = client.ticket();
  const Status kept =
      tickets_.keep({ticket_address(), client.room().info.name, *client.ticket(), visit_->people}, seconds);
  if (!kept) backend_.report(kept.error().message);
}

void Shell::lose_server(const std::string& reason) {
  const std::optional<KeyWarning> warning = visit_->key_check ? visit_->key_check->warning() : std::nullopt;
  const bool silent = session_ && session_->interrupted();
  // A server that says farewell takes the ticket back.
  const bool place_kept =
      session_ ? visit_->ticket && session_->client().ticket() : visit_->reconnection.has_value();
  if (warning) {
    hang_up();
    visit_->reconnection.reset();
    key_warning_ = *warning;
    mixer_.play(audio::Cue::refuse);
    pager_.show(Screen::key_warning);
  } else if (place_kept) {
    hang_up();
    if (!visit_->reconnection) visit_->reconnection.emplace();
    pager_.show(Screen::reconnecting);
  } else if (visit_->arrived) {
    forget_ticket();
    fail(connection_trouble(canvas_.words(), silent ? Ending::after_silence : Ending::dismissed, reason,
                            habitat()));
  } else {
    const bool answered = session_ && session_->client().stats().bytes_received > 0;
    const Ending ending = answered ? Ending::while_joining : Ending::unanswered;
    fail(connection_trouble(canvas_.words(), visit_->hosted ? Ending::while_hosting : ending, reason,
                            habitat()));
  }
}

void Shell::keep_reconnecting(float seconds) {
  if (!visit_ || !visit_->reconnection) return;
  if (visit_->reconnection->advance(seconds, connecting_ || session_)) dial();
  if (!visit_->reconnection->expired()) return;
  forget_ticket();
  fail(connection_trouble(canvas_.words(), Ending::after_silence, {}));
}

void Shell::forget_ticket() {
  if (visit_ && visit_->ticket) tickets_.forget(*std::exchange(visit_->ticket, std::nullopt));
}

void Shell::leave_room() {
  // Before the server has answered there is no list of rooms to go back to, and solo play never came from it.
  if (!visit_ || !visit_->arrived || !session_ || visit_->solo() || visit_->alone) {
    leave();
    return;
  }
  match_.reset();
  session_->client().leave_room();
  forget_ticket();
  pager_.show(Screen::rooms);
}

void Shell::quit() {
  finished_ = true;
  // Closing the window in a match may be a slip, so the place is kept for a restart.
  if (visit_ && visit_->ticket && match_) {
    session_->client().hang_up();
  } else if (screen() != Screen::reconnecting) {
    forget_ticket();
  }
}

void Shell::suspend() {
  finished_ = true;
  if (session_ && visit_ && visit_->ticket) session_->client().hang_up();
  if (const Status saved = settings_file_.save(settings_); !saved) backend_.report(saved.error().message);
}

void Shell::read_talk_keys() {
  const auto pressed = [&](input::Action action) {
    return input::pressed(settings_.bindings, devices_, action);
  };
  const auto views = session_->views();
  for (std::size_t seat = 0; seat < views.size(); ++seat) {
    if (const std::optional<PlacePing> ping = match_->read_ping(couch_, views, seat))
      session_->client().ping(ping->position, ping->kind, seat);
  }
  if (session_->may_pause() || !(pressed(input::Action::chat) || pressed(input::Action::team_chat))) return;
  rooms_.address_chat(pressed(input::Action::chat) ? ChatScope::all : ChatScope::team);
  pager_.show(Screen::chat);
}

Choice Shell::draw_online_screen(Screen page, float openness) {
  if (page == Screen::join) return join_page(context_, settings_, sharing_, openness);
  if (page == Screen::host) {
    if (!hosted_modes_) hosted_modes_ = backend_.local()->modes();
    return room_form_page(context_, RoomFormUse::host, *hosted_modes_, hosted_room_, openness);
  }
  if (page == Screen::key_warning) return key_warning_page(context_, key_warning_, openness);
  if (page == Screen::rejoin && kept_place_) return rejoin_page(context_, *kept_place_, openness);
  if (!visit_) return Choice::none;
  if (page == Screen::reconnecting && visit_->reconnection)
    return reconnecting_page(context_, visit_->address, visit_->reconnection->seconds_left(), visit_->alone,
                             openness);
  if (!session_) return Choice::none;
  Physique chosen = body();
  const Choice choice = rooms_.draw(context_, page, session_->client(), *visit_, chosen, openness);
  if (chosen != body()) choose_body(chosen);
  return choice;
}

void Shell::follow_online(Choice choice) {
  switch (choice) {
    case Choice::accept_invitation:
      visit_home({.room = JoinRoom{launch_.room}});
      break;
    case Choice::join:
      if (launch_.home) return visit_home({.people = sharing_.people});
      pager_.show(Screen::join);
      break;
    case Choice::enter_room:
    case Choice::create_room:
      start_visit(rooms_.next_visit(*visit_, choice));
      break;
    case Choice::copy_link:
      rooms_.copy_link(platform_, session_->client(), *visit_);
      break;
    case Choice::set_up_hosting:
      pager_.show(Screen::host);
      break;
    case Choice::host:
      start_hosting();
      break;
    case Choice::connect:
      connect();
      break;
    case Choice::rejoin:
      start_visit(
          {.address = kept_place_->address, .ticket = kept_place_->ticket, .people = kept_place_->people});
      kept_place_.reset();
      break;
    case Choice::accept_key:
      if (const Status accepted = visit_->key_check->accept(); !accepted) {
        fail({canvas_.say("online.key.unsaved"), accepted.error().message,
              canvas_.say("online.key.unsaved_advice")});
      } else {
        dial();
      }
      break;
    case Choice::chat:
      pager_.show(Screen::chat);
      break;
    case Choice::people:
      pager_.show(Screen::people);
      break;
    case Choice::leave_room:
      leave_room();
      break;
    default:
      break;
  }
}

}  // namespace shackle::shell
