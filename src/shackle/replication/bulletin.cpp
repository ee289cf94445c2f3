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
      fog(std::make_unique<Fog>(match_world)),
      last_shots(names.size()) {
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
    const EventRoute route = route_of(event, world);
    if (route.to_everyone || route.range > 0) events.push_back({event, route});
  }
}

void Bulletin::refresh() {
  fog->refresh();
  footfalls.clear();
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    const Character& character = world.characters[seat];
    players[seat].team = character.team;
    players[seat].life = life_of(character);
    players[seat].kills = character.score.kills;
    const Pose before = figures[seat].pose;
    figures[seat] = figure_of(character, world.tables, false);
    quantise(figures[seat]);
    if (const auto step = step_between(before, figures[seat].pose, world))
      footfalls.push_back({ActorId{seat}, *step});
  }
  BitWriter writer;
  mode.shared().write_state(writer);
  mode_state = writer.bytes();
}

}  // namespace shackle
