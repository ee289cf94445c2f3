#include "shackle/shell/room_pages.hpp"

#include <fmt/format.h>

#include "shackle/shell/connection_pages.hpp"

namespace shackle::shell {
namespace {

using namespace ui::theme;

constexpr std::size_t rooms_per_page = 6;
constexpr int most_form_players = 100;
constexpr int largest_form_team = 4;

void draw_padlock(ui::Canvas& canvas, Vec2 centre) {
  canvas.arc(centre - Vec2{0, 3}, 6, -90, 90, gold, 2.5F);
  canvas.box(ui::Rect::around(centre + Vec2{0, 4}, {18, 14}), gold, 3);
}

void draw_listed_room(ui::Canvas& canvas, ui::Rect row, const ListedRoom& room) {
  const bool open = room.phase == RoomPhase::lobby;
  canvas.label(open ? canvas.say("online.rooms.in_lobby") : canvas.say("online.rooms.playing"),
               row.cut_right(14 * grid), overline.in(open ? good : muted), ui::anchor::right);
  canvas.label(fmt::format("{} / {}", room.people, room.info.seats), row.cut_right(13 * grid, 2 * grid),
               strong, ui::anchor::right);
  canvas.label(room.info.code, row.cut_left(13 * grid), overline.sized(18).in(accent));
  canvas.label(describe(canvas.words(), room.info), row.cut_right(46 * grid, grid), small);
  if (room.info.locked) draw_padlock(canvas, row.cut_right(4 * grid).centre());
  canvas.label(room.info.name, row, strong);
}

void take_mode(GameChoice& game, const ModeInfo& mode) {
  game = {mode.name, mode.players, mode.team_size, game.bot_skill};
}

/// For a game of few seats, whose teams stay as the rule set has them.
void draw_crew_rows(ui::Context& context, ui::Rect& room, const ModeInfo& mode, GameChoice& game) {
  ui::Canvas& canvas = context.canvas();
  auto seats = static_cast<float>(*game.players);
  const ui::SliderRange range{1, static_cast<float>(mode.split_screen ? mode.players : mode.team_size), 1};
  if (ui::slider(context, next_row(room), canvas.say("menu.players"), seats, range,
                 std::to_string(*game.players)))
    game.players = static_cast<int>(std::lround(seats));
  canvas.label(mode.split_screen ? canvas.say("online.form.rivals") : canvas.say("online.form.allies"),
               next_row(room).inset(2 * grid, 0), small);
}

void draw_game_rows(ui::Context& context, ui::Rect& room, std::span<const ModeInfo> modes, GameChoice& game) {
  ui::Canvas& canvas = context.canvas();
  std::vector<std::string> titles;
  for (const ModeInfo& mode : modes) titles.push_back(mode.title);
  auto chosen =
      static_cast<std::size_t>(std::ranges::find(modes, game.mode, &ModeInfo::name) - modes.begin());
  const bool unset = chosen == modes.size() || !game.players || !game.team_size;
  if (chosen == modes.size()) chosen = 0;
  if (ui::chooser(context, next_row(room), canvas.say("online.form.mode"), chosen, titles) || unset)
    take_mode(game, modes[chosen]);
  if (modes[chosen].cooperative() || modes[chosen].split_screen)
    return draw_crew_rows(context, room, modes[chosen], game);

  std::vector<std::string> teams;
  for (int size = 1; size <= std::max(largest_form_team, modes[chosen].team_size); ++size)
    teams.push_back(team_word(canvas.words(), size));
  auto team = static_cast<std::size_t>(*game.team_size - 1);
  const bool resized = ui::chooser(context, next_row(room), canvas.say("menu.teams"), team, teams);
  game.team_size = static_cast<int>(team) + 1;

  // Seats come in whole teams, and a match needs two of those.
  const int size = *game.team_size;
  const int most = std::max(most_form_players, modes[chosen].players) / size * size;
  if (resized) game.players = std::clamp(*game.players / size * size, 2 * size, most);
  auto players = static_cast<float>(*game.players);
  const ui::SliderRange range{static_cast<float>(2 * size), static_cast<float>(most),
                              static_cast<float>(size)};
  if (ui::slider(context, next_row(room), canvas.say("menu.players"), players, range,
                 std::to_string(*game.players)))
    game.players = static_cast<int>(std::lround(players));
}

void draw_bots_row(ui::Context& context, const ui::Rect& row, CreateRoom& wish) {
  ui::Canvas& canvas = context.canvas();
  std::vector<std::string> choices{canvas.say("menu.none")};
  for (const std::string_view skill : names_of(Difficulty{}))
    choices.push_back(canvas.words().among("menu.skill", skill));
  std::size_t chosen =
      wish.bots ? static_cast<std::size_t>(wish.game.bot_skill.value_or(Difficulty::normal)) + 1 : 0;
  if (!ui::chooser(context, row, canvas.say("online.form.bots"), chosen, choices)) return;
  wish.bots = chosen > 0;
  if (wish.bots) wish.game.bot_skill = static_cast<Difficulty>(chosen - 1);
}

}  // namespace

std::string describe(const ui::Words& words, const RoomInfo& info) {
  const std::string_view bots = words(info.bots ? "online.form.bots" : "online.rooms.no_bots");
  if (info.split_screen) return fmt::format("{}  ·  {}", info.title, bots);
  return fmt::format(
      "{}  ·  {}  ·  {}", info.title,
      info.cooperative() ? words("online.rooms.cooperative") : team_word(words, info.team_size), bots);
}

Choice rooms_page(ui::Context& context, const ServerSheet& server, RoomSearch& search, float openness) {
  ui::Canvas& canvas = context.canvas();
  const float rows_beneath = server.home ? 5 : 4;
  ui::Rect room = dialog(context, canvas.say("online.rooms.title"),
                         {1160, rows_height(float{rooms_per_page} + rows_beneath)}, openness);
  canvas.label(server.own ? canvas.say("online.rooms.hosting_on", {{"address", server.address}})
                          : std::string{server.address},
               title_row(room).place({60 * grid, 5 * grid}, ui::anchor::right), body.in(muted),
               ui::anchor::right);

  Choice choice = Choice::none;
  const auto enter = [&](std::string code) {
    search.wish = {std::move(code)};
    choice = Choice::enter_room;
  };
  ui::Rect rows = room.cut_top(rows_height(rooms_per_page), grid);
  const std::vector<ListedRoom>& rooms = server.list.rooms;
  const PageOfList shown = page_of_list(rooms.size(), rooms_per_page, search.page);
  for (std::size_t index = shown.first; index < shown.first + rooms_per_page; ++index) {
    ui::Rect row = next_row(rows);
    if (index >= shown.end) {
      canvas.box(row, raised.faded(0.3F), corner);
      if (index == 0) canvas.label(canvas.say("online.rooms.empty"), row, body.in(muted), ui::anchor::centre);
      continue;
    }
    if (list_row(context, row, rooms[index].info.code)) enter(rooms[index].info.code);
    draw_listed_room(canvas, row, rooms[index]);
  }
  page_chooser(context, next_row(room), canvas.say("menu.page"), shown, search.page);

  ui::Rect row = next_row(room);
  const ui::Rect join_area = row.cut_right(36 * grid, grid);
  bool by_code = ui::text_field(context, row, canvas.say("online.rooms.code"), search.typed_code,
                                longest_sent_code_bytes, canvas.say("online.rooms.code_hint"))
                     .submitted;
  by_code |= ui::button(context, join_area, canvas.say("online.rooms.join_by_code"));
  if (by_code && !search.typed_code.empty()) enter(search.typed_code);
  if (server.home) people_chooser(context, next_row(room), search.people);

  ui::Rect foot = room.cut_bottom(row_height, grid);
  if (!server.refusal.empty()) canvas.label(sentence(server.refusal), room, strong.in(danger));
  if (!server.list.modes.empty() &&
      ui::button(context, foot.cut_right(36 * grid), canvas.say("online.rooms.create")))
    choice = Choice::set_up_room;
  // Esc leaves a room for this page, so a second press of it must not close the server on everyone.
  const ui::Rect leave_area = foot.cut_left(32 * grid);
  if (server.own
          ? ui::button(context, leave_area, canvas.say("online.rooms.stop_hosting"))
          : back_button(context, leave_area,
                        server.home ? canvas.say("menu.main_menu") : canvas.say("online.rooms.disconnect")))
    choice = Choice::leave;
  return choice;
}

Choice password_page(ui::Context& context, std::string& password, std::string_view refusal, float openness) {
  ui::Canvas& canvas = context.canvas();
  ui::Rect room = dialog(context, canvas.say("online.password.title"), {800, rows_height(3)}, openness, gold);
  const bool submitted = ui::text_field(context, next_row(room), canvas.say("online.password.label"),
                                        password, longest_password_bytes, {}, ui::FieldKind::secret)
                             .submitted;
  const Choice choice =
      foot_buttons(context, room, canvas.say("online.join"), Choice::enter_room, ui::ButtonKind::normal);
  canvas.label(refusal.empty() ? canvas.say("online.password.advice") : sentence(refusal), room,
               refusal.empty() ? small : strong.in(danger));
  return submitted ? Choice::enter_room : choice;
}

Choice room_form_page(ui::Context& context, RoomFormUse use, std::span<const ModeInfo> modes,
                      CreateRoom& wish, float openness) {
  ui::Canvas& canvas = context.canvas();
  const bool hosts = use == RoomFormUse::host;
  ui::Rect room =
      dialog(context, hosts ? canvas.say("online.host_a_game") : canvas.say("online.rooms.create"),
             {880, rows_height(9)}, openness);
  if (modes.empty()) {
    const bool left = back_button(context, room.cut_bottom(row_height).cut_left(24 * grid));
    canvas.label(canvas.say("online.form.no_modes"), room, body, ui::anchor::centre);
    return left ? Choice::back : Choice::none;
  }
  draw_game_rows(context, room, modes, wish.game);
  draw_bots_row(context, next_row(room), wish);
  ui::text_field(context, next_row(room), canvas.say("online.form.name"), wish.name, longest_room_name_bytes,
                 canvas.say("online.form.name_hint"));
  ui::text_field(context, next_row(room), canvas.say("online.password.label"), wish.password,
                 longest_password_bytes, canvas.say("menu.none"), ui::FieldKind::secret);
  ui::toggle(context, next_row(room), canvas.say("online.form.listed"), wish.listed);
  const Choice choice =
      foot_buttons(context, room, hosts ? canvas.say("online.form.host") : canvas.say("online.form.create"),
                   hosts ? Choice::host : Choice::create_room, ui::ButtonKind::primary);
  canvas.label(hosts ? canvas.say("online.form.host_note") : canvas.say("online.form.create_note"), room,
               small);
  return choice;
}

}  // namespace shackle::shell
