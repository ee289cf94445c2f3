#pragma once

// The parts of a run's step, by the file that holds each. `FactoryMode` lists them in order.

#include "shackle/modes/factory/server/run.hpp"

namespace shackle::factory {

// progress.cpp: from the choice of turrets to the end.
void place_party(Run& run, const Spot& spot);
void choose_turret(Run& run, ActorId seat, TurretKindId kind);
void begin_when_chosen(Run& run);
void open_rooms(Run& run);
void roll_for_frenzy(Run& run);
void pull_lever(Run& run, RoomId room, int cost);
void teleport(Run& run);
void tend_robots(Run& run);

// orders.cpp
void obey(Run& run, ActorId seat, const Command& command);

// spawning.cpp
DayPool draw_pool(int day, const Recipe& recipe, std::uint64_t seed);
void start_day(Run& run);
/// Null if there is no room for another. The place must be on the kind's layer.
Enemy* spawn_enemy(Run& run, EnemyKindId kind, const Spot& place, float rising_seconds);
/// Reads its stats for the present level. It keeps its share of health.
void read_stats(Run& run, Enemy& enemy);
void populate_room(Run& run, RoomId room);
void respawn_enemies(Run& run);

// perception.cpp
/// Gathers what there is to be seen and heard on this tick.
void gather_stimuli(Run& run);
void use_senses(Run& run, Enemy& enemy);
void scan_turrets(Run& run, Enemy& enemy, bool anywhere);
/// Writes what follows from the target on the board: how far, how hurt, and whether it can be attacked.
void size_up_target(Run& run, Enemy& enemy);
/// The subject's body as it is now. None for a turret that is gone, or a robot that is down.
std::optional<Entity> body_of(Run& run, const ai::Subject& subject);
/// Whether the victim is perched where the enemy cannot go, and the enemy has something to throw.
bool must_throw(const Run& run, const Enemy& enemy, const Entity& victim);
/// Whether an attack from here could reach, with this share of its range.
bool in_reach(const Run& run, const Enemy& enemy, const Entity& victim, float range_share = 1);

// enemy_tasks.cpp
void think(Run& run);

// enemy_motion.cpp
void mark_obstacles(Run& run);
/// Of its speed and its attacks, as a frenzy and a chill leave it.
float pace_of(const Run& run, const Enemy& enemy);
/// Sets its motion for this tick. False if there is no way.
bool head_for(Run& run, Enemy& enemy, Vec3 goal, float speed_share);
void move_enemies(Run& run);

// enemy_attacks.cpp
void release_attack(Run& run, Enemy& enemy, const ai::Subject& victim);
struct Blast {
  Vec3 centre{0};
  float radius = 0;
  float damage = 0;
  float edge_share = 1;
  float turret_share = 1;

  /// None behind anything that stops shots.
  float damage_to(const Entity& body, const Space& space) const;
};
/// Hurts robots and turrets.
void set_off(Run& run, const Blast& blast);
void fly_missiles(Run& run);

// wounds.cpp
/// `by` is none for a turret.
void hurt_enemy(Run& run, Enemy& enemy, float damage, ActorId by = {});
void hurt_turret(Run& run, Turret& turret, float damage);
void land_blaster_hits(Run& run);
void burn_enemies(Run& run);
void bury_enemies(Run& run);

// turret_works.cpp
/// Null if there is no room for another. It costs nothing.
Turret* build_turret(Run& run, TurretKindId kind, const Spot& spot);
void dismantle_turret(Run& run, std::size_t index);
void clear_wrecks(Run& run);

// turret_fire.cpp
void fire_turrets(Run& run);
void fly_shells(Run& run);

// scrap.cpp
void drop_scrap(Run& run, Vec3 position, int scrap);
void gather_scrap(Run& run);
void open_container(Run& run, ActorId seat, RoomId room, std::size_t index);

// boss.cpp
void summon_boss(Run& run);
void wound_boss(Run& run, float damage, ActorId by);
/// Writes what the boss knows on its board, and takes a tick of its state tree.
void direct_boss(Run& run, Enemy& boss, ai::Agent& agent);
ai::TaskStatus build_sentry(Run& run, Enemy& boss, Vec3 point, Tick ticks);
ai::TaskStatus overload(Run& run, Enemy& boss, Tick ticks);

// insight.cpp
void give_insights(Run& run);

}  // namespace shackle::factory
