#include "shackle/shell/room_screens.hpp"

#include <utility>

#include <fmt/format.h>

#include "shackle/hud/chat_log.hpp"

namespace shackle::shell {

void RoomScreens::update(Client& client, audio::Mixer& mixer, float seconds) {
  const Conversation& conversation = client.conversation();
  if (std::exchange(lines_heard_, conversation.lines_heard()) < conversation.lines_heard())
    mixer.play(audio::Cue::chat);
  if (std::exchange(pings_heard_, conversation.pings_heard()) < conversation.pings_heard())
    mixer.play(audio::Cue::ping);

  since_listing_seconds_ = client.phase() == ClientPhase::browsing ? since_listing_seconds_ + seconds : 0;
  if (since_listing_seconds_ < listing_seconds) return;
  since_listing_seconds_ = 0;
  client.list_rooms();
}

Screen RoomScreens::browsing_screen(const Client& client) const {
  if (creating_) return Screen::create;
  const std::optional<Refusal>& refusal = client.refusal();
  return !refusal_read_ && refusal && refusal->kind == RefusalKind::password ? Screen::password
                                                                             : Screen::rooms;
}

Choice RoomScreens::draw(ui::Context& context, Screen page, Client& client, const Visit& visit,
                         Physique& body, float openness) {
  const std::string refusal = client.refusal() && !refusal_read_ ? client.refusal()->reason : "";
  switch (page) {
    case Screen::rooms: {
      const ServerSheet server{client.room_list(), visit.addresses().front(), visit.host != nullptr, refusal};
      return follow(rooms_page(context, server, search_, openness), client);
    }
    case Screen::create:
      return follow(room_form_page(context, RoomFormUse::create, client.room_list().modes, form_, openness),
                    client);
    case Screen::password:
      return follow(password_page(context, search_.wish.password, tried_password_ ? refusal : "", openness),
                    client);
    case Screen::lobby:
      return client.welcome() == nullptr ? Choice::none : draw_lobby(context, client, visit, body, openness);
    case Screen::chat:
      return draw_chat(context, client);
    default:
      return Choice::none;
  }
}

Choice RoomScreens::follow(Choice choice, Client& client) {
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
  const LobbySheet sheet{client.room(), client.conversation().lines(), visit.addresses(), body};
  const LobbyWish wish = lobby_page(context, sheet, chat_, roster_page_, openness);
  if (const auto* team = std::get_if<ChooseTeam>(&wish)) client.choose_team(team->team);
  if (const auto* ready = std::get_if<SetReady>(&wish)) client.set_ready(ready->ready);
  if (const auto* say = std::get_if<Say>(&wish)) client.say(say->text, say->scope);
  if (const auto* chosen = std::get_if<ChooseBody>(&wish)) {
    body = chosen->body;
    client.choose_body(body);
  }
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
      chat_.draw(context, area, client.conversation().lines(), client.room().info.team_size > 1);
  if (typed.say) client.say(typed.say->text, typed.say->scope);
  return typed.submitted || (context.enabled() && context.input().back) ? Choice::back : Choice::none;
}

void draw_room_notices(ui::Canvas& canvas, const Client& client, bool with_chat, bool mode_explains) {
  using namespace ui::theme;
  if (with_chat)
    hud::draw_chat_log(canvas, ChatBox::match_area(canvas), client.conversation().lines(),
                       hud::ChatLook::fading);

  std::string notice;
  if (client.room().phase == RoomPhase::result) {
    notice = fmt::format("Back to the lobby in {}", client.room().seconds_left);
  } else if (!mode_explains && client.view() != nullptr && !client.view()->self) {
    notice = "You are spectating until the next match";
  }
  if (notice.empty()) return;
  const ui::Rect band = hud::safe_area(canvas).place({80 * grid, 6 * grid}, ui::anchor::bottom);
  hud::draw_ribbon(canvas, band, glass);
  canvas.label(notice, band, strong.in(gold), ui::anchor::centre);
}

}  // namespace shackle::shell
