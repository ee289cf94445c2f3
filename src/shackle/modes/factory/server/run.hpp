#pragma once

#include "shackle/modes/factory/server/recipe.hpp"
#include "shackle/modes/factory/server/troop.hpp"
#include "shackle/modes/factory/server/vocabulary.hpp"
#include "shackle/modes/factory/shared/rules.hpp"
#include "shackle/modes/factory/shared/things.hpp"
#include "shackle/nav/crowd.hpp"
#include "shackle/nav/grid_router.hpp"

namespace shackle::factory {

// When one of these is reached, an enemy waits to spawn, a missile or shell is not fired, scrap joins the
// nearest pile however far that is, and a noise is not heard.
inline constexpr std::size_t most_enemies = 1024;
inline constexpr std::size_t most_missiles = 512;
inline constexpr std::size_t most_shells = 128;
inline constexpr std::size_t most_piles = 128;
inline constexpr std::size_t most_noises = 256;

struct Enemy {
  EntityHandle handle{};
  EnemyKindId kind;
  int day = 0;  ///< Of the pool that it came from. At 0 it is from none, and does not return.
  EnemyStats stats{};
  float health = 0;
  Tick risen = 0;
  ActorId shot_by{};   ///< If the last to hurt it was a blaster.
  bool spent = false;  ///< It blew itself up, and leaves no scrap.

  ai::Blackboard board{count_of<Fact>};
  ai::BehaviourRun behaviour{};
  Tick listened = 0;
  float task_seconds = 0;  ///< Into its attack, as a chill slows it.

  // What its task wants of this tick.
  Act act = Act::idle;
  Vec2 motion{0};
  std::optional<float> facing{};

  std::optional<Vec3> waypoint{};
  Tick waypoint_expires = 0;
  Vec3 pressed_from{0};    ///< Where it began to press on a turret,
  Tick pressed_ticks = 0;  ///< and for how long it has.

  Tick burn_ends = 0;
  float burn_per_second = 0;
  Tick chill_ends = 0;
  float chill_share = 1;
};

/// In the order of the state's `turrets`.
struct Turret {
  EntityHandle handle{};
  float health = 0;
  Tick works = 0;
  Tick fires = 0;
  EntityHandle target{};
  ActorId tended_by{};
  Tick tended = 0;
};

struct Missile {
  EntityHandle handle{};
  Vec3 velocity{0};
  Vec3 origin{0};
  float damage = 0;
  Tick ends = 0;
};

struct Shell {
  EntityHandle handle{};
  Vec3 from{0};
  Vec3 to{0};
  float damage = 0;
  Tick fired = 0;
  Tick lands = 0;
};

struct Pile {
  EntityHandle handle{};
  int scrap = 0;
  bool drawn = false;  ///< To a robot.
};

/// An enemy that will come back.
struct Absence {
  EnemyKindId kind;
  int day = 0;
  Tick until = 0;
};

struct DayPool {
  int day = 0;
  std::vector<float> weights;  ///< By `EnemyKindId`: 0 for those that are not in it.
};

struct Boss {
  struct BuildingPoint {
    EntityHandle turret{};
    Tick cooled = 0;
  };
  struct Wound {
    float by_turrets = 0;
    float by_blasters = 0;
    float galling = 0;  ///< What counts towards its desperation.
  };

  EntityHandle handle{};
  ai::StateRun mind{};
  ai::StateId announced{};
  std::vector<BuildingPoint> points{};
  std::vector<Wound> wounds{};  ///< A ring, by tick, as long as the window of its desperation.
  Tick rested = 0;
  float dented = 0;   ///< By blasters, since it last shed scrap.
  float pent_up = 0;  ///< The damage that it is about to release.
};

struct Robot {
  Tick person_at = -1;  ///< The last tick on which a person played it.
  Tick hurt = 0;
  bool inspects = false;
};

/// All that changes in a run, apart from the world. Plain data: the systems in `systems.hpp` do the work.
struct Run {
  /// Borrows it all. `grids` are by layer.
  Run(World& match_world, Rules& shared, const Recipe& run_recipe, std::span<const NavGrid> grids);

  World& world;
  const Rules& rules;
  State& state;
  const Recipe& recipe;
  const Manual& manual = recipe.manual;
  const Settings& settings = recipe.settings;
  const Layout& layout = rules.layout();

  Random random;
  FrenzyDice dice;
  std::vector<Robot> robots;
  std::size_t party = 1;  ///< How many robots the run is scaled for.
  Troop<Enemy> enemies{world, most_enemies};
  Troop<Turret> turrets{world, most_turrets};
  Troop<Missile> missiles{world, most_missiles};
  Troop<Shell> shells{world, most_shells};
  Troop<Pile> piles{world, most_piles};
  std::vector<Absence> absences{};
  DayPool pool{};
  Boss boss{};
  int containers_opened = 0;
  Tally tally{};

  std::vector<ai::Noise> noises{};  ///< Of the last moments, oldest first.
  std::vector<Tick> noise_ticks{};
  std::vector<ai::Subject> quarry{};  ///< The robots that stand, as senses take them.
  std::vector<GridRouter> routers{};  ///< By layer.
  bool obstacles_changed = true;
  Crowd crowd{};
  std::vector<CrowdBody> crowd_bodies{};

  Tick now() const { return world.tick; }
  Tick in_seconds(float seconds) const { return world.tick + to_ticks(seconds); }
  bool frenzy() const { return state.frenzy(world.tick); }
  bool is_person(ActorId seat) const { return robots[seat.index()].person_at == world.tick; }
  /// Standing or not.
  bool has_person() const { return std::ranges::count(robots, world.tick, &Robot::person_at) > 0; }

  Entity& entity(const auto& member) const { return *world.entities.find(member.handle); }
  const EnemyKind& kind_of(const Enemy& enemy) const { return manual.enemies[enemy.kind]; }
  /// As enemies meet it. Its entity has no radius, so that robots can shoot past it.
  Entity body_of(const Turret& turret) const {
    Entity body = entity(turret);
    body.radius = manual.run.build.radius;
    return body;
  }
  /// Of the narrowest layer on the floor.
  const GridRouter& floor_router() const { return routers[recipe.floor_layer]; }
  GridRouter& router_of(EnemyKindId kind) { return routers[recipe.breeds[kind.index()].layer]; }
  bool flies(EnemyKindId kind) const {
    return routers[recipe.breeds[kind.index()].layer].grid().body().altitude.has_value();
  }
  const TurretLevel& level_of(const Emplacement& turret) const {
    return manual.turrets[turret.kind].levels[static_cast<std::size_t>(turret.level - 1)];
  }
  /// 1 for one that does not exist.
  float health_of_turret(std::uint16_t serial) const;
  /// Null if none stands.
  const Character* nearest_standing(Vec3 point) const;

  void make_noise(Vec3 position, float loudness);
};

/// A robot as missiles and blows meet it.
Entity body_of(const Character& robot, const Body& body);

// A subject's id is a robot's seat, or else a turret's entity.
inline ai::Subject subject_of(EntityHandle turret, const Entity& entity) {
  return {std::uint32_t{turret.generation} << 16 | turret.index, entity.middle()};
}
inline bool is_robot(const ai::Subject& subject) { return subject.id < most_robots; }
inline EntityHandle turret_of(const ai::Subject& subject) {
  return {static_cast<std::uint16_t>(subject.id), static_cast<std::uint16_t>(subject.id >> 16)};
}

}  // namespace shackle::factory
