#include "shackle/shell/menu_games.hpp"

#include <fmt/format.h>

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
  ui::toggle(context, next_row(room), "Share the screen", sharing.wanted);
  const Choice choice = foot_buttons(context, room, "Play", Choice::play_game, ui::ButtonKind::primary);
  canvas.label(sharing.wanted ? sharing.advice() : "A bot is your partner.", room,
               small.in(sharing.wanted && !sharing.second_has_pad ? gold : muted));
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
  canvas.label(setup.allies == 0 ? "Alone, nobody can revive you. Friends can join you under Play online."
                                 : "Allies share your scrap, and revive you when you are down.",
               room, small);
  return choice;
}

}  // namespace

std::vector<MenuGame> menu_games() {
  return {{.name = "chained",
           .title = "Chained",
           .choice = chained_choice,
           .page = chained_page,
           .shares_screen = true},
          {.name = "factory", .title = "Factory", .choice = factory_choice, .page = factory_page},
          {.name = "course", .title = "Training course", .choice = as_its_rules_say}};
}

GameChoice choice_of(const MatchSetup& setup, std::string rule_set) {
  return {std::move(rule_set), setup.players, setup.team_size, difficulty_of(setup.bot_skill)};
}

}  // namespace shackle::shell
