#include "shackle/replication/bulletin.hpp"

#include "shackle/core/wire.hpp"
#include "shackle/gameplay/footsteps.hpp"

namespace shackle {
namespace {

std::optional<SoundEvent> step_between(const Pose& before, const Pose& now, const World& world) {
  const float loudness = footfall_loudness(before, now);
  if (loudness == 0) return std::nullopt;
  return SoundEvent{
      {}, now.position + up * 0.3F, footing_under(now.position, world.level, world.space()), loudness};
}

}  // namespace

Bulletin::Bulletin(const World& match_world, const Mode& match_mode, std::span<const std::string> names)
    : world(match_world),
      mode(match_mode),
      items(match_world),
      fates(names.size()),
      figures(names.size()),
      team_figures(names.size()),
      sightings(names.size()),
      fog(std::make_unique<Fog>(match_world)),
      last_shots(names.size()),
      player_editions(names.size(), 1),
      teams_(names.size()),
      steps_(names.size()),
      players_before_(names.size()),
      doors_before_(match_world.doors.size()) {
  for (const Character& character : world.characters) {
    if (character.team >= teams_.size()) teams_.resize(character.team + 1U);
    teams_[character.team].push_back(world.id_of(character));
  }
  for (const std::string& name : names) players.push_back({.name = name, .bot = true});
}

void Bulletin::follow() {
  items.follow(world);
  for (ShotReport report : world.shot_reports) {
    std::optional<ShotReport>& last = last_shots[report.shooter.index()];
    quantise(report);
    // A projectile reports each stretch, and its near miss should outlast the rest of its flight.
    if (!report.mark && last && last->fired == report.fired) report.mark = last->mark;
    last = report;
  }
  for (const Event& event : world.events) {
    if (const auto* death = event.as<DeathEvent>()) fates[death->actor.index()] = {death->by, event.tick};
    if (const auto* hit = event.as<HitEvent>()) fog->note_hit(hit->target, hit->actor);
    const EventRoute route = route_of(event, world);
    if (route.to_everyone || route.range > 0) events.push_back({event, route, clear_metres_of(event, world)});
  }
}

void Bulletin::refresh(const Workers& workers) {
  constexpr std::size_t figures_a_batch = 128;
  ++edition;
  workers.each(players.size(), figures_a_batch, [this](std::size_t seat) { refresh_figure(seat); });
  footfalls.clear();
  chained = {};
  for (std::size_t seat = 0; seat < steps_.size(); ++seat) {
    if (world.characters[seat].chained_to) chained.add(ActorId{seat});
    if (steps_[seat]) footfalls.push_back(footfall_of(ActorId{seat}, *steps_[seat], world.tables.fog));
  }
  note_changes();
}

void Bulletin::refresh_figure(std::size_t seat) {
  const Character& character = world.characters[seat];
  players[seat].team = character.team;
  players[seat].life = life_of(character);
  players[seat].kills = character.score.kills;
  Figure figure = figure_of(character, world.tables, true);
  quantise(figure);
  steps_[seat] = step_between(figures[seat].latest().pose, figure.pose, world);
  team_figures[seat].add(figure);
  figure.health = 0;
  figures[seat].add(figure);
  sightings[seat] = {figures[seat].newest(), figure.pose.position, figure.pose.move == Move::ride};
}

void Bulletin::note_changes() {
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    if (edition > 1 && players_before_[seat] == players[seat]) continue;
    players_before_[seat] = players[seat];
    players_edition = player_editions[seat] = edition;
  }
  changed_doors.clear();
  for (std::size_t door = 0; door < world.doors.size(); ++door) {
    if (std::exchange(doors_before_[door], world.doors[door]) != world.doors[door])
      changed_doors.emplace_back(door);
  }
  BitWriter writer;
  mode.shared().write_state(writer);
  if (edition > 1 && writer.bytes() == mode_state) return;
  mode_patch = Patch::between(mode_state, writer.bytes());
  mode_state = writer.bytes();
  mode_edition = edition;
}

}  // namespace shackle
