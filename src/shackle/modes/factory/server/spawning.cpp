#include <numeric>

#include <fmt/ranges.h>

#include "shackle/modes/factory/server/log_events.hpp"
#include "shackle/modes/factory/server/systems.hpp"

namespace shackle::factory {
namespace {

/// Then the best place so far will do.
constexpr int most_places_tried = 32;
constexpr float least_pool_weight = 1e-3F;
/// An enemy that found no place tries again after this long.
constexpr float spawn_retry_seconds = 2;

struct Berth {
  RoomId room;
  Vec3 at{0};
  int faults = 0;
};

/// Being near a robot counts for less than being seen by one.
int faults_of(const Run& run, const EnemyKind& kind, Vec3 place) {
  int faults = 0;
  for (const Character& robot : run.world.characters) {
    if (!robot.alive()) continue;
    const Vec3 eye = eye_position(robot.mover, run.world.tables.body);
    if (glm::distance(eye, place) < run.settings.spawning.least_metres) faults |= 1;
    if (run.world.sees(eye, place + up * kind.height) || run.world.sees(eye, place + up * (kind.height / 2)))
      faults |= 2;
  }
  return faults;
}

std::optional<Berth> find_berth(Run& run, EnemyKindId kind, std::span<const RoomId> rooms) {
  const GridRouter& router = run.router_of(kind);
  std::optional<Berth> best;
  for (int attempt = 0; attempt < most_places_tried && (!best || best->faults > 0); ++attempt) {
    const RoomId room = rooms[run.random.below(rooms.size())];
    const Box& bounds = run.layout[room].bounds;
    const float x = run.random.uniform(bounds.min.x, bounds.max.x);
    const float z = run.random.uniform(bounds.min.z, bounds.max.z);
    const std::optional<Vec3> place = router.nearest({x, 0, z}, 2);
    if (!place || run.layout.room_at(*place) != room || router.has_toll(*place)) continue;
    const int faults = faults_of(run, run.manual.enemies[kind], *place);
    if (!best || faults < best->faults) best = {room, *place, faults};
  }
  return best;
}

/// One from an earlier day comes back as a kind from today's pool.
void bring_in(Run& run, Absence absence, std::span<const RoomId> rooms, Arrival reason) {
  const EnemyKindId kind = absence.day == run.pool.day
                               ? absence.kind
                               : EnemyKindId{run.random.weighted(run.pool.weights, std::identity{})};
  const std::optional<Berth> berth = find_berth(run, kind, rooms);
  Enemy* const enemy = berth ? spawn_enemy(run, kind, {berth->at, run.random.uniform(-180, 180)},
                                           run.settings.spawning.rising_seconds)
                             : nullptr;
  if (enemy == nullptr) {
    absence.until = run.in_seconds(spawn_retry_seconds);
    return run.absences.push_back(absence);
  }
  enemy->day = run.pool.day;
  run.world.announce(game_event(
      EnemySpawned{berth->room.index(), run.manual.enemies.name(kind), run.state.enemy_level(), reason}));
}

/// A robot's room, and those that open doors join to it.
FixedVector<RoomId, most_rooms> rooms_around(const Run& run, RoomId room) {
  FixedVector<RoomId, most_rooms> rooms;
  rooms.push_back(room);
  for (std::size_t door = 0; door < run.world.doors.size(); ++door) {
    const RoomId next = run.layout.passages[door].beyond(room);
    if (next && run.world.doors[door].open && !rooms.full()) rooms.push_back(next);
  }
  return rooms;
}

}  // namespace

DayPool draw_pool(int day, const Recipe& recipe, std::uint64_t seed) {
  const Catalogue<EnemyKind>& kinds = recipe.manual.enemies;
  Random random = Random::secret(seed, "pool", static_cast<std::uint64_t>(day));
  std::vector<EnemyKindId> drawn = kinds.ids();
  std::erase_if(drawn, [&](EnemyKindId id) { return kinds[id].first_day > day || kinds[id].weight.y == 0; });
  random.shuffle(std::span{drawn});
  drawn.resize(std::min(drawn.size(), static_cast<std::size_t>(recipe.settings.spawning.pool_size)));
  DayPool pool{day, std::vector<float>(kinds.size())};
  for (const EnemyKindId id : drawn)
    pool.weights[id.index()] =
        std::max(random.uniform(kinds[id].weight.x, kinds[id].weight.y), least_pool_weight);
  return pool;
}

void start_day(Run& run) {
  const int day = run.state.day(run.now(), run.manual.run);
  if (day == run.pool.day) return;
  run.pool = draw_pool(day, run.recipe, run.world.seed);
  const float total = std::accumulate(run.pool.weights.begin(), run.pool.weights.end(), 0.0F);
  DayBegan began{day, {}, {}};
  for (const EnemyKindId id : run.manual.enemies.ids()) {
    if (run.pool.weights[id.index()] == 0) continue;
    began.kinds.push_back(run.manual.enemies.name(id));
    began.chances.push_back(run.pool.weights[id.index()] / total);
  }
  run.world.announce(game_event(began, fmt::format("-- Day {}: {}", day, fmt::join(began.kinds, ", "))));
}

void read_stats(Run& run, Enemy& enemy) {
  const int level = run.state.enemy_level();
  Entity& entity = run.entity(enemy);
  enemy.stats = run.kind_of(enemy).levels[static_cast<std::size_t>(level - 1)];
  enemy.stats.health *= run.settings.spawning.health_share[run.party - 1];
  enemy.stats.damage *= run.settings.spawning.damage_share[run.party - 1];
  enemy.health = enemy.stats.health * entity.health;
  entity.level = static_cast<std::uint8_t>(level);
}

Enemy* spawn_enemy(Run& run, EnemyKindId kind, const Spot& place, float rising_seconds) {
  const EnemyKind& row = run.manual.enemies[kind];
  const Entity entity{.family = static_cast<std::uint8_t>(Family::enemy),
                      .kind = static_cast<std::uint8_t>(kind.index()),
                      .act = static_cast<std::uint8_t>(Act::rising),
                      .position = place.at,
                      .yaw = wrap_degrees(place.yaw),
                      .radius = row.radius,
                      .height = row.height};
  Enemy* const enemy = run.enemies.add(entity, {.kind = kind,
                                                .risen = run.in_seconds(rising_seconds),
                                                .behaviour = run.recipe.trees.start(),
                                                .listened = run.now()});
  if (enemy == nullptr) return nullptr;
  enemy->board.set_time(run.now());
  read_stats(run, *enemy);
  run.world.announce(effect(Effect::enemy_spawned, kind, place.at, place.at));
  return enemy;
}

void populate_room(Run& run, RoomId room) {
  for (int count = 0; count < run.settings.spawning.per_room; ++count)
    bring_in(run, {}, {&room, 1}, Arrival::opened);
}

// One a tick, so that a crowd that died together costs no spike.
void respawn_enemies(Run& run) {
  const auto due =
      std::ranges::find_if(run.absences, [&](const Absence& absence) { return run.now() >= absence.until; });
  if (due == run.absences.end() || run.quarry.empty()) return;
  const Vec3 robot = run.quarry[run.random.below(run.quarry.size())].position;
  const RoomId room = run.layout.room_at(robot);
  if (!room) return;
  const Absence absence = *due;
  run.absences.erase(due);
  bring_in(run, absence, rooms_around(run, room), Arrival::respawn);
}

}  // namespace shackle::factory
