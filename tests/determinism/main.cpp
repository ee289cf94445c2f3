// Plays scripted scenes and prints their state hashes every second. Every platform must print the same.

#include <fmt/format.h>

#include "determinism/scene.hpp"
#include "shackle/sim/step.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle::scene {
namespace {

constexpr Tick scene_ticks = 40 * ticks_per_second;

void count_happenings(const World& world, Tally& tally) {
  for (const Event& event : world.events)
    std::visit([&](const auto& what) { ++tally[std::string{what.type}]; }, event.what);
  for (const DoorState& door : world.doors) tally["door"] += door.moving(world.tick) ? 1 : 0;
  for (const Character& character : world.characters) ++tally[std::string{name_of(character.mover.move)}];
  for (const ChainPath& chain : world.chains) tally["wrap"] += static_cast<int>(chain.wraps());
  tally["projectile"] += static_cast<int>(world.projectiles.size());
}

Status play(const DataFolders& data, std::string_view rule_set, const std::vector<std::string>& must_reach) {
  const std::vector<std::string> settings{"match.players=16", "match.team_size=2"};
  const Result<RuleSet> rules = RuleSet::load(data, rule_set, settings);
  if (!rules) return rules.error();
  const Result<Tables> tables = rules->tables<Tables>();
  if (!tables) return tables.error();
  Result<LootSettings> loot = rules->table<LootSettings>("loot");
  if (!loot) return loot.error();
  Complaints complaints;
  loot->link(tables->items, complaints);
  if (!complaints.empty()) return rules->locate(complaints);

  const Level level = make_level();
  const LevelCollision collision{level};
  Tally tally;
  // Several, so that tuning a table is unlikely to take a rare move out of them all.
  for (std::uint64_t seed = scene_seed; seed < scene_seed + 4; ++seed) {
    World world{{&*tables, &level, &collision}, seed};
    SceneMode mode{*loot};
    mode.set_up(world);

    Random random{seed, "script"};
    std::vector<Command> commands(world.characters.size());
    while (world.tick < scene_ticks) {
      for (std::size_t seat = 0; seat < commands.size(); ++seat) {
        improvise(commands[seat], world, ActorId{seat}, random);
        commands[seat].buttons.set(Button::dodge,
                                   (static_cast<std::size_t>(world.tick) + 7 * seat) % 100 == 0);
      }
      step_world(world, mode, commands);
      count_happenings(world, tally);
      if (world.tick % ticks_per_second == 0) print_hash(rule_set, world.tick, state_hash(world, mode));
    }
  }
  return check_reached(rule_set, tally, must_reach);
}

Status play_all(const DataFolders& data) {
  Status status = play(data, "royale",
                       {"shot", "projectile", "hit", "blast", "pickup", "drop", "door", "downed", "death",
                        "parachute", "crouch", "vault", "mantle", "slide", "wall_hop"});
  if (status) status = play(data, "chained", {"projectile", "hit", "downed", "dodge", "wrap"});
  if (status) status = play_race(data);
  return status ? play_factory(data) : status;
}

}  // namespace

Status check_reached(std::string_view scene, Tally& tally, const std::vector<std::string>& wanted) {
  for (const std::string& what : wanted) {
    if (tally[what] == 0) return Error{fmt::format("the {} scene no longer has any '{}'", scene, what)};
  }
  return Done{};
}

void print_hash(std::string_view scene, Tick tick, std::uint64_t hash) {
  fmt::print("{} tick {} hash {:016x}\n", scene, tick, hash);
}

}  // namespace shackle::scene

// NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory throws, and that should end the run
int main(int argc, char** argv) {
  if (argc != 2) {
    fmt::print(stderr, "usage: determinism_scene DATA_FOLDER\n");
    return 2;
  }
  const shackle::Status status = shackle::scene::play_all(shackle::DataFolders{{argv[1]}});
  if (!status) fmt::print(stderr, "{}\n", status.error().message);
  return status ? 0 : 1;
}
