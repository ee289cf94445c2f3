#include "shackle/server/match.hpp"

#include "shackle/core/wire.hpp"
#include "shackle/server/names.hpp"
#include "shackle/sim/step.hpp"

namespace shackle {
namespace {

constexpr float lethal_damage = 1e5F;

void make_absent(Character& character) {
  character.mover.move = Move::dead;
  character.health = 0;
}

}  // namespace

Match::Match(std::shared_ptr<const Game> game, std::uint64_t seed, std::span<const std::string> people)
    : game_(std::move(game)),
      world_(game_->setting(), seed),
      rules_(game_->make_rules()),
      bots_(*game_->level, game_->bots, world_.characters.size(), seed),
      // Clients see the names, so these come from a draw that is too short to give the seed away.
      names_(name_seats(people, world_.characters.size(), Random{seed, "names"}.below(1 << 16))),
      commands_(world_.characters.size()) {
  draw_physiques(world_, game_->bots);
  rules_.mode->set_up(world_);
  as_set_up_ = world_.characters;
}

void Match::step(std::span<const SeatCommand> people, const Workers& workers, const Laps& laps) {
  given_.assign(commands_.size(), false);
  for (const SeatCommand& person : people) {
    rules_.mode->note_person(person.actor);
    commands_[person.actor.index()] = person.command;
    given_[person.actor.index()] = true;
  }
  for (std::size_t seat = 0; seat < commands_.size(); ++seat) {
    if (!given_[seat]) commands_[seat] = bot_command(ActorId{seat});
  }
  laps.end("bots");
  for (const ActorId actor : vacated_) {
    if (must_die(actor)) world_.harms.push_back({actor, lethal_damage, Cause::bleed_out});
  }
  step_world(world_, *rules_.mode, commands_, workers, laps);
  // After every step, since a mode may bring characters back.
  for (const ActorId actor : vacated_) {
    if (!must_die(actor)) make_absent(world_[actor]);
  }
}

Command Match::bot_command(ActorId actor) {
  rules_.goals->deliberate(world_, actor);
  std::optional<Command> driven = rules_.goals->drive(world_, actor);
  if (!driven) return bots_.command(world_, *rules_.goals, actor);
  quantise(*driven);
  return *driven;
}

void Match::vacate(ActorId actor) {
  vacated_.push_back(actor);
  if (world_.tick == 0) make_absent(world_[actor]);
}

void Match::occupy(ActorId actor) {
  if (std::erase(vacated_, actor) > 0 && !world_[actor].alive()) world_[actor] = as_set_up_[actor.index()];
}

bool Match::must_die(ActorId vacated) const { return world_[vacated].alive() && !world_[vacated].immortal; }

void Match::give_body(ActorId actor, Physique physique) {
  Character& character = world_[actor];
  const float share = character.health / most_health(character, world_.tables);
  set_physique(character, physique, world_.tables);
  character.health = share * most_health(character, world_.tables);
}

std::uint64_t Match::hash() const { return state_hash(world_, *rules_.mode); }

}  // namespace shackle
