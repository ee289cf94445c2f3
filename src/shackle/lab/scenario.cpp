#include "shackle/lab/scenario.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shackle/lab/scenario_level.hpp"
#include "shackle/lab/scenario_match.hpp"
#include "shackle/lab/trace.hpp"
#include "shackle/tables/files.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle::lab {

Result<Scenario> load_scenario(const std::filesystem::path& path, const DataFolders& data,
                               std::span<const std::string> settings) {
  const auto node = read_toml_file(path);
  if (!node) return node.error();
  auto file = read_table<ScenarioFile>(*node);
  if (!file) return file.error();

  Complaints complaints;
  if (const auto modes = data.list("rules"); std::ranges::find(modes, file->rules) == modes.end()) {
    complaints.add("rules", unknown_word("rule set", file->rules, modes));
    return locate_complaints(*node, {}, complaints).error();
  }
  file->set.insert(file->set.end(), settings.begin(), settings.end());
  const auto rules = RuleSet::load(data, file->rules, file->set);
  if (!rules) return rules.error();
  auto tables = rules->tables<Tables>();
  if (!tables) return tables.error();
  tables->match.players = static_cast<int>(file->actors.size());

  file->check_references(tables->items, complaints);
  if (const Status status = locate_complaints(*node, {}, complaints); !status) return status.error();
  std::vector<std::string> origins(file->expectations.size());
  if (const Node* list = node->find("expect"))
    std::ranges::transform(list->children, origins.begin(), &Node::origin);
  return Scenario{*std::move(file), *std::move(tables), std::move(origins)};
}

std::vector<std::string> run_scenario(const Scenario& scenario, const LineSink& trace) {
  const ScenarioFile& file = scenario.file;
  const Level level = level_of(file, scenario.tables);
  const LevelCollision collision{level};
  ScenarioMatch match{{&scenario.tables, &level, &collision}, file};
  const World& world = match.world();

  const std::vector<std::string> cast = file.actor_names();
  const EventNames names{cast, &scenario.tables.items, &level.materials};
  std::vector<int> counts(file.expectations.size());
  const auto emit = [&](const std::string& line) {
    trace(line);
    count_fits(line, file.expectations, counts);
  };
  std::vector<std::string> failures;
  for (std::size_t seat = 0; seat < cast.size(); ++seat) {
    if (file.actors[seat].chained_to && !world.chain_of(ActorId{seat}).attached())
      failures.push_back(
          fmt::format("actor '{}': chained_to: a wall is in the way of the chain", cast[seat]));
  }
  for (Tick tick = 0; tick < file.ticks; ++tick) {
    match.step();
    for (const Event& event : world.events) emit(event_json({tick, event.what}, names));
    for (const Character& character : world.characters)
      emit(line_json(tick, ActorLine::of(world, character, match.known_to(world.id_of(character))), names));
  }

  for (std::size_t index = 0; index < counts.size(); ++index) {
    const Expectation& expectation = file.expectations[index];
    if (const auto wanted = expectation.unmet_by(counts[index])) {
      failures.push_back(fmt::format("{}: expected {} fitting '{}' line(s), found {}",
                                     scenario.expectation_origins[index], *wanted, expectation.type,
                                     counts[index]));
    }
  }
  return failures;
}

}  // namespace shackle::lab
