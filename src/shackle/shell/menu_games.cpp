#include "shackle/shell/menu_games.hpp"

#include <fmt/format.h>

#include "shackle/hud/style.hpp"

namespace shackle::shell {
namespace {

using namespace ui::theme;

std::optional<Difficulty> difficulty_of(BotSkill skill) { return enum_named<Difficulty>(name_of(skill)); }

GameChoice as_its_rules_say(const MenuGame& game, const Settings& /*settings*/) { return {game.rule_set}; }

GameChoice chained_choice(const MenuGame& game, const Settings& settings) {
  return choice_of(settings.chained, game.name);
}

Choice chained_page(ui::Context& context, const MenuGame& game, Settings& settings, Sharing& sharing,
                    float openness) {
  ui::Rect room = dialog(context, game.title, {800, rows_height(6.5F)}, openness, good);
  ui::Canvas& canvas = context.canvas();
  canvas.paragraph(
      "Two prisoners on one chain, seen from above. Fight the other pairs and stay ahead of the gas. "
      "The last pair escapes.",
      room.cut_top(9 * grid, 2 * grid), body);
  MatchSetup& setup = settings.chained;
  auto players = static_cast<float>(setup.players);
  if (ui::slider(context, next_row(room), "Players", players, {8, 100, 2}, std::to_string(setup.players)))
    setup.players = static_cast<int>(std::lround(players));
  enum_chooser(context, next_row(room), "Bot skill", setup.bot_skill);
  bool shared = sharing.people > 1;
  if (ui::toggle(context, next_row(room), "Share the screen", shared)) sharing.people = shared ? 2 : 1;
  const Choice choice = foot_buttons(context, room, "Play", Choice::play_game, ui::ButtonKind::primary);
  canvas.label(shared ? sharing.advice() : "A bot is your partner.", room,
               small.in(shared && !sharing.second_has_pad ? gold : muted));
  return choice;
}

GameChoice factory_choice(const MenuGame& game, const Settings& settings) {
  const FactorySetup& setup = settings.factory;
  return {.mode = setup.difficulty == RunDifficulty::hard ? game.name + "_hard" : game.name,
          .players = 1 + setup.allies,
          .bot_skill = difficulty_of(setup.ally_skill)};
}

Choice factory_page(ui::Context& context, const MenuGame& game, Settings& settings, Sharing& /*sharing*/,
                    float openness) {
  ui::Rect room = dialog(context, game.title, {800, rows_height(6.5F)}, openness, gold);
  ui::Canvas& canvas = context.canvas();
  canvas.paragraph(
      "A small robot, in a factory that is never the same twice. Gather scrap, build turrets, pull the four "
      "levers and face the boss.",
      room.cut_top(9 * grid, 2 * grid), body);
  FactorySetup& setup = settings.factory;
  std::vector<std::string> crews{"None", "1 bot"};
  for (int allies = 2; allies <= most_allies; ++allies) crews.push_back(fmt::format("{} bots", allies));
  auto allies = static_cast<std::size_t>(setup.allies);
  if (ui::chooser(context, next_row(room), "Allies", allies, crews)) setup.allies = static_cast<int>(allies);
  enum_chooser(context, next_row(room), "Difficulty", setup.difficulty);
  enum_chooser(context, next_row(room), "Ally skill", setup.ally_skill);
  const Choice choice = foot_buttons(context, room, "Play", Choice::play_game, ui::ButtonKind::primary);
  canvas.label(setup.allies == 0 ? "Alone, nobody can revive you. Friends can join you online."
                                 : "Allies share your scrap, and revive you when you are down.",
               room, small);
  return choice;
}

GameChoice race_choice(const MenuGame& game, const Settings& settings) {
  const RaceCourse course = settings.race.course;
  return {.mode = course == RaceCourse::meadow ? game.name : fmt::format("{}_{}", game.name, name_of(course)),
          .bot_skill = difficulty_of(settings.race.bot_skill)};
}

void draw_party(ui::Context& context, ui::Rect row, std::span<const std::string> joined) {
  ui::Canvas& canvas = context.canvas();
  const float width = (row.width + grid) / max_local_seats - grid;
  for (std::size_t seat = 0; seat < max_local_seats; ++seat) {
    const ui::Rect card = row.cut_left(width, grid);
    const bool taken = seat < joined.size();
    const Colour colour = hud::member_colour(seat);
    canvas.box(card, taken ? ui::Paint::down(colour.faded(0.35F), colour.faded(0.08F)) : raised.faded(0.5F),
               corner);
    canvas.outline(card, taken ? colour : hairline, 2, corner);
    ui::Rect inside = card.inset(1.5F * grid, 2 * grid);
    const ui::Rect foot = inside.cut_bottom(3 * grid, grid);
    if (taken) {
      hud::draw_member_badge(canvas, seat, inside.cut_top(7 * grid).centre(), 2.5F * grid);
      canvas.label(fmt::format("Player {}", seat + 1), inside, heading.sized(26), ui::anchor::centre);
      canvas.label(joined[seat], foot, small, ui::anchor::centre);
    } else if (seat == joined.size()) {
      const ui::Canvas::Layer beat = canvas.faded(1 - 0.4F * ui::pulse(context.clock_seconds(), 0.8F));
      ui::key_cap(canvas, "A", inside.centre() - Vec2{4 * grid, 0}, ui::anchor::right, 5 * grid);
      ui::key_cap(canvas, "Space", inside.centre() - Vec2{2.5F * grid, 0}, ui::anchor::left, 5 * grid);
      canvas.label("Press to join", foot, strong.sized(20), ui::anchor::centre);
    } else {
      canvas.label("Bot", card, body.in(muted.faded(0.6F)), ui::anchor::centre);
    }
  }
}

Choice race_page(ui::Context& context, const MenuGame& game, Settings& settings, Sharing& sharing,
                 float openness) {
  ui::Rect room = dialog(context, game.title, {920, rows_height(8)}, openness, info);
  ui::Canvas& canvas = context.canvas();
  canvas.label("Roll along a track in the sky, gather energy, and spend it on cards.",
               room.cut_top(4 * grid, 2 * grid), body);
  draw_party(context, room.cut_top(20 * grid, 2 * grid), sharing.joined);
  enum_chooser(context, next_row(room), "Track", settings.race.course);
  enum_chooser(context, next_row(room), "Bot skill", settings.race.bot_skill);
  const Choice choice = foot_buttons(context, room, "Play", Choice::play_game, ui::ButtonKind::primary);
  canvas.label(fmt::format("{}Bots take the free seats. B or Esc gives yours up.",
                           settings.race.course == RaceCourse::cup ? "All three tracks, for points. " : ""),
               room, small);
  return choice;
}

}  // namespace

std::vector<MenuGame> menu_games() {
  return {
      {.name = "chained",
       .title = "Chained",
       .choice = chained_choice,
       .page = chained_page,
       .company = Company::pair},
      {.name = "factory", .title = "Factory", .choice = factory_choice, .page = factory_page},
      {.name = "race", .title = "Race", .choice = race_choice, .page = race_page, .company = Company::party},
      {.name = "course", .title = "Training course", .choice = as_its_rules_say}};
}

GameChoice choice_of(const MatchSetup& setup, std::string rule_set) {
  return {std::move(rule_set), setup.players, setup.team_size, difficulty_of(setup.bot_skill)};
}

}  // namespace shackle::shell
