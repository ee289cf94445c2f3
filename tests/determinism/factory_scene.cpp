// What a client works out in the factory: where a turret would stand, and how turrets push robots aside.

#include "determinism/scene.hpp"
#include "shackle/core/wire.hpp"
#include "shackle/modes/factory/shared/workshop.hpp"
#include "shackle/sim/step.hpp"

namespace shackle::scene {
namespace {

constexpr Tick factory_ticks = 20 * ticks_per_second;

/// Robots take turns to build where they look.
class BuildingMode final : public Mode {
 public:
  BuildingMode(const Setting& setting, Tally& tally) : setting_(setting), tally_(tally) {}

  Status adopt() { return rules_.adopt(setting_); }
  const SharedRules& shared() const override { return rules_; }
  void set_up(World& world) override {
    rules_.state.phase = factory::Phase::halls;
    rules_.state.scrap = 1000;
    rules_.state.arsenal = {kind};
    for (Character& robot : world.characters)
      robot.mover.position = forward_of(static_cast<float>(world.id_of(robot).index()) * 90) * 5.0F + up;
  }
  void before_step(World& world) override {
    constexpr Tick turn_ticks = 20;
    if (world.tick % turn_ticks != 0) return;
    const Character& robot =
        world.characters[static_cast<std::size_t>(world.tick / turn_ticks) % world.characters.size()];
    const factory::Site site =
        factory::building_site(robot, robot.yaw, robot.pitch, kind, rules_, setting_, world.space());
    if (site.obstacle == factory::Obstacle::no_room) ++tally_["no room"];
    if (site.obstacle != factory::Obstacle::none) return;
    std::vector<factory::Emplacement>& turrets = rules_.state.turrets;
    if (std::ssize(turrets) == rules_.run().build.most) turrets.erase(turrets.begin());
    turrets.push_back({.kind = kind, .at = site.at});
    ++tally_["turret"];
  }
  void after_step(World& world) override {
    for (const Character& robot : world.characters) {
      Character unpushed = robot;
      unpushed.mover.shove = Vec2{0};
      rules_.before_move(unpushed, {}, world.tick);
      if (unpushed.mover.shove != Vec2{0}) ++tally_["push"];
    }
  }
  const std::optional<Outcome>& outcome() const override { return outcome_; }

 private:
  static constexpr factory::TurretKindId kind{0};

  Setting setting_;
  Tally& tally_;
  factory::Rules rules_;
  std::optional<Outcome> outcome_;
};

/// The yard, as a factory of one room.
Level make_hall(factory::Manual manual) {
  Level level = make_level();
  factory::Plan plan{std::move(manual), {}};
  plan.layout.rooms.emplace_back().bounds = plan.layout.arena.bounds = {{-20, 0, -20}, {20, 6, 20}};
  plan.layout.passages.resize(level.doors.size(), {{factory::RoomId{0}, factory::RoomId{0}}});
  level.annex = to_bytes(plan);
  return level;
}

}  // namespace

Status play_factory(const DataFolders& data) {
  const Result<RuleSet> rules = RuleSet::load(data, "factory");
  if (!rules) return rules.error();
  const Result<Tables> tables = rules->tables<Tables>();
  if (!tables) return tables.error();
  Result<factory::Manual> manual = rules->tables<factory::Manual>();
  if (!manual) return manual.error();
  const Level level = make_hall(*std::move(manual));
  const LevelCollision collision{level};
  const Setting setting{&*tables, &level, &collision};
  World world{setting, scene_seed};
  Tally tally;
  BuildingMode mode{setting, tally};
  if (Status adopted = mode.adopt(); !adopted) return adopted;
  mode.set_up(world);

  Random random{scene_seed, "factory"};
  std::vector<Command> commands(world.characters.size());
  while (world.tick < factory_ticks) {
    for (std::size_t seat = 0; seat < commands.size(); ++seat)
      improvise(commands[seat], world, ActorId{seat}, random);
    step_world(world, mode, commands);
    if (world.tick % ticks_per_second == 0) print_hash("factory", world.tick, state_hash(world, mode));
  }
  return check_reached("factory", tally, {"turret", "no room", "push"});
}

}  // namespace shackle::scene
