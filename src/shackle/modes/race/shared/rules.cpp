#include "shackle/modes/race/shared/rules.hpp"

#include "shackle/core/form.hpp"
#include "shackle/core/wire.hpp"
#include "shackle/modes/race/shared/rolling.hpp"

namespace shackle::race {
namespace {

constexpr Tick burst_shown_ticks = 30;
constexpr Tick hazard_ticks = 30 * ticks_per_second;

void count_down(State& state) {
  for (Racer& racer : state.racers) {
    for (std::uint8_t* left : {&racer.frozen, &racer.oiled, &racer.safe}) {
      if (*left > 0) --*left;
    }
    for (std::uint8_t& since : racer.since.values) {
      if (since < long_ago) ++since;
    }
  }
  for (std::size_t index = state.gleanings.size(); index-- > 0;) {
    if (state.gleanings[index].ticks_left-- <= 1) state.gleanings.erase(index);
  }
}

void play_cards(Rules& rules, std::size_t seat, const std::optional<Command>& command) {
  Racer& racer = rules.state.racers[seat];
  RacerCards cards{rules, seat};
  racer.deck.step(cards);
  const auto* request = command ? std::get_if<ModeRequest>(&command->request) : nullptr;
  if (request == nullptr || static_cast<Verb>(request->verb) != Verb::play || !racer.racing()) return;
  if (!racer.deck.play(request->object, racer.energy, cards)) racer.since[Moment::refused] = 0;
}

void drive_hazards(Rules& rules) {
  State& state = rules.state;
  for (std::size_t index = state.hazards.size(); index-- > 0;) {
    Hazard& hazard = state.hazards[index];
    const auto drive = rules.card(hazard.card).does->drive;
    if (++hazard.age > (hazard.burst ? burst_shown_ticks : hazard_ticks) || drive == nullptr ||
        hazard.along < state.track.start || hazard.along > rules.track().end()) {
      state.hazards.erase(index);
    } else if (!hazard.burst && drive({rules, hazard.owner, hazard.card}, hazard)) {
      hazard.burst = true;
      hazard.age = 0;
    }
  }
}

}  // namespace

Status Rules::adopt(const Setting& setting) {
  Result<Plan> plan = from_bytes<Plan>(setting.level->annex, "the plan of the race");
  if (!plan) return plan.error();
  Complaints complaints;
  link_abilities(plan->manual.cards, complaints);
  if (!complaints.empty()) return Error{"this race needs a newer game: " + complaints.list()[0].text};
  const auto in_kit = [&](KitId shape) { return shape.index() < setting.level->kit.size(); };
  const auto has_shapes = [&](const Segment& segment) {
    return in_kit(segment.road) && std::ranges::all_of(segment.obstacles, in_kit, &Obstacle::shape);
  };
  const auto seats = static_cast<std::size_t>(setting.tables->match.players);
  if (seats > most_racers || !std::ranges::all_of(plan->segments, has_shapes))
    return Error{"the plan of the race does not fit its level"};
  plan_ = *std::move(plan);
  kit_ = KitSolids{*setting.level};
  state.racers.resize(seats);
  return Done{};
}

void Rules::step_live(std::span<const std::optional<Command>> commands) {
  SHACKLE_ASSERT(commands.size() == state.racers.size());
  if (state.phase == Phase::countdown && state.tick >= state.ends.value_or(0)) {
    state.phase = Phase::racing;
    state.began = state.tick;
    state.ends.reset();
  }
  FixedVector<std::size_t, most_racers> seats;
  for (std::size_t turn = 0; turn < commands.size(); ++turn) {
    // Who goes first goes round, for when two want one thing on one tick.
    const std::size_t seat = (turn + static_cast<std::size_t>(state.tick)) % commands.size();
    if (commands[seat]) state.racers[seat].stick = commands[seat]->move;
    if (state.racers[seat].present) seats.push_back(seat);
  }
  if (state.phase >= Phase::racing) {
    count_down(state);
    for (const std::size_t seat : seats) play_cards(*this, seat, commands[seat]);
    for (const std::size_t seat : seats) roll(state.racers[seat], *this);
    bump_racers(*this);
    drive_hazards(*this);
    for (const std::size_t seat : seats) {
      if (state.racers[seat].racing()) glean(*this, seat);
    }
  }
  ++state.tick;
}

Vec3 Rules::live_position(ActorId actor) const {
  if (actor.index() >= state.racers.size()) return Vec3{0};
  return state.racers[actor.index()].ball.position + Vec3{state.origin[0], state.origin[1], state.origin[2]};
}

void Rules::write_state(BitWriter& writer) const { write_value(writer, state); }

bool Rules::fits(const State& read) const {
  const auto known = [&](std::uint8_t kind) { return manual().cards.has(CardId{kind}); };
  const auto sound_racer = [&](const Racer& racer) {
    const Deck& deck = racer.deck;
    return (!racer.persona || manual().characters.has(racer.persona)) &&
           std::ranges::all_of(deck.hand, [&](const auto& card) { return !card || known(card->kind); }) &&
           std::ranges::all_of(deck.queue, known, &Card::kind) &&
           std::ranges::all_of(deck.active, known, &Card::kind);
  };
  const auto sound_hazard = [&](const Hazard& hazard) {
    return known(hazard.card) && hazard.owner < read.racers.size();
  };
  return read.racers.size() == state.racers.size() && read.race < std::ssize(plan_.venues) &&
         !read.track.pieces.empty() &&
         std::ranges::all_of(
             read.track.pieces, [&](const Piece& piece) { return plan_.segments.has(piece.segment); }) &&
         std::ranges::all_of(read.racers, sound_racer) && std::ranges::all_of(read.hazards, sound_hazard) &&
         std::ranges::all_of(
             read.gleanings, [&](const Gleaning& taken) { return taken.by < read.racers.size(); });
}

void Rules::read_state(BitReader& reader) {
  State read;
  read_value(reader, read);
  if (!fits(read)) reader.fail();
  if (reader.failed()) return;
  state = read;
  lay_out(state.track, plan_);
}

const Form* Rules::state_form() const { return form_of<State>(); }
const Form* Rules::annex_form() const { return form_of<Plan>(); }

}  // namespace shackle::race
