#include "shackle/lab/scenario.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shackle/lab/scenario_level.hpp"
#include "shackle/lab/trace.hpp"
#include "shackle/sim/reach.hpp"
#include "shackle/sim/sandbox.hpp"
#include "shackle/sim/step.hpp"
#include "shackle/tables/files.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle::lab {
namespace {

// Above any team number that a file may give.
constexpr std::size_t first_own_team = 10000;

void populate(World& world, const ScenarioFile& file) {
  const Items& items = world.tables.items;
  for (std::size_t seat = 0; seat < file.actors.size(); ++seat) {
    const ScenarioActor& actor = file.actors[seat];
    Character& character = world.characters[seat];
    character.team = actor.team ? static_cast<Team>(*actor.team) : static_cast<Team>(first_own_team + seat);
    character.mover.position = actor.at;
    character.yaw = wrap_degrees(actor.yaw);
    set_physique(character, actor.body, world.tables);
    character.health = actor.health.value_or(character.health);
    character.immortal = actor.immortal;
    if (actor.weapon) character.inventory.issue(items.find(*actor.weapon), items);
    for (const std::string& name : actor.carries) character.inventory.issue(items.find(name), items);
  }
  for (const ScenarioItem& item : file.items)
    world.place({fresh_stack(items.find(item.name), items), item.at});
}

Request request_of(const ScenarioInput& input, const Character& character, const Items& items) {
  if (input.select) return SelectWeapon{*input.select};
  if (input.apply) return ApplyItem{items.find(*input.apply)};
  for (const Stack stack : character.inventory.contents()) {
    if (input.drop == items.name(stack.item)) return DropItem{stack, stack.amount};
  }
  return Nothing{};
}

// Puts the crosshair, which recoil moves, on the target's chest.
void aim_at(Command& command, const Character& shooter, const Character& target, const Tables& tables) {
  const Vec3 way = centre_of(BodyPart::chest, pose_of(target, tables), tables.body) -
                   eye_position(shooter.mover, tables.body);
  command.yaw = wrap_degrees(yaw_of(way) - shooter.arms.recoil.x);
  command.pitch = pitch_of(way) - shooter.arms.recoil.y;
}

// A look direction lasts after its input ends. Where inputs overlap, buttons add up and the later one's
// values win.
void script_commands(const World& world, const ScenarioFile& file, std::span<const std::string> cast,
                     std::span<Command> commands) {
  const auto seat_of = [&](const std::string& name) {
    return static_cast<std::size_t>(std::ranges::find(cast, name) - cast.begin());
  };
  for (std::size_t seat = 0; seat < commands.size(); ++seat) {
    commands[seat] = {};
    commands[seat].yaw = world.characters[seat].yaw;
    commands[seat].pitch = world.characters[seat].pitch;
  }
  for (const ScenarioInput& input : file.inputs) {
    if (world.tick < input.ticks[0] || world.tick >= input.ticks[1]) continue;
    const Character& character = world.characters[seat_of(input.actor)];
    Command& command = commands[seat_of(input.actor)];
    command.move = input.move.value_or(command.move);
    command.yaw = wrap_degrees(input.yaw.value_or(command.yaw));
    command.pitch = input.pitch.value_or(command.pitch);
    if (input.aim_at) aim_at(command, character, world.characters[seat_of(*input.aim_at)], world.tables);
    for (const Button button : input.buttons) command.buttons.set(button);
    if (world.tick != input.ticks[0]) continue;
    if (const Request request = request_of(input, character, world.tables.items); request != Request{})
      command.request = request;
  }
  for (std::size_t seat = 0; seat < commands.size(); ++seat) {
    Command& command = commands[seat];
    if (command.buttons.has(Button::use))
      command.target = choose_target(world, ActorId{seat}, command.yaw, command.pitch);
    quantise(command);
  }
}

}  // namespace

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
  World world{{&scenario.tables, &level, &collision}, file.seed};
  populate(world, file);

  const std::vector<std::string> cast = file.actor_names();
  const EventNames names{cast, &scenario.tables.items, &level.materials};
  std::vector<int> counts(file.expectations.size());
  const auto emit = [&](const std::string& line) {
    trace(line);
    count_fits(line, file.expectations, counts);
  };
  Sandbox mode;
  std::vector<Command> commands(cast.size());
  for (Tick tick = 0; tick < file.ticks; ++tick) {
    script_commands(world, file, cast, commands);
    step_world(world, mode, commands);
    for (const Event& event : world.events) emit(event_json(event, names));
    for (const Character& character : world.characters)
      emit(line_json(tick, ActorLine::of(world, character), names));
  }

  std::vector<std::string> failures;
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
