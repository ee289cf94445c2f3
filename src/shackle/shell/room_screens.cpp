#include "shackle/shell/room_screens.hpp"

#include <utility>

#include "shackle/hud/chat_log.hpp"
#include "shackle/shell/room_link.hpp"
#include "shackle/shell/sharing.hpp"

namespace shackle::shell {
namespace {

constexpr float seating_seconds = 1;

const Member& own_person(const RoomStatus& room, std::size_t person) {
  return room.people[static_cast<std::size_t>(room.first_own) + person];
}

/// How many of the people at this screen can play in the room, and why the rest cannot, as keys of the words.
struct Seating {
  std::size_t playing = 1;
  std::string_view why{};
  std::string_view who{};

  std::string notice(const ui::Words& words) const {
    return why.empty() ? std::string{} : words(why) + ' ' + words(who);
  }
};

Seating seating_of(const Client& client, std::size_t people) {
  const Tables& tables = client.welcome()->tables;
  const RoomStatus& room = client.room();
  if (people == 1 || tables.view.split_screen) return {people};
  const std::string_view others = people == 2 ? "menu.sharing.second_out" : "menu.sharing.only_first";
  if (const std::string_view why = why_not_shared(tables); !why.empty()) return {1, why, others};
  const bool apart = !room.people.empty() && own_person(room, 0).team != own_person(room, 1).team;
  if (apart && !team_to_reunite_on(room)) return {1, "menu.sharing.no_places", others};
  return people > 2 ? Seating{2, "menu.sharing.only_two", "menu.sharing.others_out"} : Seating{2};
}

/// With everyone for themselves, each person needs a team of their own.
void take_free_seats(Client& client, std::size_t people) {
  const RoomStatus& room = client.room();
  std::size_t person = 0;
  for (int index = 0; index < room.info.teams() && person < people; ++index) {
    const std::optional team{static_cast<Team>(index)};
    if (std::ranges::count(room.people, team, &Member::team) == 0) client.choose_team(team, person++);
  }
}

}  // namespace

RoomScreens::RoomScreens(const Visit& visit) {
  search_.wish = visit.room.value_or(JoinRoom{});
  search_.people = visit.people;
}

void RoomScreens::update(Client& client, audio::Mixer& mixer, float seconds) {
  const Conversation& conversation = client.conversation();
  if (std::exchange(lines_heard_, conversation.lines_heard()) < conversation.lines_heard())
    mixer.play(audio::Cue::chat);
  if (std::exchange(pings_heard_, conversation.pings_heard()) < conversation.pings_heard())
    mixer.play(audio::Cue::ping);

  // A refusal stays, since the player has a link to read out.
  since_copying_seconds_ += seconds;
  if (copying_ == Copying::done && since_copying_seconds_ > copied_seconds) copying_ = Copying::unasked;

  since_listing_seconds_ = client.phase() == ClientPhase::browsing ? since_listing_seconds_ + seconds : 0;
  if (since_listing_seconds_ < listing_seconds) return;
  since_listing_seconds_ = 0;
  client.list_rooms();
}

void RoomScreens::seat_people(Client& client, std::size_t people, float seconds) {
  until_seating_seconds_ -= seconds;
  const RoomStatus& room = client.room();
  if (until_seating_seconds_ > 0 || client.welcome() == nullptr || room.people.empty()) return;
  const auto ask = [&](std::optional<Team> team, std::size_t person) {
    client.choose_team(team, person);
    until_seating_seconds_ = seating_seconds;
  };
  const std::size_t playing = seating_of(client, people).playing;
  for (std::size_t person = playing; person < people; ++person) {
    if (own_person(room, person).team) ask(std::nullopt, person);
  }
  if (playing < 2 || room.info.split_screen) return;
  if (const std::optional<Team> team = team_to_reunite_on(room)) {
    for (const std::size_t person : {0U, 1U}) ask(team, person);
  }
}

Screen RoomScreens::browsing_screen(const Client& client) const {
  if (creating_) return Screen::create;
  const std::optional<Refusal>& refusal = client.refusal();
  return !refusal_read_ && refusal && refusal->kind == RefusalKind::password ? Screen::password
                                                                             : Screen::rooms;
}

void RoomScreens::copy_link(Platform& platform, const Client& client, const Visit& visit) {
  const bool copied = platform.copy(room_link(visit.addresses().front(), client.room().info.code));
  copying_ = copied ? Copying::done : Copying::refused;
  since_copying_seconds_ = 0;
}

Visit RoomScreens::next_visit(const Visit& visit, Choice choice) const {
  Visit next{.address = visit.address, .home = visit.home, .people = search_.people};
  if (choice == Choice::create_room) {
    next.create = form_;
  } else {
    next.room = search_.wish;
  }
  return next;
}

Choice RoomScreens::draw(ui::Context& context, Screen page, Client& client, const Visit& visit,
                         Physique& body, float openness) {
  const std::string refusal = client.refusal() && !refusal_read_ ? client.refusal()->reason : "";
  switch (page) {
    case Screen::rooms: {
      const ServerSheet server{client.room_list(), visit.addresses().front(), visit.host != nullptr, refusal,
                               visit.home};
      return follow(rooms_page(context, server, search_, openness), client, visit);
    }
    case Screen::create:
      return follow(room_form_page(context, RoomFormUse::create, client.room_list().modes, form_, openness),
                    client, visit);
    case Screen::password:
      return follow(password_page(context, search_.wish.password, tried_password_ ? refusal : "", openness),
                    client, visit);
    case Screen::lobby:
      return client.welcome() == nullptr ? Choice::none : draw_lobby(context, client, visit, body, openness);
    case Screen::chat:
      return draw_chat(context, client);
    case Screen::people:
      return draw_people(context, client, visit, openness);
    default:
      return Choice::none;
  }
}

Choice RoomScreens::follow(Choice choice, Client& client, const Visit& visit) {
  if (search_.people != visit.people && (choice == Choice::enter_room || choice == Choice::create_room))
    return choice;
  switch (choice) {
    case Choice::enter_room:
      refusal_read_ = false;
      client.join_room(search_.wish);
      tried_password_ = !std::exchange(search_.wish.password, {}).empty();
      return Choice::none;
    case Choice::create_room:
      creating_ = false;
      refusal_read_ = false;
      client.create_room(form_);
      return Choice::none;
    case Choice::set_up_room:
    case Choice::back:
      creating_ = choice == Choice::set_up_room;
      refusal_read_ = true;
      return Choice::none;
    default:
      return choice;
  }
}

Choice RoomScreens::draw_lobby(ui::Context& context, Client& client, const Visit& visit, Physique& body,
                               float openness) {
  const Seating seating = seating_of(client, visit.people);
  const std::size_t people = seating.playing;
  const std::string notice = seating.notice(context.canvas().words());
  const LobbySheet sheet{client.room(), client.conversation().lines(), invitation(visit), body, people,
                         notice};
  const LobbyWish wish = lobby_page(context, sheet, chat_, roster_page_, openness);
  if (const auto* team = std::get_if<ChooseTeam>(&wish)) {
    if (team->team && client.room().info.split_screen) {
      take_free_seats(client, people);
    } else {
      for (std::size_t person = 0; person < people; ++person) client.choose_team(team->team, person);
    }
  }
  if (const auto* ready = std::get_if<SetReady>(&wish)) client.set_ready(ready->ready);
  if (const auto* say = std::get_if<Say>(&wish)) client.say(say->text, say->scope);
  if (const auto* chosen = std::get_if<ChooseBody>(&wish)) {
    body = chosen->body;
    for (std::size_t person = 0; person < people; ++person) client.choose_body(body, person);
  }
  if (std::holds_alternative<CopyLink>(wish)) return Choice::copy_link;
  if (std::holds_alternative<ShowPeople>(wish)) return Choice::people;
  return std::holds_alternative<LeaveRoom>(wish) ? Choice::leave_room : Choice::none;
}

Choice RoomScreens::draw_chat(ui::Context& context, Client& client) {
  using ui::theme::grid;
  ui::Rect area = ChatBox::match_area(context.canvas());
  // The log grows upwards, and the field goes beneath where it lay.
  area.y -= 8 * grid;
  area.height += 17 * grid;
  context.canvas().box(area.inset(-grid), ui::theme::glass, ui::theme::corner);
  const ChatBox::Typed typed =
      chat_.draw(context, area, client.conversation().lines(), has_rival_teams(client.room().info));
  if (typed.say) client.say(typed.say->text, typed.say->scope);
  return typed.submitted || (context.enabled() && context.input().back) ? Choice::back : Choice::none;
}

Choice RoomScreens::draw_people(ui::Context& context, Client& client, const Visit& visit, float openness) {
  const PeoplePage::Wish wish =
      people_.draw(context, client.room(), visit.people, client.conversation(), openness);
  if (const auto* mute = std::get_if<PeoplePage::Mute>(&wish)) client.set_muted(mute->name, mute->muted);
  if (const auto* kick = std::get_if<Kick>(&wish)) client.kick(kick->name);
  return std::holds_alternative<PeoplePage::Back>(wish) ? Choice::back : Choice::none;
}

void draw_room_notices(ui::Canvas& canvas, const Client& client, bool with_chat, bool mode_explains) {
  using namespace ui::theme;
  if (with_chat)
    hud::draw_chat_log(canvas, ChatBox::match_area(canvas), client.conversation().lines(),
                       hud::ChatLook::fading);

  if (client.room().may_pause) return;
  std::string notice;
  if (client.room().phase == RoomPhase::result) {
    notice = canvas.say("online.lobby.returns_in", {{"seconds", client.room().seconds_left}});
  } else if (!mode_explains && client.view() != nullptr && !client.view()->self) {
    notice = canvas.say("online.spectating");
  }
  if (notice.empty()) return;
  const ui::Rect band = hud::safe_area(canvas).place({80 * grid, 6 * grid}, ui::anchor::bottom);
  hud::draw_ribbon(canvas, band, glass);
  canvas.label(notice, band, strong.in(gold), ui::anchor::centre);
}

}  // namespace shackle::shell
