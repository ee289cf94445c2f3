#include "shackle/shell/menu_games.hpp"

#include "shackle/hud/style.hpp"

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

GameChoice royale_choice(const MenuGame& /*game*/, const Settings& settings) {
  return choice_of(settings.match);
}

std::string royale_summary(const ui::Words& words, const GameForm& form) {
  const MatchSetup& setup = form.settings.match;
  return words("menu.royale.summary",
               {{"teams", team_word(words, setup.team_size)}, {"players", setup.players}});
}

void royale_options(ui::Context& context, ui::Rect room, const GameForm& form) {
  ui::Canvas& canvas = context.canvas();
  MatchSetup& setup = form.settings.match;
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
  return choice_of(settings.chained, game.name);
}

std::string chained_summary(const ui::Words& words, const GameForm& form) {
  return words(form.sharing.people > 1 ? "menu.chained.shared_summary" : "menu.chained.summary",
               {{"players", form.settings.chained.players}});
}

void chained_options(ui::Context& context, ui::Rect room, const GameForm& form) {
  ui::Canvas& canvas = context.canvas();
  Sharing& sharing = form.sharing;
  players_slider(context, room, form.settings.chained.players, 2);
  skill_chooser(context, room, form.settings.chained.bot_skill);
  bool shared = sharing.people > 1;
  if (ui::toggle(context, next_row(room), canvas.say("menu.chained.share"), shared))
    sharing.people = shared ? 2 : 1;
  canvas.label(shared ? sharing.advice(canvas.words()) : canvas.say("menu.chained.alone"), room,
               small.in(shared && !sharing.second_has_pad ? gold : muted));
}

GameChoice factory_choice(const MenuGame& game, const Settings& settings) {
  const FactorySetup& setup = settings.factory;
  return {.mode = setup.difficulty == RunDifficulty::hard ? game.name + "_hard" : game.name,
          .players = 1 + setup.allies,
          .bot_skill = difficulty_of(setup.ally_skill)};
}

std::string factory_summary(const ui::Words& words, const GameForm& form) {
  const FactorySetup& setup = form.settings.factory;
  return words(setup.allies == 0 ? "menu.factory.lone_summary" : "menu.factory.summary",
               {{"difficulty", words.among("menu.difficulty", setup.difficulty)}, {"count", setup.allies}});
}

void factory_options(ui::Context& context, ui::Rect room, const GameForm& form) {
  ui::Canvas& canvas = context.canvas();
  FactorySetup& setup = form.settings.factory;
  std::vector<std::string> crews{canvas.say("menu.none")};
  for (int allies = 1; allies <= most_allies; ++allies)
    crews.push_back(canvas.say("menu.factory.bots", {{"count", allies}}));
  auto allies = static_cast<std::size_t>(setup.allies);
  if (ui::chooser(context, next_row(room), canvas.say("menu.factory.allies"), allies, crews))
    setup.allies = static_cast<int>(allies);
  enum_chooser(context, next_row(room), canvas.say("menu.factory.difficulty"), "menu.difficulty",
               setup.difficulty);
  enum_chooser(context, next_row(room), canvas.say("menu.factory.ally_skill"), "menu.skill",
               setup.ally_skill);
  canvas.label(canvas.say(setup.allies == 0 ? "menu.factory.alone" : "menu.factory.with_allies"), room,
               small);
}

/// A course that the data lacks gives way to the standard one.
std::size_t chosen_course(const MenuGame& game, const RaceSetup& setup) {
  const auto found = std::ranges::find_if(game.variants, [&](const Variant& variant) {
    return variant.rule_set == setup.course || variant.rule_set == game.name + '_' + setup.course;
  });
  return found == game.variants.end() ? 0 : static_cast<std::size_t>(found - game.variants.begin());
}

GameChoice race_choice(const MenuGame& game, const Settings& settings) {
  return {
      .mode = game.variants.empty() ? game.name : game.variants[chosen_course(game, settings.race)].rule_set,
      .bot_skill = difficulty_of(settings.race.bot_skill)};
}

/// "Race: Sunset" is "Sunset" among other races.
std::string course_title(const ui::Words& words, const MenuGame& game, std::size_t index) {
  if (index == 0) return words("menu.race.standard");
  const std::string& whole = game.variants[index].title;
  const std::size_t colon = whole.find(": ");
  return colon == std::string::npos ? whole : whole.substr(colon + 2);
}

std::string race_summary(const ui::Words& words, const GameForm& form) {
  return words("menu.race.summary",
               {{"course", course_title(words, form.game, chosen_course(form.game, form.settings.race))}});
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
  std::vector<std::string> courses;
  courses.reserve(game.variants.size());
  for (std::size_t index = 0; index < game.variants.size(); ++index)
    courses.push_back(course_title(canvas.words(), game, index));
  std::size_t chosen = chosen_course(game, form.settings.race);
  if (!courses.empty() &&
      ui::chooser(context, next_row(room), canvas.say("menu.race.track"), chosen, courses))
    form.settings.race.course = game.variants[chosen].rule_set;
  skill_chooser(context, room, form.settings.race.bot_skill);
  canvas.label(canvas.say("menu.race.seats"), room, small);
}

GameChoice course_choice(const MenuGame& game, const Settings& /*settings*/) { return {game.rule_set}; }

std::string course_summary(const ui::Words& words, const GameForm& /*form*/) {
  return words("menu.course.summary");
}

void course_options(ui::Context& context, ui::Rect room, const GameForm& /*form*/) {
  context.canvas().label(context.canvas().say("menu.course.bodies"), room, small);
}

/// A plain key of a rule set or of those that it is based on. Loading each one whole would slow the launch.
std::string stated_by_rules(const DataFolders& data, std::string name, std::string_view key) {
  constexpr int most_bases = 8;
  for (int depth = 0; depth <= most_bases; ++depth) {
    const Result<Node> file = data.load("rules", name);
    if (!file) break;
    if (const Node* const stated = file->find(key)) return stated->text;
    const Node* const base = file->find("base");
    if (base == nullptr) break;
    name = base->text;
  }
  return {};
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
           .rows = 5.6F,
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

void find_variants(std::span<MenuGame> games, const DataFolders& data) {
  for (const std::string& name : data.list("rules")) {
    const auto game = std::ranges::find(games, stated_by_rules(data, name, "game"), &MenuGame::name);
    if (game == games.end()) continue;
    const std::string own_title = stated_by_rules(data, name, "title");
    game->variants.insert(name == game->name ? game->variants.begin() : game->variants.end(),
                          {name, own_title.empty() ? name : own_title});
  }
}

const MenuGame* game_of(std::span<const MenuGame> games, std::string_view rule_set) {
  auto found = std::ranges::find_if(
      games, [&](const MenuGame& game) { return game.name == rule_set || game.rule_set == rule_set; });
  if (found == games.end()) {
    found = std::ranges::find_if(games, [&](const MenuGame& game) {
      return std::ranges::find(game.variants, rule_set, &Variant::rule_set) != game.variants.end();
    });
  }
  return found != games.end() ? &*found : nullptr;
}

GameChoice choice_of(const MatchSetup& setup, std::string rule_set) {
  return {std::move(rule_set), setup.players, setup.team_size, difficulty_of(setup.bot_skill)};
}

}  // namespace shackle::shell
