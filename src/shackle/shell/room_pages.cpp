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
  canvas.label(open ? "In lobby" : "Playing", row.cut_right(14 * grid), overline.in(open ? good : muted),
               ui::anchor::right);
  canvas.label(fmt::format("{} / {}", room.people, room.info.seats), row.cut_right(13 * grid, 2 * grid),
               strong, ui::anchor::right);
  canvas.label(room.info.code, row.cut_left(13 * grid), overline.sized(18).in(accent));
  canvas.label(describe(room.info), row.cut_right(46 * grid, grid), small);
  if (room.info.locked) draw_padlock(canvas, row.cut_right(4 * grid).centre());
  canvas.label(room.info.name, row, strong);
}

void take_mode(GameChoice& game, const ModeInfo& mode) {
  game = {mode.name, mode.players, mode.team_size, game.bot_skill};
}

/// For a game of few seats, whose teams stay as the rule set has them.
void draw_crew_rows(ui::Context& context, ui::Rect& room, const ModeInfo& mode, GameChoice& game) {
  auto seats = static_cast<float>(*game.players);
  const ui::SliderRange range{1, static_cast<float>(mode.split_screen ? mode.players : mode.team_size), 1};
  if (ui::slider(context, next_row(room), "Players", seats, range, std::to_string(*game.players)))
    game.players = static_cast<int>(std::lround(seats));
  context.canvas().label(mode.split_screen ? "Everyone for themselves. Several can play at one screen."
                                           : "Everyone plays on the same side.",
                         next_row(room).inset(2 * grid, 0), small);
}

void draw_game_rows(ui::Context& context, ui::Rect& room, std::span<const ModeInfo> modes, GameChoice& game) {
  std::vector<std::string> titles;
  for (const ModeInfo& mode : modes) titles.push_back(mode.title);
  auto chosen =
      static_cast<std::size_t>(std::ranges::find(modes, game.mode, &ModeInfo::name) - modes.begin());
  const bool unset = chosen == modes.size() || !game.players || !game.team_size;
  if (chosen == modes.size()) chosen = 0;
  if (ui::chooser(context, next_row(room), "Mode", chosen, titles) || unset) take_mode(game, modes[chosen]);
  if (modes[chosen].cooperative() || modes[chosen].split_screen)
    return draw_crew_rows(context, room, modes[chosen], game);

  std::vector<std::string> teams;
  for (int size = 1; size <= std::max(largest_form_team, modes[chosen].team_size); ++size)
    teams.push_back(team_word(size));
  auto team = static_cast<std::size_t>(*game.team_size - 1);
  const bool resized = ui::chooser(context, next_row(room), "Teams", team, teams);
  game.team_size = static_cast<int>(team) + 1;

  // Seats come in whole teams, and a match needs two of those.
  const int size = *game.team_size;
  const int most = std::max(most_form_players, modes[chosen].players) / size * size;
  if (resized) game.players = std::clamp(*game.players / size * size, 2 * size, most);
  auto players = static_cast<float>(*game.players);
  const ui::SliderRange range{static_cast<float>(2 * size), static_cast<float>(most),
                              static_cast<float>(size)};
  if (ui::slider(context, next_row(room), "Players", players, range, std::to_string(*game.players)))
    game.players = static_cast<int>(std::lround(players));
}

void draw_bots_row(ui::Context& context, const ui::Rect& row, CreateRoom& wish) {
  std::vector<std::string> choices{"None"};
  for (const std::string_view skill : names_of(Difficulty{})) choices.push_back(titled(skill));
  std::size_t chosen =
      wish.bots ? static_cast<std::size_t>(wish.game.bot_skill.value_or(Difficulty::normal)) + 1 : 0;
  if (!ui::chooser(context, row, "Bots", chosen, choices)) return;
  wish.bots = chosen > 0;
  if (wish.bots) wish.game.bot_skill = static_cast<Difficulty>(chosen - 1);
}

}  // namespace

std::string describe(const RoomInfo& info) {
  const std::string_view bots = info.bots ? "Bots" : "No bots";
  if (info.split_screen) return fmt::format("{}  ·  {}", info.title, bots);
  return fmt::format("{}  ·  {}  ·  {}", info.title, info.cooperative() ? "Co-op" : team_word(info.team_size),
                     bots);
}

