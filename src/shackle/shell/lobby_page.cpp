#include "shackle/shell/lobby_page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shackle/hud/style.hpp"
#include "shackle/shell/room_pages.hpp"

namespace shackle::shell {
namespace {

using namespace ui::theme;

constexpr std::size_t roster_columns = 3;
constexpr float member_height = 4 * grid;

/// Null until the server has said who is there.
const Member* own_member(const RoomStatus& room) {
  const auto index = static_cast<std::size_t>(room.first_own);
  return index < room.people.size() ? &room.people[index] : nullptr;
}

std::vector<const Member*> members_where(const RoomStatus& room, auto belongs) {
  std::vector<const Member*> members;
  for (const Member& member : room.people) {
    if (belongs(member)) members.push_back(&member);
  }
  return members;
}

/// Ready is a tick and not ready a ring, so that it does not rest on colour.
void draw_member(ui::Canvas& canvas, ui::Rect row, const Member& member, bool own, bool with_body = true) {
  const Vec2 mark = row.cut_left(2 * grid, grid).centre();
  if (member.ready) {
    canvas.polyline(std::array{mark + Vec2{-7, 0}, mark + Vec2{-2, 6}, mark + Vec2{8, -6}}, good, 3);
  } else {
    canvas.ring(mark, 6, muted, 2);
  }
  const std::string_view absence = member.away      ? "online.lobby.away"
                                   : member.loading ? "online.lobby.loading"
                                                    : "";
  if (with_body || !absence.empty()) {
    canvas.label(absence.empty() ? canvas.words().among("menu.body", member.body) : canvas.say(absence),
                 row.cut_right(8.5F * grid), small.sized(15).in(absence.empty() ? muted : gold),
                 ui::anchor::right);
  }
  canvas.label(member.name, row, strong.sized(19).in(own ? accent : text.faded(member.away ? 0.5F : 1)));
}

void draw_empty_seat(ui::Canvas& canvas, ui::Rect row, const RoomInfo& room) {
  row.cut_left(3 * grid);
  canvas.label(room.bots ? canvas.say("menu.bot") : canvas.say("online.lobby.open"), row,
               small.in(muted.faded(0.45F)));
}

/// Returns whether the player asks to join it.
bool team_card(ui::Context& context, const ui::Rect& card, const RoomStatus& room, Team team,
               std::size_t people) {
  ui::Canvas& canvas = context.canvas();
  const Member* own = own_member(room);
  const auto members = members_where(room, [&](const Member& member) { return member.team == team; });
  const auto seats = static_cast<std::size_t>(room.info.seats_of(team));
  const bool joined = own != nullptr && own->team == team;
  const bool open = !joined && members.size() + people <= seats;

  const std::string name = canvas.say("online.lobby.team", {{"number", team + 1}});
  const ui::Interaction touch = context.control(name, card);
  canvas.box(card, ui::mix(raised, hairline, touch.highlight), corner);
  canvas.outline(card, ui::mix(accent.faded(joined ? 1 : 0), text, touch.highlight), 2, corner);
  ui::Rect inside = card.inset(1.5F * grid, grid);
  const ui::Rect head = inside.cut_top(member_height);
  canvas.label(name, head, overline.in(joined ? accent : muted));
  if (!joined) {
    canvas.label(open ? canvas.say("online.join") : canvas.say("online.lobby.full"), head,
                 overline.in(text.faded(0.35F + 0.65F * touch.highlight)), ui::anchor::right);
  }
  for (std::size_t seat = 0; seat < seats; ++seat) {
    const ui::Rect row = inside.cut_top(member_height);
    if (seat < members.size()) {
      draw_member(canvas, row, *members[seat], members[seat] == own);
    } else {
      draw_empty_seat(canvas, row, room.info);
    }
  }
  return open && touch.activated();
}

/// For a game of few seats and no team to choose, which leaves room for a wide row to each.
void draw_crew(ui::Canvas& canvas, ui::Rect area, const RoomStatus& room, std::size_t people) {
  const auto seated = members_where(room, [](const Member& member) { return member.team.has_value(); });
  canvas.label(room.info.split_screen ? canvas.say("menu.players") : canvas.say("online.lobby.crew"),
               area.cut_top(member_height, grid), overline.in(accent));
  for (std::size_t seat = 0; seat < static_cast<std::size_t>(room.info.seats) && !area.empty(); ++seat) {
    const ui::Rect row = next_row(area);
    canvas.box(row, raised.faded(seat < seated.size() ? 1 : 0.3F), corner);
    if (seat < seated.size()) {
      const std::ptrdiff_t person = seated[seat] - room.people.data() - room.first_own;
      const bool own = person >= 0 && static_cast<std::size_t>(person) < people;
      draw_member(canvas, row.inset(2 * grid, 0), *seated[seat], own, !room.info.split_screen);
    } else {
      draw_empty_seat(canvas, row.inset(2 * grid, 0), room.info);
    }
  }
}

/// A card for each team; or, with everyone for themselves, a cell for each seat.
std::optional<Team> roster(ui::Context& context, ui::Rect area, const RoomStatus& room, std::size_t people,
                           std::size_t& page) {
  ui::Canvas& canvas = context.canvas();
  const bool solo = room.info.team_size == 1;
  const auto seated = members_where(room, [](const Member& member) { return member.team.has_value(); });
  const float height =
      solo ? 6 * grid : member_height * static_cast<float>(room.info.team_size + 1) + 2 * grid;
  const auto count_fitting = [&] {
    return roster_columns * static_cast<std::size_t>(std::max(1.0F, (area.height + grid) / (height + grid)));
  };
  const auto teams = static_cast<std::size_t>(room.info.teams());
  const std::size_t cells = solo ? std::min(teams, std::max(seated.size(), count_fitting())) : teams;
  const ui::Rect chooser_row = cells > count_fitting() ? area.cut_bottom(row_height, grid) : ui::Rect{};
  const PageOfList shown = page_of_list(cells, count_fitting(), page);

  std::optional<Team> chosen;
  const float width = (area.width + grid) / roster_columns - grid;
  ui::Rect row;
  for (std::size_t index = shown.first; index < shown.end; ++index) {
    if (index % roster_columns == 0) row = area.cut_top(height, grid);
    const ui::Rect cell = row.cut_left(width, grid);
    if (!solo) {
      if (team_card(context, cell, room, static_cast<Team>(index), people)) chosen = static_cast<Team>(index);
    } else if (index < seated.size()) {
      canvas.box(cell, raised, corner);
      draw_member(context.canvas(), cell.inset(1.5F * grid, 0), *seated[index],
                  seated[index] == own_member(room));
    } else {
      canvas.box(cell, raised.faded(0.3F), corner);
      draw_empty_seat(context.canvas(), cell.inset(1.5F * grid, 0), room.info);
    }
  }
  page_chooser(context, chooser_row,
               solo ? canvas.say("online.lobby.more_players") : canvas.say("online.lobby.more_teams"), shown,
               page);
  return chosen;
}

std::optional<Team> first_open_team(const RoomStatus& room) {
  for (int index = 0; index < room.info.teams(); ++index) {
    const auto team = static_cast<Team>(index);
    if (std::ranges::count(room.people, std::optional{team}, &Member::team) < room.info.seats_of(team))
      return team;
  }
  return std::nullopt;
}

std::string prospect_of(const ui::Words& words, const RoomStatus& room) {
  const std::string time = hud::clock_text(static_cast<float>(room.seconds_left));
  if (room.phase == RoomPhase::playing && room.seconds_left > 0)
    return words("online.lobby.watch_in", {{"time", time}});
  if (room.phase != RoomPhase::lobby) return words("online.lobby.under_way");
  if (!room.waiting) return words("online.lobby.starts_in", {{"time", time}});
  if (std::ranges::any_of(room.people, &Member::loading)) return words("online.lobby.loading_level");
  return words("online.lobby.readiness", {{"ready", std::ranges::count(room.people, true, &Member::ready)},
                                          {"people", room.people.size()}});
}

void draw_watchers(ui::Canvas& canvas, const ui::Rect& row, const RoomStatus& room) {
  std::vector<std::string_view> watchers;
  for (const Member& member : room.people) {
    if (!member.team) watchers.emplace_back(member.name);
  }
  if (!watchers.empty())
    canvas.label(canvas.say("online.lobby.watchers", {{"names", fmt::to_string(fmt::join(watchers, ", "))}}),
                 row, small);
}

}  // namespace

LobbyWish lobby_page(ui::Context& context, const LobbySheet& sheet, ChatBox& chat, std::size_t& page,
                     float openness) {
  const RoomStatus& room = sheet.room;
  const Member* own = own_member(room);
  ui::Canvas& canvas = context.canvas();
  ui::Rect area = dialog(context, "", {1320, 104 * grid}, openness);
  ui::Rect head = title_row(area);
  canvas.label(prospect_of(canvas.words(), room), head.cut_right(48 * grid),
               figure.in(room.waiting ? muted : gold), ui::anchor::right);
  canvas.label(room.info.name, head, heading);
  ui::Rect foot = area.cut_bottom(row_height, 2 * grid);
  ui::Rect side = area.cut_right(60 * grid, 3 * grid);

  LobbyWish wish;
  canvas.label(canvas.say("online.lobby.summary",
                          {{"room", describe(canvas.words(), room.info)}, {"count", room.info.seats}}),
               area.cut_top(3 * grid, 2 * grid), body.in(muted));
  if (!sheet.notice.empty())
    canvas.label(sheet.notice, area.cut_top(3 * grid, 2 * grid), strong.sized(19).in(gold));
  const ui::Rect body_row = area.cut_bottom(row_height, grid);
  if (room.info.cooperative() || room.info.split_screen) {
    draw_crew(canvas, area, room, sheet.people);
  } else if (const std::optional<Team> team = roster(context, area, room, sheet.people, page)) {
    wish = ChooseTeam{.team = team};
  }
  if (room.info.split_screen) {
    canvas.label(canvas.say("online.lobby.characters"), body_row, small);
  } else if (Physique chosen = sheet.body;
             enum_chooser(context, body_row, canvas.say("menu.your_body"), "menu.body", chosen)) {
    wish = ChooseBody{.body = chosen};
  }

  draw_invitation(canvas, side.cut_top(invitation_height, grid), room.info, sheet.invitation);
  ui::Rect pair = next_row(side);
  if (ui::button(context, pair.cut_left((pair.width - grid) / 2, grid), canvas.say("online.copy_link")))
    wish = CopyLink{};
  if (ui::button(context, pair, canvas.say("online.members.title"))) wish = ShowPeople{};
  if (ChatBox::Typed typed = chat.draw(context, side, sheet.chat, has_rival_teams(room.info)); typed.say)
    wish = *std::move(typed.say);

  const bool ready = own != nullptr && own->ready;
  if (ui::button(context, foot.cut_right(side.width, 3 * grid),
                 ready ? canvas.say("online.lobby.not_ready") : canvas.say("online.lobby.ready"),
                 ui::ButtonKind::primary))
    wish = SetReady{!ready};
  if (back_button(context, foot.cut_left(22 * grid, grid), canvas.say("menu.leave"))) wish = LeaveRoom{};
  const bool seated = own != nullptr && own->team;
  const std::optional<Team> vacancy = seated ? std::nullopt : first_open_team(room);
  if ((seated || vacancy) &&
      ui::button(context, foot.cut_left(28 * grid, 2 * grid),
                 seated ? canvas.say("online.lobby.spectate") : canvas.say("online.lobby.take_seat")))
    wish = ChooseTeam{.team = vacancy};
  draw_watchers(canvas, foot, room);
  return wish;
}

}  // namespace shackle::shell
