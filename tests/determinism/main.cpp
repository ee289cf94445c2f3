// Plays a scripted scene and prints its state hash every second. Every platform must print the same.

#include <map>

#include <fmt/format.h>

#include "determinism/scene.hpp"
#include "shackle/sim/step.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle::scene {
namespace {

constexpr Tick scene_ticks = 40 * ticks_per_second;
constexpr std::uint64_t scene_seed = 7;

using Tally = std::map<std::string_view, int>;

void count_happenings(const World& world, Tally& tally) {
  for (const Event& event : world.events)
    std::visit([&](const auto& what) { ++tally[what.type]; }, event.what);
  for (const DoorState& door : world.doors) tally["door"] += door.moving(world.tick) ? 1 : 0;
  for (const Character& character : world.characters) ++tally[name_of(character.mover.move)];
  for (const ChainPath& chain : world.chains) tally["wrap"] += static_cast<int>(chain.wraps());
  tally["projectile"] += static_cast<int>(world.projectiles.size());
}

Status play(const char* data_folder, std::string_view rule_set,
            std::initializer_list<const char*> must_reach) {
  const std::vector<std::string> settings{"match.players=16", "match.team_size=2"};
  const Result<RuleSet> rules = RuleSet::load(DataFolders{{data_folder}}, rule_set, settings);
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
  World world{{&*tables, &level, &collision}, scene_seed};
  SceneMode mode{*std::move(loot)};
  mode.set_up(world);

  Random random{scene_seed, "script"};
  std::vector<Command> commands(world.characters.size());
  Tally tally;
  while (world.tick < scene_ticks) {
    for (std::size_t seat = 0; seat < commands.size(); ++seat) {
      improvise(commands[seat], world, ActorId{seat}, random);
      commands[seat].buttons.set(Button::dodge, (static_cast<std::size_t>(world.tick) + 7 * seat) % 100 == 0);
    }
    step_world(world, mode, commands);
    count_happenings(world, tally);
    if (world.tick % ticks_per_second == 0)
      fmt::print("tick {} hash {:016x}\n", world.tick, state_hash(world, mode));
  }

  // Equal hashes prove nothing about a system that the scene never reached.
  for (const char* wanted : must_reach) {
    if (tally[wanted] == 0) return Error{fmt::format("the scene no longer has any '{}'", wanted)};
  }
  return Done{};
}

Status play_both(const char* data_folder) {
  Status status = play(data_folder, "royale",
                       {"shot", "projectile", "hit", "blast", "pickup", "drop", "door", "downed", "death",
                        "parachute", "crouch", "vault", "mantle", "slide", "wall_hop"});
  return status ? play(data_folder, "chained", {"projectile", "hit", "downed", "dodge", "wrap"}) : status;
}

}  // namespace
}  // namespace shackle::scene

// NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory throws, and that should end the run
int main(int argc, char** argv) {
  if (argc != 2) {
    fmt::print(stderr, "usage: determinism_scene DATA_FOLDER\n");
    return 2;
  }
  const shackle::Status status = shackle::scene::play_both(argv[1]);
  if (!status) fmt::print(stderr, "{}\n", status.error().message);
  return status ? 0 : 1;
}
