#include "shackle/shell/menu_games.hpp"

#include "shackle/hud/style.hpp"
#include "shackle/shell/menu_variants.hpp"

namespace shackle::shell {
namespace {

using namespace ui::theme;

std::optional<Difficulty> difficulty_of(BotSkill skill) { return enum_named<Difficulty>(name_of(skill)); }

void skill_chooser(ui::Context& context, ui::Rect& room, BotSkill& skill) {
  enum_chooser(context, next_row(room), context.canvas().say("menu.bot_skill"), "menu.skill", skill);
}

void players_slider(ui::Context& context, ui::Rect& room, int& players, float step) {
  auto count = static_cast<float>(players);
  if (ui::slider(context, next_row(room), context.canvas().say("menu.players"), count, {8, 100, step},
                 std::to_string(players)))
    players = static_cast<int>(std::lround(count));
}

/// A variant is made for its own seats and teams.
GameChoice match_choice(const MenuGame& game, const MatchSetup& setup, std::string standard) {
  const Variant* const variant = chosen_variant(game, setup.rules);
  if (variant == nullptr) return choice_of(setup, std::move(standard));
  return {.mode = variant->rule_set, .bot_skill = difficulty_of(setup.bot_skill)};
}

GameChoice royale_choice(const MenuGame& game, const Settings& settings) {
  return match_choice(game, settings.match, {});
}

std::string royale_summary(const ui::Words& words, const GameForm& form) {
  const MatchSetup& setup = form.settings.match;
  if (const Variant* variant = chosen_variant(form.game, setup.rules))
    return variant_title(words, form.game, variant);
  return words("menu.royale.summary",
               {{"teams", team_word(words, setup.team_size)}, {"players", setup.players}});
}

void royale_options(ui::Context& context, ui::Rect room, const GameForm& form) {
  ui::Canvas& canvas = context.canvas();
  MatchSetup& setup = form.settings.match;
  variant_chooser(context, room, form.game, setup.rules);
  if (chosen_variant(form.game, setup.rules) != nullptr) {
    skill_chooser(context, room, setup.bot_skill);
    canvas.label(canvas.say("menu.own_seats"), next_row(room), small);
    return;
  }
  const std::array teams{team_word(canvas.words(), 1), team_word(canvas.words(), 2),
                         team_word(canvas.words(), 4)};
  auto chosen = static_cast<std::size_t>(setup.team_size / 2);
  if (ui::chooser(context, next_row(room), canvas.say("menu.teams"), chosen, teams))
    setup.team_size = 1 << chosen;
  // Steps of four fill every size of team.
  players_slider(context, room, setup.players, 4);
  skill_chooser(context, room, setup.bot_skill);
  canvas.label(canvas.say(setup.team_size == 1 ? "menu.royale.alone" : "menu.royale.in_teams"), room, small);
}

GameChoice chained_choice(const MenuGame& game, const Settings& settings) {
  return match_choice(game, settings.chained, game.name);
}

std::string chained_summary(const ui::Words& words, const GameForm& form) {
  if (const Variant* variant = chosen_variant(form.game, form.settings.chained.rules))
    return variant_title(words, form.game, variant);
  return words(form.sharing.people > 1 ? "menu.chained.shared_summary" : "menu.chained.summary",
               {{"players", form.settings.chained.players}});
}

void chained_options(ui::Context& context, ui::Rect room, const GameForm& form) {
  ui::Canvas& canvas = context.canvas();
  Sharing& sharing = form.sharing;
  MatchSetup& setup = form.settings.chained;
  variant_chooser(context, room, form.game, setup.rules);
  if (chosen_variant(form.game, setup.rules) == nullptr) players_slider(context, room, setup.players, 2);
  skill_chooser(context, room, setup.bot_skill);
  bool shared = sharing.people > 1;
  if (ui::toggle(context, next_row(room), canvas.say("menu.chained.share"), shared))
    sharing.people = shared ? 2 : 1;
  canvas.label(shared ? sharing.advice(canvas.words()) : canvas.say("menu.chained.alone"), room,
               small.in(shared && !sharing.second_has_pad ? gold : muted));
}

GameChoice factory_choice(const MenuGame& game, const Settings& settings) {
  const FactorySetup& setup = settings.factory;
  const Variant* const variant = chosen_variant(game, setup.rules);
  const std::string standard = setup.difficulty == RunDifficulty::hard ? game.name + "_hard" : game.name;
  return {.mode = variant != nullptr ? variant->rule_set : standard,
          .players = 1 + setup.allies,
          .bot_skill = difficulty_of(setup.ally_skill)};
}

std::string factory_summary(const ui::Words& words, const GameForm& form) {
  const FactorySetup& setup = form.settings.factory;
  const Variant* const variant = chosen_variant(form.game, setup.rules);
  const std::string rules = variant != nullptr ? variant_title(words, form.game, variant)
                                               : words.among("menu.difficulty", setup.difficulty);
  return words(setup.allies == 0 ? "menu.factory.lone_summary" : "menu.factory.summary",
               {{"difficulty", rules}, {"count", setup.allies}});
}

void factory_options(ui::Context& context, ui::Rect room, const GameForm& form) {
  ui::Canvas& canvas = context.canvas();
  FactorySetup& setup = form.settings.factory;
  variant_chooser(context, room, form.game, setup.rules);
  std::vector<std::string> crews{canvas.say("menu.none")};
  for (int allies = 1; allies <= most_allies; ++allies)
    crews.push_back(canvas.say("menu.factory.bots", {{"count", allies}}));
  auto allies = static_cast<std::size_t>(setup.allies);
  if (ui::chooser(context, next_row(room), canvas.say("menu.factory.allies"), allies, crews))
    setup.allies = static_cast<int>(allies);
  if (chosen_variant(form.game, setup.rules) == nullptr)
    enum_chooser(context, next_row(room), canvas.say("menu.factory.difficulty"), "menu.difficulty",
                 setup.difficulty);
  enum_chooser(context, next_row(room), canvas.say("menu.factory.ally_skill"), "menu.skill",
               setup.ally_skill);
  canvas.label(canvas.say(setup.allies == 0 ? "menu.factory.alone" : "menu.factory.with_allies"), room,
               small);
}

GameChoice race_choice(const MenuGame& game, const Settings& settings) {
  const Variant* const course = chosen_variant(game, settings.race.course);
  return {.mode = course != nullptr ? course->rule_set : game.name,
          .bot_skill = difficulty_of(settings.race.bot_skill)};
}

std::string race_summary(const ui::Words& words, const GameForm& form) {
  return words(
      "menu.race.summary",
      {{"course", variant_title(words, form.game, chosen_variant(form.game, form.settings.race.course))}});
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
      canvas.label(canvas.say("menu.race.player", {{"number", seat + 1}}), inside, heading.sized(26),
                   ui::anchor::centre);
      canvas.label(joined[seat], foot, small.sized(16), ui::anchor::centre);
    } else if (seat == joined.size()) {
      const ui::Canvas::Layer beat = canvas.faded(1 - 0.4F * canvas.pulse(context.clock_seconds(), 0.8F));
      ui::key_cap(canvas, canvas.say("controls.name.pad_a"), inside.centre() - Vec2{4 * grid, 0},
                  ui::anchor::right, 5 * grid);
      ui::key_cap(canvas, canvas.say("controls.name.space"), inside.centre() - Vec2{2.5F * grid, 0},
                  ui::anchor::left, 5 * grid);
      canvas.label(canvas.say("menu.race.join"), foot, strong.sized(20), ui::anchor::centre);
    } else {
      canvas.label(canvas.say("menu.bot"), card, body.in(muted.faded(0.6F)), ui::anchor::centre);
    }
  }
}

