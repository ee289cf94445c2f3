#include "shackle/shell/menu_pages.hpp"

#include <fmt/format.h>

#include "shackle/shell/menu_games.hpp"

namespace shackle::shell {
namespace {

using namespace ui::theme;

constexpr float page_margin = 14 * grid;

void draw_waiting_bar(ui::Context& context, const ui::Rect& bar, const Waiting& waiting) {
  ui::progress_bar(context.canvas(), bar, waiting.fraction.value_or(0), accent);
  if (waiting.fraction) return;
  const float along = ui::pulse(context.clock_seconds(), 0.5F);
  context.canvas().box(bar.place({bar.width / 5, bar.height}, {along, 0}), accent, bar.height / 2);
}

void draw_control_hints(ui::Canvas& canvas, const input::Labels& labels, Vec2 pen) {
  using input::Action;
  for (const Action action : {Action::parkour, Action::jump, Action::use, Action::heal, Action::map,
                              Action::inventory, Action::camera}) {
    pen.x = ui::key_cap(canvas, labels.of(action), pen).right() + 1.5F * grid;
    pen.x = canvas.text(input::title_of(action), pen, body).right() + 4 * grid;
  }
}

}  // namespace

std::string team_word(int team_size) {
  constexpr auto words = names("Solo", "Duos", "Trios", "Squads");
  if (team_size > static_cast<int>(words.size())) return fmt::format("Teams of {}", team_size);
  return std::string{words[static_cast<std::size_t>(team_size - 1)]};
}

Choice foot_buttons(ui::Context& context, ui::Rect& room, std::string_view label, Choice choice,
                    ui::ButtonKind kind) {
  ui::Rect foot = room.cut_bottom(row_height, 2 * grid);
  const bool chosen = ui::button(context, foot.cut_right(32 * grid), label, kind);
  if (back_button(context, foot.cut_left(24 * grid))) return Choice::back;
  return chosen ? choice : Choice::none;
}

ui::Rect draw_masthead(ui::Canvas& canvas, const Masthead& masthead, float column_height, float openness) {
  const ui::Rect screen = canvas.bounds();
  ui::Rect shade = screen;
  canvas.box(shade.cut_left(70 * grid), ui::Paint::across(ink.faded(0.9F), ink.faded(0.68F)));
  canvas.box(shade.cut_left(36 * grid), ui::Paint::across(ink.faded(0.68F), ink.faded(0.22F)));
  canvas.box(shade.cut_left(30 * grid), ui::Paint::across(ink.faded(0.22F), ink.faded(0)));

  ui::Rect column = screen.place({56 * grid, 24 * grid + column_height}, ui::anchor::left)
                        .moved({page_margin - (1 - openness) * 6 * grid, 0});
  draw_logo(canvas, column.cut_top(12 * grid, 3 * grid).at(ui::anchor::bottom_left), 120);
  canvas.text(masthead.mode_title, column.cut_top(3 * grid, 6 * grid).at(ui::anchor::left) + Vec2{130, 0},
              overline.sized(24).in(accent).shadowed());
  return column;
}

void draw_footnote(ui::Canvas& canvas, std::string_view note) {
  canvas.label(note, canvas.bounds().inset(page_margin, 6 * grid), small, ui::anchor::bottom_left);
}

Choice front_page(ui::Context& context, const Masthead& masthead, const Settings& settings,
                  std::span<const MenuGame> games, std::size_t& opened, float openness) {
  ui::Canvas& canvas = context.canvas();
  const bool desktop = masthead.habitat == Habitat::desktop;
  // Play, and then a row for each game and for each of the other buttons.
  const float height = 19.5F * grid + rows_height(static_cast<float>(games.size() + (desktop ? 5 : 3)));
  ui::Rect column = draw_masthead(canvas, masthead, height, openness);

  Choice choice = Choice::none;
  if (ui::button(context, column.cut_top(11 * grid, 1.5F * grid), "Play", ui::ButtonKind::primary))
    choice = Choice::play;
  const MatchSetup& setup = settings.match;
  canvas.label(masthead.setup_overridden
                   ? "As the command line says"
                   : fmt::format("{}  ·  {} players  ·  {} bots", team_word(setup.team_size), setup.players,
                                 titled(name_of(setup.bot_skill))),
               column.cut_top(3 * grid, 4 * grid), small.sized(20).in(text).shadowed(), ui::anchor::centre);
  if (ui::button(context, next_row(column), "Set up a match")) choice = Choice::set_up;
  for (std::size_t index = 0; index < games.size(); ++index) {
    if (!ui::button(context, next_row(column), games[index].title)) continue;
    choice = Choice::open_game;
    opened = index;
  }
  if (ui::button(context, next_row(column), desktop ? "Play online" : "Rooms")) choice = Choice::join;
  if (desktop && ui::button(context, next_row(column), "Replays")) choice = Choice::replays;
  if (ui::button(context, next_row(column), "Settings")) choice = Choice::settings;
  if (desktop && ui::button(context, next_row(column), "Quit")) choice = Choice::quit;

  draw_footnote(canvas,
                fmt::format("Playing as {}  ·  Version {}", settings.name_in_play(), masthead.version));
  return choice;
}

Choice setup_page(ui::Context& context, MatchSetup& setup, float openness) {
  ui::Rect room = dialog(context, "Set up a match", {800, rows_height(5)}, openness);
  const std::array teams{team_word(1), team_word(2), team_word(4)};
  auto chosen = static_cast<std::size_t>(setup.team_size / 2);
  if (ui::chooser(context, next_row(room), "Teams", chosen, teams)) setup.team_size = 1 << chosen;
  // Steps of four fill every size of team.
  auto players = static_cast<float>(setup.players);
  if (ui::slider(context, next_row(room), "Players", players, {8, 100, 4}, std::to_string(setup.players)))
    setup.players = static_cast<int>(std::lround(players));
  enum_chooser(context, next_row(room), "Bot skill", setup.bot_skill);
  const Choice choice = foot_buttons(context, room, "Play", Choice::play, ui::ButtonKind::primary);
  context.canvas().label(setup.team_size == 1 ? "Everyone for themselves. The last one standing wins."
                                              : "Bots fill your team. A downed teammate can be revived.",
                         room, small);
  return choice;
}

std::string_view Sharing::advice() const {
  if (!second_has_pad) return "Plug in a gamepad for player two.";
  return first_has_pad ? "Player one has the keys and mouse or one gamepad. Player two has the other."
                       : "Player one has the keys and mouse. Player two has the gamepad.";
}

void draw_waiting_note(ui::Context& context, const Waiting& waiting) {
  ui::Rect corner_area = context.canvas()
                             .bounds()
                             .inset(page_margin, 6 * grid)
                             .place({48 * grid, 6 * grid}, ui::anchor::bottom_right);
  draw_waiting_bar(context, corner_area.cut_bottom(grid / 2, grid), waiting);
  context.canvas().label(waiting.doing, corner_area, overline);
}

void draw_interruption(ui::Canvas& canvas, const input::Labels& labels) {
  ui::Rect plate = canvas.bounds().place({76 * grid, 13 * grid}).moved({0, -20 * grid});
  canvas.box(plate, ink.faded(0.88F), corner);
  canvas.box(plate.cut_bottom(grid / 2), danger);
  plate = plate.inset(2 * grid);
  canvas.label("Connection interrupted", plate.cut_top(5 * grid), heading.sized(32), ui::anchor::centre);
  canvas.label(fmt::format("Waiting for the server. {} opens the menu.", labels.of(input::Action::pause)),
               plate, body.in(muted), ui::anchor::centre);
}

Choice loading_page(ui::Context& context, const Waiting& waiting, const input::Labels& labels) {
  ui::Canvas& canvas = context.canvas();
  const ui::Rect screen = canvas.bounds();
  canvas.box(screen, ui::Paint::down(ink.faded(0.25F), ink.faded(0.95F)));
  ui::Rect room = screen.inset(page_margin, 10 * grid);
  draw_logo(canvas, room.cut_top(7 * grid).at(ui::anchor::bottom_left), 64);
  draw_control_hints(canvas, labels, room.cut_bottom(4 * grid, 4 * grid).at(ui::anchor::left));

  draw_waiting_bar(context, room.cut_bottom(grid, 3 * grid), waiting);
  ui::Rect line = room.cut_bottom(row_height);
  // The only button has the focus, so a second press of what started the loading would otherwise end it.
  const bool cancelled =
      back_button(context, line.cut_right(22 * grid, 2 * grid), "Cancel") && !context.input().accept;
  canvas.label(waiting.doing, line, heading);
  return cancelled ? Choice::leave : Choice::none;
}

void draw_click_prompt(ui::Context& context) {
  ui::Canvas& canvas = context.canvas();
  ui::Rect plate = canvas.bounds().place({48 * grid, 10 * grid}).moved({0, 20 * grid});
  canvas.box(plate, ink.faded(0.88F), corner);
  canvas.box(plate.cut_bottom(grid / 2), accent.faded(1 - 0.5F * ui::pulse(context.clock_seconds(), 0.8F)));
  canvas.label("Click to aim", plate, heading.sized(36), ui::anchor::centre);
}

Choice pause_page(ui::Context& context, const PauseSheet& sheet, float openness) {
  std::vector<std::pair<std::string_view, Choice>> offers{{"Settings", Choice::settings}};
  if (!sheet.frozen) offers.emplace_back("Chat", Choice::chat);
  if (sheet.has_link) offers.emplace_back("Copy link", Choice::copy_link);
  offers.emplace_back(sheet.frozen ? "Leave the match" : "Leave the room", Choice::leave_room);
  if (sheet.habitat == Habitat::desktop) offers.emplace_back("Quit", Choice::quit);

  const float rows = static_cast<float>(offers.size()) + (sheet.frozen ? 1 : 1.75F);
  ui::Rect room = dialog(context, sheet.frozen ? "Paused" : "Menu", {480, rows_height(rows)}, openness);
  Choice choice = Choice::none;
  if (back_button(context, next_row(room), "Resume", ui::ButtonKind::primary)) choice = Choice::back;
  for (const auto& [label, offered] : offers) {
    if (ui::button(context, next_row(room), label)) choice = offered;
  }
  if (!sheet.frozen)
    context.canvas().label("The match goes on without you.", room, small.in(gold), ui::anchor::bottom);
  return choice;
}

void draw_absence(ui::Canvas& canvas, std::string_view absence) {
  ui::Rect plate = canvas.bounds().inset(12 * grid).place({112 * grid, 14 * grid}, ui::anchor::top);
  ui::panel(canvas, plate);
  canvas.box(plate.cut_bottom(grid / 2), gold);
  plate = plate.inset(2 * grid);
  canvas.label(absence, plate.cut_top(5 * grid), strong.sized(30).in(gold), ui::anchor::centre);
  canvas.label("Plug it back in, or press A on a free gamepad or Space on a free keyboard.", plate, body,
               ui::anchor::centre);
}

Trouble connection_trouble(Ending ending, std::string reason, Habitat habitat) {
  if (ending == Ending::after_silence) {
    return {"Connection lost", "The server stopped answering.",
            "It may have crashed, or the network between you may be down.", true};
  }
  // A phrase that asks a question or has a second clause carries its own advice.
  const bool advises = reason.find_first_of("?;") != std::string::npos;
  reason = sentence(reason);
  if (ending == Ending::while_hosting) {
    return {"Could not host", std::move(reason),
            "The game's --bind ADDR and --port N flags choose where it listens.", true};
  }
  if (habitat == Habitat::browser) {
    // The player chose no address, so there is none for them to check.
    const char* const title = ending == Ending::unanswered  ? "The server does not answer"
                              : ending == Ending::dismissed ? "Disconnected"
                                                            : "Could not join";
    return {title, std::move(reason),
            "Try again in a moment. If the server has been updated, reload the page.", true};
  }
  if (ending == Ending::dismissed)
    return {"Disconnected", std::move(reason), "You can join a server from the menu."};
  return {"Could not join", std::move(reason),
          advises ? "" : "Check the address, or ask whoever runs the server.", true};
}

Choice trouble_page(ui::Context& context, const Trouble& trouble, float openness) {
  constexpr float width = 900;
  constexpr std::size_t most_lines = 14;
  ui::Canvas& canvas = context.canvas();
  const auto height_of = [&](const std::string& words) {
    return static_cast<float>(std::min(most_lines, ui::wrapped(canvas.fonts(), words, body, width).size())) *
               body.line_height() +
           1;
  };
  const float what_height = height_of(trouble.what);
  const float advice_height = height_of(trouble.advice);
  ui::Rect room = dialog(context, trouble.title, {width, what_height + advice_height + 6 * grid + row_height},
                         openness, danger);
  canvas.paragraph(trouble.what, room.cut_top(what_height, 2 * grid), body);
  canvas.paragraph(trouble.advice, room.cut_top(advice_height), body.in(muted));
  ui::Rect foot = room.cut_bottom(row_height);
  const ui::Rect area = foot.cut_right(44 * grid);
  if (!trouble.worth_retrying)
    return back_button(context, area, "Main menu", ui::ButtonKind::primary) ? Choice::leave : Choice::none;
  const bool again = ui::button(context, area, "Try again", ui::ButtonKind::primary);
  if (back_button(context, foot.cut_left(28 * grid), "Main menu")) return Choice::leave;
  return again ? Choice::play_again : Choice::none;
}

}  // namespace shackle::shell
