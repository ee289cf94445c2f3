#include "shackle/modes/race/server/mode.hpp"

#include "shackle/modes/race/server/log_events.hpp"
#include "shackle/modes/race/shared/rolling.hpp"

namespace shackle::race {
namespace {

constexpr float grid_metres = 12;
constexpr float grid_spacing_metres = 2.3F;

std::optional<ModeRequest> request_of(const std::optional<Command>& command, Verb verb) {
  const auto* request = command ? std::get_if<ModeRequest>(&command->request) : nullptr;
  return request != nullptr && static_cast<Verb>(request->verb) == verb ? std::optional{*request}
                                                                        : std::nullopt;
}

/// Where there are fewer characters than seats, they are shared.
bool is_free(const Rules& rules, PersonaId persona) {
  const std::size_t characters = rules.manual().characters.size();
  const auto takers =
      static_cast<std::size_t>(std::ranges::count(rules.state.racers, persona, &Racer::persona));
  return persona.index() < characters && takers * characters < rules.state.racers.size();
}

}  // namespace

void RaceMode::set_up(World& world) {
  const Status adopted = rules_.adopt({&world.tables, &world.level, &world.collision});
  SHACKLE_ASSERT(static_cast<bool>(adopted));
  random_ = Random::secret(world.seed, "race");
  for (Character& character : world.characters) character.mover = {.move = Move::roll};
  for (Racer& racer : rules_.state.racers) racer.present = true;
  line_up(world);
}

void RaceMode::enter(Phase phase, std::optional<float> seconds) {
  State& state = rules_.state;
  state.phase = phase;
  state.began = stirred_ = state.tick;
  state.ends = seconds ? std::optional{state.tick + to_ticks(*seconds)} : std::nullopt;
}

void RaceMode::lay_track(World& world) {
  const State& state = rules_.state;
  const std::size_t added = layer_->tend(rules_);
  for (const Piece& piece : std::span{state.track.pieces}.last(added)) {
    const TrackLink& link = layer_->link_of(piece);
    world.announce(
        game_event(SegmentLaid{link.name, link.entry_lanes, link.exit_lanes,
                               static_cast<float>(state.origin_metres) + piece.start, link.length}));
  }
}

// Abreast, and in a drawn order, so that no seat has the better side.
void RaceMode::line_up(World& world) {
  State& state = rules_.state;
  state = {.tick = state.tick,
           .ends = {},
           .race = state.race,
           .track = {},
           .racers = state.racers,
           .hazards = {},
           .gleanings = {}};
  std::vector<float> sides;
  for (Racer& racer : state.racers) {
    Racer fresh;
    fresh.present = racer.present;
    fresh.persona = racer.persona;
    fresh.points = racer.points;
    racer = fresh;
    sides.push_back((static_cast<float>(sides.size()) - static_cast<float>(state.racers.size() - 1) / 2) *
                    grid_spacing_metres);
  }
  random_.shuffle(std::span{sides});
  best_metres_ = 0;
  const auto race = static_cast<std::size_t>(state.race);
  layer_.emplace(box_->circuits[race], world.seed, race);
  lay_track(world);
  const float radius = rules_.manual().ball.radius;
  for (std::size_t seat = 0; seat < sides.size(); ++seat) {
    Racer& racer = state.racers[seat];
    racer.ball = {rules_.track().frame_at(grid_metres).point(sides[seat], radius), Vec3{0}, radius, true};
    racer.headway = {grid_metres, sides[seat], grid_metres, grid_metres};
  }
}

void RaceMode::equip(World& world, std::size_t seat) {
  const Manual& manual = rules_.manual();
  Racer& racer = rules_.state.racers[seat];
  if (!racer.persona) {
    std::vector<PersonaId> free = manual.characters.ids();
    std::erase_if(free, [&](PersonaId persona) { return !is_free(rules_, persona); });
    racer.persona = free[random_.below(free.size())];
  }
  const Persona& persona = manual.characters[racer.persona];
  std::vector<std::uint8_t> kinds;
  kinds.reserve(persona.deck.size());
  for (const std::string& card : persona.deck)
    kinds.push_back(static_cast<std::uint8_t>(manual.cards.find(card).index()));
  if (persona.shuffle) random_.shuffle(std::span{kinds});
  racer.deck = Deck::deal(kinds);
  racer.energy = std::min(manual.race.energy.at_start, manual.race.energy.most);
  world.announce(game_event(ActorId{seat}, CharacterTaken{manual.characters.name(racer.persona)},
                            "races as " + persona.name));
}

void RaceMode::choose_characters(World& world) {
  State& state = rules_.state;
  bool awaited = false;
  bool waiting = false;
  for (std::size_t seat = 0; seat < state.racers.size(); ++seat) {
    Racer& racer = state.racers[seat];
    if (request_of(commands_[seat], Verb::unchoose) || !racer.present) racer.persona = {};
    if (const auto wish = request_of(commands_[seat], Verb::choose);
        wish && is_free(rules_, PersonaId{wish->object}))
      racer.persona = PersonaId{wish->object};
    if (people_[seat] && racer.present) (racer.persona ? waiting : awaited) = true;
  }
  if ((waiting || is_idle()) && !state.ends)
    state.ends = state.tick + to_ticks(rules_.manual().race.choosing_seconds);
  if (awaited && !is_due()) return;
  for (std::size_t seat = 0; seat < state.racers.size(); ++seat) {
    if (state.racers[seat].present) equip(world, seat);
  }
  enter(Phase::countdown, rules_.manual().race.countdown_seconds);
}

void RaceMode::before_step(World& world) {
  State& state = rules_.state;
  for (std::size_t seat = 0; seat < state.racers.size(); ++seat) {
    Racer& racer = state.racers[seat];
    const bool joins = world.characters[seat].alive() && !racer.present;
    if (joins && state.phase != Phase::choosing) {
      equip(world, seat);
      racer.headway = {state.track.start, 0, state.track.start, state.track.start};
      put_down(racer, state.track.start, rules_);
    }
    racer.present = world.characters[seat].alive();
  }
}

void RaceMode::note_commands(const World& /*world*/, std::span<const Command> commands) {
  commands_.clear();
  for (const Command& command : commands) commands_.push_back(command);
}

void RaceMode::log_cards(World& world) const {
  const Catalogue<CardKind>& cards = rules_.manual().cards;
  for (std::size_t seat = 0; seat < commands_.size(); ++seat) {
    const std::optional<ModeRequest> wish = request_of(commands_[seat], Verb::play);
    const auto& active = rules_.state.racers[seat].deck.active;
    // Any card from before this tick has lost one.
    if (wish && !active.empty() &&
        active.back().ticks_left == to_ticks(rules_.card(active.back().kind).seconds))
      world.announce(
          game_event(ActorId{seat}, CardPlayed{cards.name(CardId{active.back().kind}), wish->object}));
  }
}

void RaceMode::place_finishers(World& world) {
  State& state = rules_.state;
  const Track track = rules_.track();
  const std::optional<float> line = track.finish_line();
  const auto is_over_line = [&](const Racer& racer) {
    return line && racer.racing() && racer.headway.along >= *line &&
           track.frame_at(racer.headway.along).has_floor(racer.headway.across);
  };
  // By position, so that the furthest wins a tie on one tick.
  std::array<std::optional<std::size_t>, most_racers> order;
  int places = 0;
  for (std::size_t seat = 0; seat < state.racers.size(); ++seat) {
    const Racer& racer = state.racers[seat];
    if (racer.finish) ++places;
    if (racer.present && !racer.finish && (is_due() || is_over_line(racer)))
      order[static_cast<std::size_t>(state.position_of(seat) - 1)] = seat;
  }
  const Tick ticks = state.tick - state.began;
  for (const std::optional<std::size_t> placed : order) {
    if (!placed) continue;
    const std::size_t seat = *placed;
    Racer& racer = state.racers[seat];
    const bool crossed = is_over_line(racer);
    RacerCards cards{rules_, seat};
    racer.finish = Finish{++places, crossed ? std::optional{ticks} : std::nullopt};
    racer.deck.cut_short(cards);
    world.announce(game_event(ActorId{seat}, RacerPlaced{state.race + 1, places, to_seconds(ticks), crossed},
                              fmt::format("takes place {} in {}", places, rules_.venue().label)));
  }
  const float lead = static_cast<float>(state.origin_metres) + state.leading_metres();
  if (lead > best_metres_ + 1) {
    best_metres_ = lead;
    stirred_ = state.tick;
  }
  if ((places > 0 || is_idle()) && !state.ends)
    state.ends = state.tick + to_ticks(rules_.manual().race.closing_seconds);
}

void RaceMode::end_race(World& world) {
  State& state = rules_.state;
  const RaceSettings& settings = rules_.manual().race;
  for (std::size_t seat = 0; seat < state.racers.size(); ++seat) {
    if (state.racers[seat].present)
      state.racers[seat].points += settings.points[static_cast<std::size_t>(state.position_of(seat) - 1)];
  }
  if (state.race + 1 < std::ssize(settings.tracks))
    return enter(Phase::standings, settings.standings_seconds);
  enter(Phase::over, std::nullopt);
  outcome_ = Outcome{};
  for (std::size_t seat = 0; seat < state.racers.size(); ++seat) {
    if (state.racers[seat].present && state.standing_of(seat) == 1) outcome_->winners.emplace_back(seat);
  }
  world.announce(MatchEndEvent{outcome_->winners});
}

void RaceMode::after_step(World& world) {
  State& state = rules_.state;
  rules_.step_live(commands_);
  if (state.phase == Phase::choosing) choose_characters(world);
  if (state.phase == Phase::racing) {
    log_cards(world);
    place_finishers(world);
    lay_track(world);
    if (std::ranges::all_of(state.racers, [](const Racer& racer) { return !racer.present || racer.finish; }))
      end_race(world);
  }
  if (state.phase == Phase::standings && is_due()) {
    ++state.race;
    line_up(world);
    for (std::size_t seat = 0; seat < state.racers.size(); ++seat) {
      if (state.racers[seat].present) equip(world, seat);
    }
    enter(Phase::countdown, rules_.manual().race.countdown_seconds);
  }
  people_ = {};
}

}  // namespace shackle::race
