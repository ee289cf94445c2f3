// The course of a run: the choice of turrets, rooms, frenzies, levers and the teleporter.

#include "shackle/modes/factory/server/log_events.hpp"
#include "shackle/modes/factory/server/systems.hpp"

namespace shackle::factory {
namespace {

constexpr float abreast_metres = 1;

void put_down(Run& run, Character& robot, const Spot& spot) {
  const auto seat = static_cast<float>(run.world.id_of(robot).index());
  const float aside = (seat - static_cast<float>(run.robots.size() - 1) / 2) * abreast_metres;
  robot.mover = {.position = spot.at + right_of(spot.yaw) * aside + up * (2 * skin)};
  robot.yaw = wrap_degrees(spot.yaw);
  robot.pitch = 0;
  robot.revive = {};
  robot.health = run.world.tables.full_health(robot.physique);
  if (!robot.inventory.in_hand()) robot.inventory.issue(run.recipe.weapon, run.world.tables.items);
  run.state.robots[run.world.id_of(robot).index()].rebuilt.reset();
}

/// A starter that the party lacks, if there is one.
TurretKindId any_starter(Run& run) {
  std::vector<TurretKindId> kinds = run.manual.turrets.ids();
  run.random.shuffle(std::span{kinds});
  return std::ranges::min(kinds, {}, [&](TurretKindId kind) {
    return std::pair{!run.manual.turrets[kind].starter, run.state.has(kind)};
  });
}

void start_frenzy(Run& run, Spark reason) {
  run.state.frenzy_began = run.now();
  run.state.frenzy_ends = run.in_seconds(run.settings.frenzy.seconds);
  ++run.tally.frenzies;
  run.world.announce(game_event(FrenzyBegan{reason}, "Frenzy"));
}

}  // namespace

void place_party(Run& run, const Spot& spot) {
  for (Character& robot : run.world.characters) {
    // The rest are empty seats.
    if (robot.alive() || run.state.robots[run.world.id_of(robot).index()].rebuilt) put_down(run, robot, spot);
  }
}

void choose_turret(Run& run, ActorId seat, TurretKindId kind) {
  TurretKindId& chosen = run.state.robots[seat.index()].chosen;
  if (chosen || !run.manual.turrets.has(kind)) return;
  chosen = kind;
  if (!run.state.has(kind)) run.state.arsenal.push_back(kind);
}

void begin_when_chosen(Run& run) {
  State& state = run.state;
  bool awaited = false;
  bool waiting = false;
  for (std::size_t seat = 0; seat < run.robots.size(); ++seat) {
    if (run.is_person(ActorId{seat})) (state.robots[seat].chosen ? waiting : awaited) = true;
  }
  if (waiting && state.began == 0) state.began = run.in_seconds(run.manual.run.choosing_seconds);
  const bool overdue = state.began > 0 && run.now() >= state.began;
  if (awaited && !overdue && std::ranges::none_of(run.world.doors, &DoorState::open)) return;

  // Bots choose last, to fill the gaps.
  for (const Character& robot : run.world.characters) {
    if (robot.alive()) choose_turret(run, run.world.id_of(robot), any_starter(run));
  }
  state.phase = Phase::halls;
  state.began = run.now();
}

void open_rooms(Run& run) {
  for (std::size_t door = 0; door < run.world.doors.size(); ++door) {
    if (!run.world.doors[door].open) continue;
    const Passage& passage = run.layout.passages[door];
    if (run.world.doors[door].start == run.now() - 1)
      run.make_noise(passage.at + up, run.settings.spawning.noise.door);
    for (const RoomId room : passage.rooms) {
      if (std::exchange(run.state.rooms[room.index()].open, true)) continue;
      run.world.announce(game_event(RoomOpened{room.index()}, "Opened " + run.layout[room].name));
      populate_room(run, room);
    }
  }
}

void roll_for_frenzy(Run& run) {
  if (run.dice.step(run.state.ticks(run.now()), run.settings.frenzy)) start_frenzy(run, Spark::chance);
}

void pull_lever(Run& run, RoomId room, int cost) {
  State& state = run.state;
  state.scrap -= cost;
  state.rooms[room.index()].lever_pulled = true;
  ++state.levers;
  for (Enemy& enemy : run.enemies) read_stats(run, enemy);
  run.world.announce(
      game_event(LeverPulled{room.index()},
                 fmt::format("-- Lever {} of {}, in {}", state.levers, lever_count, run.layout[room].name)));
  start_frenzy(run, Spark::lever);
}

void teleport(Run& run) {
  State& state = run.state;
  while (!state.turrets.empty()) dismantle_turret(run, 0);
  run.enemies.clear();
  run.missiles.clear();
  run.shells.clear();
  run.piles.clear();
  run.absences.clear();
  state.frenzy_ends = std::min(state.frenzy_ends, run.now());
  state.phase = Phase::arena;
  place_party(run, run.layout.arena.arrival);
  run.world.announce(
      game_event(Teleported{state.scrap}, fmt::format("-- To the boss, with {} scrap", state.scrap)));
  summon_boss(run);
}

void tend_robots(Run& run) {
  World& world = run.world;
  const RobotSettings& settings = run.manual.run.robot;
  for (const Event& event : world.events) {
    if (const auto* hit = event.as<HitEvent>()) run.robots[hit->target.index()].hurt = run.now();
    // Nobody bleeds out here but one whose player has left.
    if (const auto* death = event.as<DeathEvent>(); death != nullptr && death->cause != Cause::bleed_out)
      run.state.robots[death->actor.index()].rebuilt = run.in_seconds(settings.rebuild_seconds);
  }
  for (Character& robot : world.characters) {
    const std::size_t seat = world.id_of(robot).index();
    if (robot.standing() && run.now() >= run.robots[seat].hurt + to_ticks(settings.mend_after_seconds))
      robot.health =
          std::min(robot.health + settings.mend_per_second * tick_seconds, most_health(robot, world.tables));
    // Someone who takes an empty seat appears where the run began.
    if (robot.standing() && run.state.phase == Phase::arena && run.layout.room_at(robot.mover.position))
      put_down(run, robot, run.layout.arena.arrival);
    if (const std::optional<Tick> due = run.state.robots[seat].rebuilt; due && run.now() >= *due)
      put_down(run, robot, run.state.phase == Phase::arena ? run.layout.arena.arrival : run.layout.start);
  }
  // A seat that is taken later counts from then on, and one that is left goes on counting.
  run.party = std::max(run.party,
                       static_cast<std::size_t>(std::ranges::count_if(world.characters, &Character::alive)));
}

}  // namespace shackle::factory