void race_options(ui::Context& context, ui::Rect room, const GameForm& form) {
  ui::Canvas& canvas = context.canvas();
  const MenuGame& game = form.game;
  draw_party(context, room.cut_top(rows_height(3), grid), form.sharing.joined);
  variant_chooser(context, room, game, form.settings.race.course);
  skill_chooser(context, room, form.settings.race.bot_skill);
  canvas.label(canvas.say("menu.race.seats"), room, small);
}

GameChoice course_choice(const MenuGame& game, const Settings& settings) {
  const Variant* const variant = chosen_variant(game, settings.course.rules);
  return {variant != nullptr ? variant->rule_set : game.rule_set};
}

std::string course_summary(const ui::Words& words, const GameForm& form) {
  const Variant* const variant = chosen_variant(form.game, form.settings.course.rules);
  return variant != nullptr ? variant_title(words, form.game, variant) : words("menu.course.summary");
}

void course_options(ui::Context& context, ui::Rect room, const GameForm& form) {
  variant_chooser(context, room, form.game, form.settings.course.rules);
  context.canvas().label(context.canvas().say("menu.course.bodies"), room, small);
}

}  // namespace

std::vector<MenuGame> menu_games() {
  return {{.name = "royale",
           .colour = accent,
           .emblem = draw_royale_emblem,
           .controls = royale_controls(),
           .choice = royale_choice,
           .summary = royale_summary,
           .options = royale_options,
           .rows = 3.6F,
           .has_bodies = true,
           .page = "setup",
           .rule_set = ""},
          {.name = "chained",
           .colour = Colour::rgb(0x9BE85C),
           .emblem = draw_chained_emblem,
           .controls = chained_controls(),
           .choice = chained_choice,
           .summary = chained_summary,
           .options = chained_options,
           .rows = 3.6F,
           .has_bodies = true,
           .company = Company::pair},
          {.name = "factory",
           .colour = gold,
           .emblem = draw_factory_emblem,
           .controls = factory_controls(),
           .choice = factory_choice,
           .summary = factory_summary,
           .options = factory_options,
           .rows = 3.6F},
          {.name = "race",
           .colour = Colour::rgb(0xFF8FC2),
           .emblem = draw_race_emblem,
           .controls = race_controls(),
           .choice = race_choice,
           .summary = race_summary,
           .options = race_options,
           .rows = 4.6F,
           .company = Company::party},
          {.name = "course",
           .colour = info,
           .emblem = draw_course_emblem,
           .controls = course_controls(),
           .choice = course_choice,
           .summary = course_summary,
           .options = course_options,
           .rows = 0.6F,
           .has_bodies = true}};
}

GameChoice choice_of(const MatchSetup& setup, std::string rule_set) {
  return {std::move(rule_set), setup.players, setup.team_size, difficulty_of(setup.bot_skill)};
}

}  // namespace shackle::shell
