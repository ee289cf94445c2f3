#include "shackle/modes/factory/server/mode.hpp"

#include "shackle/modes/factory/server/systems.hpp"

namespace shackle::factory {

void FactoryMode::set_up(World& world) {
  const Status adopted = rules_.adopt({&world.tables, &world.level, &world.collision});
  SHACKLE_ASSERT(static_cast<bool>(adopted));
  Run& run = run_.emplace(world, rules_, *grounds_->recipe, grounds_->grids);
  run.state.scrap = run.manual.run.scrap.at_start;
  run.state.rooms[0].open = true;
  place_party(run, run.layout.start);
}

void FactoryMode::before_step(World& /*world*/) {
  Run& run = *run_;
  if (run.state.phase == Phase::choosing) begin_when_chosen(run);
  mark_obstacles(run);
  if (!run.state.playing()) return;
  gather_stimuli(run);
  start_day(run);
  if (run.state.phase == Phase::halls) {
    open_rooms(run);
    roll_for_frenzy(run);
    respawn_enemies(run);
  }
  think(run);
  move_enemies(run);
  fly_missiles(run);
  fire_turrets(run);
  fly_shells(run);
  burn_enemies(run);
  gather_scrap(run);
  clear_wrecks(run);
}

void FactoryMode::note_commands(const World& /*world*/, std::span<const Command> commands) {
  for (std::size_t seat = 0; seat < commands.size(); ++seat) obey(*run_, ActorId{seat}, commands[seat]);
}

void FactoryMode::after_step(World& /*world*/) {
  Run& run = *run_;
  if (run.state.over()) return;
  tend_robots(run);
  land_blaster_hits(run);
  bury_enemies(run);
  give_insights(run);
  finish_if_decided();
}

// A boss and a last robot that fall together are a win.
void FactoryMode::finish_if_decided() {
  Run& run = *run_;
  State& state = run.state;
  const bool won = state.phase == Phase::arena && run.enemies.find(run.boss.handle) == nullptr;
  if (!won && std::ranges::any_of(run.world.characters, &Character::standing)) return;

  if (state.phase == Phase::choosing) state.began = run.now();
  state.phase = won ? Phase::won : Phase::lost;
  state.ended = run.now();
  state.frenzy_ends = std::min(state.frenzy_ends, run.now());
  state.desperation = 0;
  state.tally = run.tally;
  run.missiles.clear();
  run.shells.clear();
  if (won) run.enemies.clear();
  for (const Enemy& enemy : run.enemies) run.entity(enemy).act = static_cast<std::uint8_t>(Act::idle);
  for (const Turret& turret : run.turrets) run.entity(turret).act = static_cast<std::uint8_t>(Act::idle);

  outcome_ = Outcome{};
  for (std::size_t seat = 0; seat < state.robots.size(); ++seat) {
    if (won && (run.world.characters[seat].alive() || state.robots[seat].rebuilt))
      outcome_->winners.emplace_back(seat);
    state.robots[seat].rebuilt.reset();
  }
  run.world.announce(MatchEndEvent{outcome_->winners});
}

}  // namespace shackle::factory
