#include "shackle/modes/factory/server/game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shackle/core/json_text.hpp"
#include "shackle/core/wire.hpp"
#include "shackle/modes/factory/server/ally_goals.hpp"
#include "shackle/modes/factory/server/mode.hpp"

namespace shackle::factory {
namespace {

/// What every run of a rule set is drawn from.
struct Source {
  std::string game;
  std::string title;
  std::shared_ptr<const Recipe> recipe;
  BotSettings bots;
  Architect architect;
};

std::vector<NavGrid> bake_grids(const BakedLevel& baked, const Layout& layout,
                                const Catalogue<GridBody>& layers) {
  Box area = layout.arena.bounds;
  for (const Hall& room : layout.rooms) area.include(room.bounds);
  std::vector<Vec3> starts{layout.start.at, layout.arena.boss.at, layout.arena.arrival.at};
  for (const Passage& passage : layout.passages) starts.push_back(passage.at);
  const auto safe = [&](std::uint16_t surface) {
    return baked.level.materials[MaterialId{surface}].damage_per_second == 0;
  };
  std::vector<NavGrid> grids;
  for (const GridBody& body : layers) grids.emplace_back(baked.collision.fixed(), area, starts, body, safe);
  return grids;
}

std::string rooms_json(const Layout& layout) {
  std::vector<std::string> rooms;
  for (const Hall& room : layout.rooms) {
    std::vector<std::size_t> doors;
    for (const Passage& passage : layout.passages) {
      if (const RoomId next = passage.beyond(RoomId{rooms.size()})) doors.push_back(next.index());
    }
    rooms.push_back(fmt::format(
        R"({{"id": {}, "name": {}, "centre": [{}, {}], "min": [{}, {}], "max": [{}, {}], "doors": [{}], "lever": {}}})",
        rooms.size(), json_string(room.name), room.centre().x, room.centre().y, room.bounds.min.x,
        room.bounds.min.z, room.bounds.max.x, room.bounds.max.z, fmt::join(doors, ", "),
        room.lever.has_value()));
  }
  return fmt::format(R"(, "rooms": [{}])", fmt::join(rooms, ", "));
}

Result<std::shared_ptr<const Game>> draw_game(const std::shared_ptr<const Source>& source, std::uint64_t seed,
                                              const Progress& progress) {
  Result<Draft> draft = source->architect.draw(seed);
  if (!draft) return draft.error();
  Result<Game> game = bake_game(*std::move(draft), source->recipe, source->bots, progress);
  if (!game) return game.error();
  game->name = source->game;
  game->title = source->title;
  game->redraw = [source](std::uint64_t next) { return draw_game(source, next, {}); };
  game->drawn_for = seed;
  return std::make_shared<const Game>(*std::move(game));
}

}  // namespace

Result<Game> bake_game(Draft draft, const std::shared_ptr<const Recipe>& recipe, const BotSettings& bots,
                       const Progress& progress) {
  draft.level.annex = to_bytes(Plan{recipe->manual, draft.layout, recipe->terms});
  if (const Result<Plan> plan = from_bytes<Plan>(draft.level.annex, "the plan of the factory"); !plan)
    return plan.error();
  // Not cached: no factory is played twice, and each would push out a level that is.
  auto level = bake_level(std::move(draft.level), bake_rules_of(recipe->tables), {}, progress);
  if (!level) return level.error();
  const auto grounds = std::make_shared<const Grounds>(
      Grounds{recipe, bake_grids(**level, draft.layout, recipe->settings.layers)});
  const auto make_rules = [grounds, skill = bots.skills[bots.skill]] {
    auto mode = std::make_unique<FactoryMode>(*grounds);
    auto goals = std::make_unique<AllyGoals>(*mode, skill);
    return MatchRules{std::move(mode), std::move(goals)};
  };
  return Game{.name = {},
              .title = {},
              .tables = recipe->tables,
              .level = *std::move(level),
              .bots = bots,
              .make_rules = make_rules,
              .level_json = rooms_json(draft.layout)};
}

Result<std::shared_ptr<const Game>> load_game(const RuleSet& rules, const Progress& progress,
                                              std::uint64_t seed) {
  auto recipe = Recipe::load(rules);
  if (!recipe) return recipe.error();
  auto bots = rules.table<BotSettings>("bots");
  if (!bots) return bots.error();
  auto architect = Architect::load(rules);
  if (!architect) return architect.error();
  return draw_game(std::make_shared<const Source>(Source{rules.game(), rules.title(),
                                                         std::make_shared<const Recipe>(*std::move(recipe)),
                                                         *std::move(bots), *std::move(architect)}),
                   seed, progress);
}

}  // namespace shackle::factory