Choice rooms_page(ui::Context& context, const ServerSheet& server, RoomSearch& search, float openness) {
  const float rows_beneath = server.home ? 5 : 4;
  ui::Rect room =
      dialog(context, "Rooms", {1160, rows_height(float{rooms_per_page} + rows_beneath)}, openness);
  ui::Canvas& canvas = context.canvas();
  canvas.label(server.own ? fmt::format("Hosting on {}", server.address) : std::string{server.address},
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
      if (index == 0) canvas.label("No rooms are listed.", row, body.in(muted), ui::anchor::centre);
      continue;
    }
    if (list_row(context, row, rooms[index].info.code)) enter(rooms[index].info.code);
    draw_listed_room(canvas, row, rooms[index]);
  }
  page_chooser(context, next_row(room), "Page", shown, search.page);

  ui::Rect row = next_row(room);
  const ui::Rect join_area = row.cut_right(36 * grid, grid);
  bool by_code = ui::text_field(context, row, "Have a room's code?", search.typed_code,
                                longest_sent_code_bytes, "Five letters")
                     .submitted;
  by_code |= ui::button(context, join_area, "Join by code");
  if (by_code && !search.typed_code.empty()) enter(search.typed_code);
  if (server.home) people_chooser(context, next_row(room), search.people);

  ui::Rect foot = room.cut_bottom(row_height, grid);
  if (!server.refusal.empty()) canvas.label(sentence(server.refusal), room, strong.in(danger));
  if (!server.list.modes.empty() && ui::button(context, foot.cut_right(36 * grid), "Create a room"))
    choice = Choice::set_up_room;
  // Esc leaves a room for this page, so a second press of it must not close the server on everyone.
  const ui::Rect leave_area = foot.cut_left(32 * grid);
  if (server.own ? ui::button(context, leave_area, "Stop hosting")
                 : back_button(context, leave_area, server.home ? "Main menu" : "Disconnect"))
    choice = Choice::leave;
  return choice;
}

Choice password_page(ui::Context& context, std::string& password, std::string_view refusal, float openness) {
  ui::Rect room = dialog(context, "This room is locked", {800, rows_height(3)}, openness, gold);
  const bool submitted = ui::text_field(context, next_row(room), "Password", password, longest_password_bytes,
                                        {}, ui::FieldKind::secret)
                             .submitted;
  const Choice choice = foot_buttons(context, room, "Join", Choice::enter_room, ui::ButtonKind::normal);
  context.canvas().label(refusal.empty() ? "Ask whoever created it for the password." : sentence(refusal),
                         room, refusal.empty() ? small : strong.in(danger));
  return submitted ? Choice::enter_room : choice;
}

Choice room_form_page(ui::Context& context, RoomFormUse use, std::span<const ModeInfo> modes,
                      CreateRoom& wish, float openness) {
  const bool hosts = use == RoomFormUse::host;
  ui::Rect room = dialog(context, hosts ? "Host a game" : "Create a room", {880, rows_height(9)}, openness);
  if (modes.empty()) {
    const bool left = back_button(context, room.cut_bottom(row_height).cut_left(24 * grid));
    context.canvas().label("There are no modes to choose from.", room, body, ui::anchor::centre);
    return left ? Choice::back : Choice::none;
  }
  draw_game_rows(context, room, modes, wish.game);
  draw_bots_row(context, next_row(room), wish);
  ui::text_field(context, next_row(room), "Room name", wish.name, longest_room_name_bytes, "Named after you");
  ui::text_field(context, next_row(room), "Password", wish.password, longest_password_bytes, "None",
                 ui::FieldKind::secret);
  ui::toggle(context, next_row(room), "Show in the list of rooms", wish.listed);
  const Choice choice = foot_buttons(context, room, hosts ? "Host" : "Create",
                                     hosts ? Choice::host : Choice::create_room, ui::ButtonKind::primary);
  context.canvas().label(hosts ? "The server runs on this machine, until you stop hosting or quit."
                               : "Friends on this server can enter by the room's code.",
                         room, small);
  return choice;
}

}  // namespace shackle::shell
