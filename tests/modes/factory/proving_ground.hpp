#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shackle/modes/factory/server/game.hpp"
#include "shackle/modes/factory/server/mode.hpp"
#include "shackle/modes/factory/server/systems.hpp"
#include "shackle/modes/factory/shared/workshop.hpp"
#include "shackle/server/match.hpp"
#include "support/results.hpp"
#include "support/sketch.hpp"

namespace shackle::factory {

using Overrides = std::vector<std::string>;

/// Five bare rooms in a row towards +X, with room 0 around the origin, and an arena to the south of it. Each
/// has a container in its south-west corner, and the last four a lever by the north wall.
inline Draft row_of_rooms(const std::vector<Box>& obstacles) {
  constexpr float half = 12;
  constexpr float height = 6;
  test::Sketch sketch{120};
  sketch.level.solids.clear();
  Layout layout{.rooms = {}, .passages = {}, .start = {}, .teleporter = {{-8, 0, -8}}, .arena = {}};
  const auto enclose = [&](const Box& area) {
    sketch.box({area.min.x, -1, area.min.z}, {area.max.x, 0, area.max.z});
    for (const float z : {area.min.z, area.max.z})
      sketch.box({area.min.x, 0, z - 0.2F}, {area.max.x, height, z + 0.2F});
    for (const float x : {area.min.x, area.max.x})
      sketch.box({x - 0.2F, 0, area.min.z}, {x + 0.2F, height, area.max.z});
  };
  enclose({{-half, 0, -half}, {9 * half, height, half}});
  for (std::size_t room = 0; room < 5; ++room) {
    const float x = 2 * half * static_cast<float>(room);
    layout.rooms.push_back({"Room", {{x - half, 0, -half}, {x + half, height, half}}, {}, {{{x - 8, 0, 8}}}});
    if (room == 0) continue;
    layout.rooms.back().lever = {{x, 0, -10}, 180};
    sketch.box({x - half - 0.2F, 0, -half}, {x - half + 0.2F, height, -1.5F});
    sketch.box({x - half - 0.2F, 0, 1.5F}, {x - half + 0.2F, height, half});
    sketch.door({x - half - 0.1F, 0, -1.5F}, {x - half + 0.1F, height, 1.5F}, {0, 0, 3});
    layout.passages.push_back({{RoomId{room - 1}, RoomId{room}}, {x - half, 0, 0}});
  }
  layout.arena = {
      {{-12, 0, 20}, {12, height, 70}}, {{0, 0, 66}}, {{0, 0, 28}, 180}, {{-7, 0, 28}, {9, 0, 28}}};
  enclose(layout.arena.bounds);
  for (const Box& obstacle : obstacles) sketch.box(obstacle.min, obstacle.max);
  return {sketch.level, layout};
}

/// A run by the real tables, but with no frenzy by chance and no enemy that the test does not ask for. People
/// play its robots, and stand still unless they are told otherwise.
class ProvingGround {
 public:
  explicit ProvingGround(const Overrides& overrides = {}, const std::vector<Box>& obstacles = {},
                         const std::optional<std::filesystem::path>& mod = {})
      : match(game_for(overrides, obstacles, mod), 1) {
    for (std::size_t seat = 0; seat < run.robots.size(); ++seat) {
      people.push_back({ActorId{seat}, {}});
      people.back().command.request = ask(Verb::choose, turret_kind("gun").index());
    }
    play_ticks(2);
  }

  void play_ticks(Tick ticks) {
    for (; ticks > 0; --ticks) {
      match.step(people);
      for (SeatCommand& person : people) person.command.request = {};
      for (const Event& event : run.world.events) {
        if (const auto* line = event.as<GameEvent>()) log.push_back(line->name + line->values);
        if (const auto* hit = event.as<HitEvent>()) hits.emplace_back(event.tick, hit->damage);
      }
    }
  }
  void play(float seconds) { play_ticks(to_ticks(seconds)); }
  /// Plays until it is so, for no longer than that.
  bool within(float seconds, auto&& done) {
    for (const Tick end = run.in_seconds(seconds); !done() && run.now() < end;) play_ticks(1);
    return done();
  }

