#include "shackle/modes/factory/server/recipe.hpp"

#include <fmt/format.h>

#include "shackle/core/hash.hpp"
#include "shackle/modes/factory/layout/hall_table.hpp"
#include "shackle/modes/factory/server/vocabulary.hpp"

namespace shackle::factory {
namespace {

void check_party(Recipe& recipe, Complaints& complaints) {
  const Tables& tables = recipe.tables;
  if (tables.match.players > static_cast<int>(most_robots)) {
    complaints.add("match.players", fmt::format("expected at most {} in the factory", most_robots));
  } else if (tables.match.team_size < tables.match.players) {
    complaints.add("match.team_size", "expected at least match.players: the factory has one team");
  }
  recipe.weapon =
      complaints.resolve("run.robot.weapon", "item", recipe.manual.run.robot.weapon, tables.items);
  if (recipe.weapon && !tables.items[recipe.weapon].weapon)
    complaints.add("run.robot.weapon", "expected a weapon");
}

void link_enemies(Recipe& recipe, Complaints& complaints) {
  const Catalogue<EnemyKind>& kinds = recipe.manual.enemies;
  const Settings& settings = recipe.settings;
  for (const EnemyKindId id : kinds.ids()) {
    const std::string path = "enemies." + kinds.name(id);
    const ai::NodeId tree = complaints.resolve(path + ".tree", "node", kinds[id].tree, settings.behaviours);
    recipe.breeds.push_back(
        {tree, complaints.resolve(path + ".layer", "layer", kinds[id].layer, settings.layers).index()});
  }
  if (std::ranges::none_of(kinds,
                           [](const EnemyKind& kind) { return kind.first_day == 1 && kind.weight.y > 0; }))
    complaints.add("enemies", "expected at least one kind with a weight, and first_day = 1");
  const auto floor = std::ranges::min_element(settings.layers, {}, [](const GridBody& layer) {
    return std::pair{layer.altitude.has_value(), layer.radius};
  });
  if (floor == settings.layers.end() || floor->altitude)
    complaints.add("layers", "expected at least one with no altitude");
  recipe.floor_layer = static_cast<std::size_t>(floor - settings.layers.begin());
  recipe.boss = complaints.resolve("boss.kind", "enemy", settings.boss.kind, kinds);
  recipe.boss_turret = complaints.resolve("boss.building.kind", "enemy", settings.boss.building.kind, kinds);
}

std::uint64_t terms_of(const Recipe& recipe, const HallTable& halls) {
  Hasher hasher;
  hasher.add_value(recipe.settings.frenzy);
  hasher.add_value(recipe.settings.spawning);
  hasher.add_value(recipe.settings.behaviours);
  hasher.add_value(recipe.settings.boss);
  hasher.add_value(recipe.tables.combat);
  hasher.add_value(recipe.tables.items[recipe.weapon]);
  hasher.add_value(halls.rooms);
  return hasher.value();
}

}  // namespace

Result<Recipe> Recipe::load(const RuleSet& rules) {
  auto tables = rules.tables<Tables>();
  if (!tables) return tables.error();
  auto manual = rules.tables<Manual>();
  if (!manual) return manual.error();
  auto settings = rules.tables<Settings>();
  if (!settings) return settings.error();
  const auto halls = rules.table<HallTable>("halls");
  if (!halls) return halls.error();

  Recipe recipe{*std::move(tables), *std::move(manual), *std::move(settings)};
  const BossSettings& boss = recipe.settings.boss;
  const bool hard = recipe.manual.run.difficulty == Hardness::hard;
  Complaints complaints;
  recipe.trees = {recipe.settings.behaviours, vocabulary(), "behaviours", complaints};
  recipe.boss_tree = {boss.states, hard ? std::optional{boss.utility} : std::nullopt, vocabulary(),
                      "boss.states", complaints};
  check_party(recipe, complaints);
  link_enemies(recipe, complaints);
  if (const Status status = rules.locate(complaints); !status) return status.error();
  recipe.terms = terms_of(recipe, *halls);
  return recipe;
}

}  // namespace shackle::factory