  Character& robot(std::size_t seat = 0) const { return run.world.characters[seat]; }
  void stand(Vec3 at, std::size_t seat = 0) const { robot(seat).mover = {.position = at + up * (2 * skin)}; }
  Command& command(std::size_t seat = 0) { return people[seat].command; }
  /// Walks up to a thing from the south, and presses `use`.
  void use(Vec3 thing, Target target = {}) {
    stand(thing + Vec3{0, 0, 1.5F});
    command() = {};
    command().target = target;
    command().buttons.set(Button::use);
    play_ticks(1);
    command() = {};
    play_ticks(1);
  }
  void open_door(std::size_t door) {
    run.world.doors[door].reverse(run.now(), 2);
    play_ticks(3);
  }
  void pull(std::size_t room) { use(run.layout.rooms[room].lever->at); }
  void start_frenzy() const { run.state.frenzy_ends = run.in_seconds(600); }

  TurretKindId turret_kind(std::string_view name) const { return run.manual.turrets.find(name); }
  EntityHandle turret(std::string_view kind, Vec3 at) const {
    Turret& made = *build_turret(run, turret_kind(kind), {at});
    made.works = 0;
    return made.handle;
  }
  EntityHandle enemy(std::string_view kind, Vec3 at, float yaw = 0) const {
    const EnemyKindId id = run.manual.enemies.find(kind);
    return spawn_enemy(run, id, {run.router_of(id).nearest(at, 1).value(), yaw}, 0)->handle;
  }
  /// One that stays as it is put, and takes a long time to kill.
  EntityHandle dummy(Vec3 at, std::string_view kind = "crawler") const {
    const EntityHandle handle = enemy(kind, at);
    Enemy& made = *run.enemies.find(handle);
    made.risen = run.in_seconds(3600);
    made.health = made.stats.health = 1e4F;
    return handle;
  }
  float harm_to(EntityHandle handle) const {
    const Enemy& hurt = *run.enemies.find(handle);
    return hurt.stats.health - hurt.health;
  }
  bool exists(EntityHandle handle) const { return run.world.entities.find(handle) != nullptr; }
  const Entity& operator[](EntityHandle handle) const { return *run.world.entities.find(handle); }
  float metres(EntityHandle handle, Vec3 to) const {
    return glm::length(map_point((*this)[handle].position - to));
  }
  /// Whether that node of its behaviour tree is active.
  bool is_in(EntityHandle handle, std::string_view node) const {
    return std::ranges::count(run.enemies.find(handle)->behaviour.path, run.recipe.trees.nodes().find(node),
                              &ai::BehaviourRun::Frame::node) > 0;
  }
  /// The lines of the log that hold all of these.
  std::size_t logged(const std::vector<std::string>& parts) const {
    return static_cast<std::size_t>(std::ranges::count_if(log, [&](const std::string& line) {
      return std::ranges::all_of(parts,
                                 [&](const std::string& part) { return line.find(part) != line.npos; });
    }));
  }

  Match match;
  Run& run = dynamic_cast<FactoryMode&>(match.mode()).run();
  std::vector<SeatCommand> people;
  std::vector<std::string> log;
  std::vector<std::pair<Tick, float>> hits;  ///< On robots.

 private:
  static std::shared_ptr<const Game> game_for(const Overrides& overrides, const std::vector<Box>& obstacles,
                                              const std::optional<std::filesystem::path>& mod) {
    Overrides all{"match.players=1", "spawning.per_room=0", "frenzy.roll_seconds=3600",
                  "run.robot.mend_per_second=0", "combat.health=1000"};
    all.insert(all.end(), overrides.begin(), overrides.end());
    const RuleSet rules = test::must(RuleSet::load(test::must(DataFolders::locate(mod)), "factory", all));
    return std::make_shared<const Game>(test::must(
        bake_game(row_of_rooms(obstacles), std::make_shared<const Recipe>(test::must(Recipe::load(rules))),
                  test::must(rules.table<BotSettings>("bots")))));
  }
};

}  // namespace shackle::factory
